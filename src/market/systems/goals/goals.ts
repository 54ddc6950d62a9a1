import * as z from 'zod/mini';
import type { Why } from '../../../core/why.js';
import type { Mind, MindState, MindView } from '../../../mind/index.js';
import { byPersonality, type Good } from '../../catalog.js';
import { name } from '../../save/format.js';
import type { Shopper } from '../../shopper.js';
import type { Simulation } from '../../simulation.js';
import { codec, type System } from '../../system.js';
import type { ShopperDetails } from '../../views.js';
import { amountsFor, canKeep } from '../../wants.js';
import type { MarketWorld } from '../../world.js';
import { nightlyUse } from '../appetite.js';
import type { Society } from '../society/society.js';
import { createPlanner, GOAL_OF, type Outlook, STEPS, type Step } from './planner.js';

type Settings = NonNullable<MarketWorld['goals']>;

const DAYS_IN_WEEK = 7;

const saved = z.strictObject({ shoppers: z.array(z.tuple([name, z.nullable(z.enum(STEPS))])), states: z.unknown() });

/** Shoppers look ahead: they stock up before the shops shut, save for what is dear, and keep up with friends. */
export class Goals implements System {
  readonly name = 'goals';
  readonly saved = {
    market: codec(
      saved,
      (_: null) => this.write(),
      (_, data) => this.read(data),
    ),
  };
  private readonly sim: Simulation;
  private readonly settings: Settings;
  private readonly habits: readonly Settings[];
  private readonly society: Society | null;
  private readonly planner: Mind<Outlook> = createPlanner();
  /** By good. */
  private readonly nightly: readonly number[];
  /** By slot. */
  private readonly states: MindState[] = [];
  private readonly steps: (Step | null)[] = [];

  constructor(sim: Simulation, settings: Settings, society: Society | null) {
    this.sim = sim;
    this.settings = settings;
    this.society = sim.rules.squares.length > 0 ? society : null;
    this.habits = byPersonality(sim.rules.personalities, settings, settings.personalities);
    this.nightly = sim.rules.goods.all.map((good) => nightlyUse(sim.rules, good));
  }

  admit({ slot }: Shopper): void {
    this.states[slot] = this.planner.start();
    this.steps[slot] = null;
  }

  morning(shopper: Shopper): void {
    const { planner, society } = this;
    const [state, outlook, seconds] = [this.states[shopper.slot], this.outlookOf(shopper), this.sim.now / 1000];
    if (this.steps[shopper.slot] !== null) planner.interrupt(state, outlook, seconds);
    planner.tick(state, outlook, seconds);
    this.steps[shopper.slot] = outlook.step;
    if (outlook.step === 'mingle' || outlook.step === 'inviteFriend')
      society?.invite(shopper, society.ties.bestFriend(shopper));
  }

  threshold(shopper: Shopper, good: Good, below: number): number {
    if (this.steps[shopper.slot] !== 'layInExtra' || !canKeep(shopper, good)) return below;
    return Math.max(below, this.enoughOf(good));
  }

  /** While it saves, it buys only what keeps it from being short. */
  target(shopper: Shopper, good: Good, upTo: number): number {
    const step = this.steps[shopper.slot];
    if (step === 'saveUp') return Math.min(upTo, amountsFor(shopper, good).below + Math.ceil(this.nightly[good.index]));
    return step === 'layInExtra' ? Math.max(upTo, this.enoughOf(good)) : upTo;
  }

  upkeep({ slot }: Shopper, share: number): number {
    return this.steps[slot] === 'saveUp' ? share * this.settings.scrimping : share;
  }

  reasons({ slot, id }: Shopper): Why[] {
    const step = this.steps[slot];
    if (step === null) return [];
    const why = this.planner.explain(this.states[slot]);
    return [{ ...why, headline: `${id}'s goal is ${GOAL_OF[step]}, and its step for the day is ${step}` }];
  }

  describe({ slot }: Shopper): Partial<ShopperDetails> {
    const step = this.steps[slot];
    return { goal: step && GOAL_OF[step] };
  }

  inspect({ slot }: Shopper): MindView {
    return this.planner.inspect(this.states[slot]);
  }

  /** What sees a household through tonight and the shut days that follow. It is 0 if shops open tomorrow. */
  private enoughOf(good: Good): number {
    const { rules, today } = this.sim;
    let shut = 0;
    while (shut < rules.world.calendar.week.length && rules.timetable.isShut(today + shut + 1)) shut++;
    return shut === 0 ? 0 : Math.ceil(this.nightly[good.index] * (shut + 1)) + Math.floor(this.nightly[good.index]);
  }

  private outlookOf(shopper: Shopper): Outlook {
    const { society, sim } = this;
    const { stockUp, equip, seeFriend, lonelyAfter } = this.habits[shopper.personality.index];
    let stocked = true;
    let cheapest = Infinity;
    for (const good of sim.rules.goods.all) {
      const held = shopper.items[good.index].length;
      if (good.ifAffordable && held < good.want.below) cheapest = Math.min(cheapest, good.price);
      if (held < this.enoughOf(good) && canKeep(shopper, good)) stocked = false;
    }
    const daysAlone = society?.daysAlone(shopper) ?? 0;
    return {
      id: shopper.id,
      shopsOpen: sim.trading,
      stocked,
      equipped: cheapest === Infinity,
      funded: shopper.cash >= cheapest * this.settings.savings,
      hasFriend: society?.ties.bestFriend(shopper) !== undefined,
      content: !society || daysAlone <= lonelyAfter,
      stockUp,
      equip,
      seeFriend: (seeFriend * Math.min(daysAlone, 2 * DAYS_IN_WEEK)) / DAYS_IN_WEEK,
      step: null,
    };
  }

  private write(): z.output<typeof saved> {
    const { all } = this.sim.shoppers;
    return {
      shoppers: all.map(({ id, slot }) => [id, this.steps[slot]]),
      states: this.planner.saveAll(all.map(({ slot }) => this.states[slot])),
    };
  }

  private read({ shoppers, states }: z.output<typeof saved>): void {
    for (const [i, { state }] of this.planner.restoreAll(states).entries()) {
      const shopper = i < shoppers.length ? this.sim.shoppers.find(shoppers[i][0]) : undefined;
      if (!shopper) continue;
      this.states[shopper.slot] = state;
      this.steps[shopper.slot] = shoppers[i][1];
    }
  }
}
