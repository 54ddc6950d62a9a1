// Which happenings become stories.

import * as z from 'zod/mini';
import { compareIds } from '../../../../core/data.js';
import type { EngineEvents } from '../../../engine/events.js';
import { codec } from '../../../engine/save-parts.js';
import { inWriting, toCents, wholeCents } from '../../../money.js';
import { name } from '../../../schema/fields.js';
import { tally } from '../../../schema/saved.js';
import type { SocialEvents } from '../../../social/events.js';
import { listen } from '../../../social/listen.js';
import type { DeedEvents } from '../../../social/reputation/events.js';
import type { Economy } from '../../economy.js';
import type { TradeEvents } from '../../events.js';
import type { HappeningEvents, HappeningSpec } from '../happenings/schema.js';
import type { NeedEvents } from '../needs/events.js';
import type { RequestEvents } from '../requests/schema.js';
import type { RequestDetails } from '../requests/views.js';
import type { Chronicle } from './chronicle.js';

/** A missed meal is this many times the story that any other unmet need is. */
const HUNGER = 2;

function labelOf(sim: Economy, id: string): string {
  return (sim.shoppers.find(id) ?? sim.shops.find(id))?.label ?? id;
}

export function recordLives(sim: Economy, chronicle: Chronicle): void {
  listen<DeedEvents & SocialEvents>(sim, {
    deed(event) {
      const { id, by, against, opinion, text } = event.deed;
      if (opinion === 0 || event.witnesses.length === 0) return;
      const [about, size, count] = [against === null ? [by] : [by, against], Math.abs(opinion), event.witnesses.length];
      chronicle.record(event, { kind: 'deed', topic: `deed ${id}`, about, words: { story: text }, size, count });
    },
    deedLearned({ deed, from }) {
      if (from !== null) chronicle.widen(`deed ${deed.id}`);
    },
    died(event) {
      const { shopper, label, mourners, time } = event;
      const [about, count] = [[shopper, ...mourners], 1 + mourners.length];
      chronicle.record(event, {
        kind: 'death',
        topic: `death ${shopper} ${time}`,
        about,
        words: { name: label },
        count,
      });
    },
    tieChanged(event) {
      const { shopper, other, tie } = event;
      if (tie === 'none') return;
      chronicle.record(event, {
        kind: tie === 'friend' ? 'friendship' : 'grudge',
        topic: `${tie} ${[shopper, other].sort(compareIds).join(' ')}`,
        about: [shopper, other],
        words: { name: labelOf(sim, shopper), other: labelOf(sim, other) },
      });
    },
  });
}

/** All who go without one good on one night are one story. */
export function recordHardship(sim: Economy, chronicle: Chronicle): void {
  const tonight = new Map<string, { who: Set<string>; size: number }>();
  sim.marketParts.add(
    'chronicleLacks',
    codec(
      z.array(z.tuple([name, z.array(name).check(z.minLength(1)), tally])),
      () => Array.from(tonight, ([good, { who, size }]): [string, string[], number] => [good, [...who], size]),
      (_, saved) => {
        for (const [good, who, size] of saved)
          if (sim.rules.goods.find(good)) tonight.set(good, { who: new Set(who), size });
      },
    ),
  );
  const wordsOf = ({ shopper, good, reward }: RequestDetails): Record<string, string> => ({
    name: labelOf(sim, shopper),
    good: sim.good(good).label,
    reward: inWriting(toCents(reward), sim.rules.world.money.sign),
  });
  listen<NeedEvents & EngineEvents & RequestEvents>(sim, {
    wentWithout({ shopper, good, meal }) {
      const lack = tonight.get(good) ?? { who: new Set<string>(), size: meal ? HUNGER : 1 };
      tonight.set(good, lack);
      lack.who.add(shopper);
    },
    dayEnded(event) {
      for (const [good, { who, size }] of tonight) {
        const about = [...who];
        const words = { name: labelOf(sim, about[0]), good: sim.good(good).label };
        chronicle.record(event, {
          kind: who.size > 1 ? 'want' : 'hardship',
          topic: `want ${good}`,
          about,
          words,
          size,
          count: who.size,
        });
      }
      tonight.clear();
    },
    requestMade(event) {
      const { shopper, request } = event;
      chronicle.record(event, {
        kind: 'request',
        topic: `request ${shopper} ${request.good}`,
        about: [shopper],
        words: wordsOf(request),
      });
    },
    requestFulfilled(event) {
      const { shopper, by, request } = event;
      const words = { ...wordsOf(request), other: labelOf(sim, by) };
      chronicle.record(event, {
        kind: 'helped',
        topic: `request ${shopper} ${request.good}`,
        about: [shopper, by],
        words,
      });
    },
  });
}

