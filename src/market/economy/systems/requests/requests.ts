import * as z from 'zod/mini';
import { getOwn } from '../../../../core/data.js';
import type { Emits, EngineEvents, Stamp } from '../../../engine/events.js';
import type { Codec } from '../../../engine/save-parts.js';
import { codec } from '../../../engine/save-parts.js';
import type { SettingsOf } from '../../../engine/system.js';
import { defineSystem } from '../../../engine/system.js';
import { inWriting, toUnits, wholeCents } from '../../../money.js';
import { controlledShopper } from '../../../people/commands.js';
import type { Checked } from '../../../schema/command.js';
import { name } from '../../../schema/fields.js';
import { illegal } from '../../../schema/refusals.js';
import { tally } from '../../../schema/saved.js';
import { fillBlanks } from '../../../schema/text.js';
import { listen } from '../../../social/listen.js';
import { Reputation } from '../../../social/reputation/reputation.js';
import { Witnesses } from '../../../social/reputation/witnesses.js';
import { transferHandlers } from '../../commands/transfers.js';
import type { Economy } from '../../economy.js';
import type { Good } from '../../goods/goods.js';
import type { Shopper } from '../../shoppers/shopper.js';
import type { NeedEvents } from '../needs/events.js';
import type { RequestEvents } from './schema.js';
import { REQUEST_COMMANDS, REQUEST_EVENTS, requestsSchema } from './schema.js';
import type { RequestDetails } from './views.js';

type Settings = SettingsOf<typeof requestsSchema>;

/** A good that a resident has gone without for some nights in a row. */
interface Lack {
  readonly shopper: Shopper;
  readonly need: string;
  readonly good: Good;
  nights: number;
  lastNight: number;
  /** The id of its request, and the day of asking. Both are 0 until it asks. */
  request: number;
  asked: number;
}

/** The requests so far, and each lack's shopper, need, good, nights, last night, request and day of asking. */
const saved = z.tuple([tally, z.array(z.tuple([name, name, name, tally, tally, tally, tally]))]);

/** A reward stays in the resident's purse until it is earned, so a request ties up no money. */
export class Requests {
  private readonly sim: Economy & Emits<RequestEvents>;
  private readonly settings: Settings;
  private readonly lacks = new Map<Shopper, readonly Lack[]>();
  private readonly open = new Map<number, Lack>();
  private count = 0;

  constructor(sim: Economy & Emits<RequestEvents>, settings: Settings) {
    this.sim = sim;
    this.settings = settings;
    sim.marketParts.add('requests', this.codec());
    listen<NeedEvents>(sim, { wentWithout: (event) => this.goWithout(event) });
    sim.onSale.add((_, shopper, good) => this.withdraw(shopper, (lack) => lack.good === good));
    sim.onShopperRemoved.add((shopper) => this.withdraw(shopper, () => true));
    listen<EngineEvents>(sim, { dayEnded: ({ day }) => this.review(day) });
    sim.handle(REQUEST_COMMANDS, { fulfill: (command) => this.fulfill(command) });
  }

  /** The oldest first. */
  list(): RequestDetails[] {
    return Array.from(this.open.values(), (lack) => this.details(lack)).sort((a, b) => a.id - b.id);
  }

  private goWithout({ shopper: id, need, good: goodId, day }: Stamp & NeedEvents['wentWithout']): void {
    const [shopper, good] = [this.sim.shoppers.find(id), this.sim.good(goodId)];
    if (!shopper || this.settings.needs?.includes(need) === false) return;
    const lack =
      this.lacks.get(shopper)?.find((each) => each.good === good) ??
      this.add({ shopper, need, good, nights: 0, lastNight: 0, request: 0, asked: 0 });
    if (lack.lastNight < day) lack.nights++;
    lack.lastNight = day;
  }

  /** Those who have gone without for longest are the first to ask. */
  private review(day: number): void {
    const { sim, settings } = this;
    for (const shopper of this.lacks.keys()) this.withdraw(shopper, ({ lastNight }) => lastNight < day);
    const waiting = [...this.lacks.values()]
      .flat()
      .filter(({ request, nights }) => request === 0 && nights >= settings.after);
    for (const lack of waiting
      .sort((a, b) => b.nights - a.nights)
      .slice(0, Math.max(0, settings.most - this.open.size))) {
      lack.request = ++this.count;
      lack.asked = sim.today;
      this.open.set(lack.request, lack);
      const request = this.details(lack);
      sim.emit('requestMade', { shopper: request.shopper, request, line: request.text });
    }
  }

