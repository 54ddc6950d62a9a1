// Joins a system's `adjust` to the hooks of the layers, turning objects into ids and cents into ordinary money.

import { describeValue } from '../../core/errors.js';
import { MOST_ITEMS, MOST_MONEY } from '../economy/fields.js';
import type { Shopper } from '../economy/shoppers/shopper.js';
import { amountsOf } from '../economy/shoppers/wants.js';
import type { Stamp } from '../engine/events.js';
import type { Modifier, UpToFour } from '../engine/hooks.js';
import type { MarketEvent } from '../generated/events.js';
import { toCents, toUnits } from '../money.js';
import type { Site } from '../people/places/travel-times.js';
import type { Resident } from '../people/resident.js';
import { PLUGINS } from '../plugins/list.js';
import { meetingsOf } from '../social/meeting.js';
import type { SystemAdjusters } from '../system-api.js';
import type { Plugin } from './plugin.js';

interface Wanted {
  readonly words: string;
  isFit(answer: unknown): boolean;
}

function numberFrom(least: number): Wanted {
  return {
    words: `a number from ${least} to ${MOST_MONEY}`,
    isFit: (answer) => typeof answer === 'number' && answer >= least && answer <= MOST_MONEY,
  };
}

const AMOUNT = numberFrom(0);
const POINTS = numberFrom(-MOST_MONEY);
const YES_OR_NO: Wanted = { words: 'true or false', isFit: (answer) => typeof answer === 'boolean' };
const LINE: Wanted = {
  words: 'text or undefined',
  isFit: (answer) => answer === undefined || typeof answer === 'string',
};

function checked<Value>(answer: Value, { words, isFit }: Wanted): Value {
  if (isFit(answer)) return answer;
  throw new TypeError(`It returned ${describeValue(answer)}, but must return ${words}.`);
}

export function addAdjusters(plugin: Plugin): void {
  const { sim, context, toggles } = plugin;
  const { price, wholesale, supply, reorderPoint, reorderTarget, wantsCompany, relationshipOvernight, line } =
    plugin.system.adjust ?? {};
  /** An adjuster that fails leaves the value as it was. */
  const ask = <Value>(name: keyof SystemAdjusters, value: Value, call: () => Value): Value => {
    try {
      return plugin.read(call);
    } catch (cause) {
      plugin.fail(`adjust.${name}`, cause);
      return value;
    }
  };
  const addCount = <Args extends UpToFour>(
    name: keyof SystemAdjusters,
    hook: Modifier<number, Args>,
    call: (count: number, ...args: Args) => number,
  ): void => {
    toggles.push(hook.add((count, ...args) => ask(name, count, () => Math.round(call(count, ...args)))));
  };

  if (price) {
    addCount('price', sim.askingPrice, (cents, shop, shopper, good) =>
      toCents(checked(price(context, toUnits(cents), shop.id, shopper.id, good.id), AMOUNT)),
    );
  }
  if (wholesale) {
    // A margin is a share of the cost, so a cost of 0 would have none.
    addCount('wholesale', sim.wholesalePrice, (cents, shop, good) =>
      Math.max(1, toCents(checked(wholesale(context, toUnits(cents), shop.id, good.id), AMOUNT))),
    );
  }
  if (supply)
    addCount('supply', sim.supply, (count, shop, good) =>
      Math.min(good.shelf, checked(supply(context, count, shop.id, good.id), AMOUNT)),
    );
  if ((reorderPoint || reorderTarget) && !PLUGINS.includes(plugin.system)) sim.considersAllGoods = true;
  if (reorderPoint) {
    addCount('reorderPoint', sim.reorderPoint, (count, shopper, good, want) => {
      const { below, upTo } = amountsOf(shopper, want);
      return checked(reorderPoint(context, count, shopper.id, good.id, { below, upTo }), AMOUNT);
    });
  }
  if (reorderTarget)
    addCount('reorderTarget', sim.reorderTarget, (upTo, shopper, good, _) =>
      Math.min(MOST_ITEMS, checked(reorderTarget(context, upTo, shopper.id, good.id), AMOUNT)),
    );
  if (wantsCompany) {
    const adjust = (square: Site | null, { id, home }: Resident): Site | null => {
      const wants = ask('wantsCompany', square !== null, () =>
        checked(wantsCompany(context, square !== null, id), YES_OR_NO),
      );
      return wants ? (square ?? sim.rules.squareNearest(home) ?? null) : null;
    };
    toggles.push(meetingsOf(sim).addReason(adjust));
  }
  if (relationshipOvernight) {
    const adjust = (shopper: Shopper): void => {
      const { id, shops } = shopper;
      for (let place = 0; place < shops.length; place++) {
        const answer = relationshipOvernight(context, shopper.relationshipAt(place), id, shops[place].id);
        shopper.setRelationshipAt(place, checked(answer, POINTS));
      }
    };
    toggles.push(sim.onShopperNight.add((shopper) => ask('relationshipOvernight', undefined, () => adjust(shopper))));
  }
  if (line) {
    const adjust = (event: Stamp): Stamp => {
      const words = ask('line', event.line, () => checked(line(context, event.line, event as MarketEvent), LINE));
      if (words === event.line) return event;
      const { line: _, ...silent } = event;
      return words === undefined ? silent : { ...silent, line: words };
    };
    toggles.push(sim.eventFields.add(adjust));
  }
}