interface OccasionNews {
  occasion: { kind: 'shortage' | 'festival'; good: string | null; active: boolean };
}

export function recordTrade(sim: Economy, chronicle: Chronicle): void {
  /** A shop that is removed has gone by the time that its closing is heard of. */
  let removed: { readonly id: string; readonly label: string } | undefined;
  sim.onShopRemoved.add(({ id, label }) => {
    removed = { id, label };
  });
  const { happenings = {} } = sim.rules.world as { happenings?: Record<string, HappeningSpec> };
  listen<TradeEvents & OccasionNews & HappeningEvents>(sim, {
    happening(event) {
      const { happening: id, label, active } = event;
      const { yields, costs, supply, demand } = happenings[id];
      const size = Object.keys({ ...yields, ...costs, ...supply, ...demand }).length > 0 ? 1 : 0.1;
      if (active)
        chronicle.record(event, {
          kind: 'happening',
          topic: `happening ${id}`,
          about: [],
          words: { name: label },
          size,
        });
    },
    shopClosed(event) {
      const { shop, cause } = event;
      const words = { name: sim.shops.find(shop)?.label ?? (removed?.id === shop ? removed.label : shop) };
      chronicle.record(event, {
        kind: cause === 'bankrupt' ? cause : 'closed',
        topic: `closed ${shop}`,
        about: [shop],
        words,
      });
    },
    shopOpened(event) {
      const { shop } = event;
      chronicle.record(event, {
        kind: 'opened',
        topic: `opened ${shop}`,
        about: [shop],
        words: { name: labelOf(sim, shop) },
      });
    },
    occasion(event) {
      const { kind, good, active } = event;
      const words = { good: good === null ? '' : sim.good(good).label };
      if (active) chronicle.record(event, { kind, topic: `${kind} ${good}`, about: [], words });
    },
  });
}

/** Each night the mean price of a good is set beside what it was when it was last a story, so a slow drift is noticed too. */
export function recordPrices(sim: Economy, chronicle: Chronicle, percent: number): void {
  const { goods, world } = sim.rules;
  let known = new Map<string, number>();
  sim.marketParts.add(
    'chroniclePrices',
    codec(
      z.array(z.tuple([name, tally])),
      () => [...known],
      (_, saved) => {
        known = new Map(saved.filter(([id]) => goods.find(id)));
      },
    ),
  );
  listen<EngineEvents>(sim, {
    dayEnded(event) {
      const open = sim.shops.all.filter(({ closedOn }) => closedOn === null);
      for (const { id, index, label } of goods.all) {
        const sellers = open.filter(({ shelves }) => shelves[index].onSale);
        if (sellers.length === 0) continue;
        const price = Math.max(
          1,
          wholeCents(sellers.reduce((sum, { shelves }) => sum + shelves[index].price, 0) / sellers.length),
        );
        const before = known.get(id) || price;
        const size = (Math.max(price / before, before / price) - 1) / (percent / 100);
        known.set(id, size < 1 ? before : price);
        if (size < 1) continue;
        const words = {
          good: label,
          from: inWriting(before, world.money.sign),
          to: inWriting(price, world.money.sign),
        };
        const kind = price > before ? 'dearer' : 'cheaper';
        chronicle.record(event, {
          kind,
          topic: `${kind} ${id}`,
          about: sellers.map((shop) => shop.id),
          words,
          size: Math.sqrt(size),
        });
      }
    },
  });
}