  private fulfill(command: Checked<typeof REQUEST_COMMANDS, 'fulfill'>): void {
    const { sim } = this;
    const helper = controlledShopper(sim, command.shopper);
    const lack = this.open.get(command.request) ?? illegal(`There is no open request ${command.request}.`);
    const { shopper, good } = lack;
    const request = this.details(lack);
    const line = fillBlanks(this.settings.thanks, { ...this.wordsOf(lack), helper: helper.label });
    const { give, pay } = transferHandlers(sim);
    const ids = command.item === undefined ? undefined : [command.item];
    give({ type: 'give', from: helper.id, to: shopper.id, good: good.id, ids });
    if (request.reward > 0)
      pay({ type: 'pay', from: shopper.id, to: helper.id, amount: request.reward, reason: 'reward' });
    this.remove(lack);
    sim.emit('requestFulfilled', { shopper: shopper.id, by: helper.id, request, line });
    this.noteFavor(helper, shopper);
  }

  private noteFavor(by: Shopper, against: Shopper): void {
    const [reputation, sight] = [this.sim.find(Reputation), this.sim.find(Witnesses)];
    const sort = reputation?.kinds.get('favor');
    if (!reputation || !sight || !sort?.opinion) return;
    const at = sight.whereIs(against);
    reputation.record({ sort, by, against, at, lie: 0 }, [against, ...sight.of(at, sort.seenWithin)]);
  }

  private rewardOf({ shopper, good }: Lack): number {
    const { reward, purse } = this.settings;
    return Math.max(0, Math.min(wholeCents(good.price * reward), Math.floor(shopper.cash * purse))) + 0;
  }

  private wordsOf(lack: Lack): Record<string, string> {
    const { needs, money } = this.sim.rules.world;
    return {
      name: lack.shopper.label,
      good: lack.good.label,
      need: getOwn(needs, lack.need)?.label ?? lack.need,
      reward: inWriting(this.rewardOf(lack), money.sign),
    };
  }

  private details(lack: Lack): RequestDetails {
    const { request: id, shopper, need, good, asked: day } = lack;
    const reward = toUnits(this.rewardOf(lack));
    const text = fillBlanks(reward > 0 ? this.settings.ask : this.settings.beg, this.wordsOf(lack));
    return { id, shopper: shopper.id, need, good: good.id, reward, day, text };
  }

  private add(lack: Lack): Lack {
    this.lacks.set(lack.shopper, [...(this.lacks.get(lack.shopper) ?? []), lack]);
    if (lack.request > 0) this.open.set(lack.request, lack);
    return lack;
  }

  private remove(lack: Lack): void {
    const others = this.lacks.get(lack.shopper)?.filter((each) => each !== lack) ?? [];
    if (others.length > 0) this.lacks.set(lack.shopper, others);
    else this.lacks.delete(lack.shopper);
    this.open.delete(lack.request);
  }

  private withdraw(shopper: Shopper, isOver: (lack: Lack) => boolean): void {
    for (const lack of this.lacks.get(shopper)?.filter(isOver) ?? []) {
      this.remove(lack);
      if (lack.request > 0) this.sim.emit('requestWithdrawn', { shopper: shopper.id, request: this.details(lack) });
    }
  }

  private codec(): Codec<null> {
    const { sim } = this;
    const write = (): z.output<typeof saved> => [
      this.count,
      [...this.lacks.values()]
        .flat()
        .map(({ shopper, need, good, nights, lastNight, request, asked }) => [
          shopper.id,
          need,
          good.id,
          nights,
          lastNight,
          request,
          asked,
        ]),
    ];
    return codec(saved, write, (_, [count, lacks]) => {
      this.count = count;
      for (const [id, need, goodId, nights, lastNight, request, asked] of lacks) {
        const [shopper, good] = [sim.shoppers.find(id), sim.rules.goods.find(goodId)];
        if (shopper && good) this.add({ shopper, need, good, nights, lastNight, request, asked });
      }
    });
  }
}

export const requestsSystem = defineSystem(
  { name: 'requests', settings: requestsSchema, commands: REQUEST_COMMANDS, events: REQUEST_EVENTS },
  {
    problems: ({ needs }, settings) =>
      (settings.needs ?? Object.keys(needs)).length > 0
        ? []
        : [{ path: ['requests'], message: 'has no need that people could ask for help with.' }],
    install: (sim: Economy & Emits<RequestEvents>, settings) => sim.provide(new Requests(sim, settings)),
  },
);
