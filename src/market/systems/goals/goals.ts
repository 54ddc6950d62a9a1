import * as z from 'zod/mini';
import type { Why } from '../../../core/why.js';
import type { Mind, MindState, MindView } from '../../../mind/index.js';
import { whole } from '../../../schema/fields.js';
import { byPersonality, type Good } from '../../catalog.js';
import type { Shopper } from '../../shopper.js';
import type { Simulation } from '../../simulation.js';
import { codec, type System } from '../../system.js';
import type { ShopperDetails } from '../../views.js';
import { amountsFor, canKeep } from '../../wants.js';
import type { MarketWorld } from '../../world.js';
import { nightlyUse } from '../appetite.js';
import type { Society } from '../society/society.js';
import { AIMS, createPlanner, FACTS, type Fact, GOAL_OF, type Outlook, type Step } from './planner.js';

type Settings = NonNullable<MarketWorld['goals']>;

const DAYS_IN_WEEK = 7;

/** Loneliness grows for this many days. */
const LONELIEST = 2 * DAYS_IN_WEEK;

/** The facts that held this morning, and its days without company. It is null before its first morning. */
const saved = z.nullable(z.tuple([z.array(z.enum(FACTS)), whole(0, LONELIEST)]));

/** A morning is kept as one number: a bit for each fact, and above those the days without company. */
const NO_MORNING = -1;
const BITS = Object.fromEntries(FACTS.map((fact, i) => [fact, 1 << i])) as Record<Fact, number>;
const A_DAY_ALONE = 1 << FACTS.length;

/** Shoppers look ahead: they stock up before the shops shut, save for what is dear, and keep up with friends. */
export class Goals implements System {
  readonly name = 'goals';
  readonly saved = { shopper: codec(saved, this.write.bind(this), this.read.bind(this)) };
  private readonly sim: Simulation;
  private readonly settings: Settings;
  private readonly habits: readonly Settings[];
  private readonly society: Society | null;
  private readonly planner: Mind<Outlook> = createPlanner();
  /** By good. */
  private readonly nightly: readonly number[];
  /** By slot. */
  private readonly mornings: number[] = [NO_MORNING];
  private readonly steps: (Step | null)[] = [null];
  /** By personality and then by morning. The same outlook always gives the same plan, so each is searched for once. */
  private readonly decided: readonly Map<number, Step | null>[];

  constructor(sim: Simulation, settings: Settings, society: Society | null) {
    this.sim = sim;
    this.settings = settings;
    this.society = sim.rules.squares.length > 0 ? society : null;
    this.habits = byPersonality(sim.rules.personalities, settings, settings.personalities);
    this.decided = this.habits.map(() => new Map());
    this.nightly = sim.rules.goods.all.map((good) => nightlyUse(sim.rules, good));
  }

  admit({ slot }: Shopper): void {
    this.mornings[slot] = NO_MORNING;
    this.steps[slot] = null;
  }

  morning(shopper: Shopper): void {
    const { society } = this;
    const step = this.decide(shopper, this.morningOf(shopper));
    if (step === 'mingle' || step === 'inviteFriend') society?.invite(shopper, society.ties.bestFriend(shopper));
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

  reasons(shopper: Shopper): Why[] {
    const step = this.steps[shopper.slot];
    if (step === null) return [];
    const why = this.planner.explain(this.plan(shopper).state);
    return [{ ...why, headline: `Today ${shopper.id} means to ${AIMS[step]}` }];
  }

  describe({ slot }: Shopper): Partial<ShopperDetails> {
    const step = this.steps[slot];
    return { goal: step && GOAL_OF[step] };
  }

  inspect(shopper: Shopper): MindView {
    return this.planner.inspect(this.mornings[shopper.slot] === NO_MORNING ? undefined : this.plan(shopper).state);
  }

  /** What sees a household through tonight and the shut days that follow. It is 0 if shops open tomorrow. */
  private enoughOf(good: Good): number {
    const { rules, today } = this.sim;
    let shut = 0;
    while (shut < rules.world.calendar.week.length && rules.timetable.isShut(today + shut + 1)) shut++;
    return shut === 0 ? 0 : Math.ceil(this.nightly[good.index] * (shut + 1)) + Math.floor(this.nightly[good.index]);
  }

  private morningOf(shopper: Shopper): number {
    const { society, sim } = this;
    const { lonelyAfter } = this.habits[shopper.personality.index];
    let stocked = true;
    let cheapest = Infinity;
    for (const good of sim.rules.goods.all) {
      const held = shopper.items[good.index].length;
      if (good.ifAffordable && held < good.want.below) cheapest = Math.min(cheapest, good.price);
      if (held < this.enoughOf(good) && canKeep(shopper, good)) stocked = false;
    }
    const daysAlone = society?.daysAlone(shopper) ?? 0;
    return (
      (sim.trading ? BITS.shopsOpen : 0) +
      (stocked ? BITS.stocked : 0) +
      (cheapest === Infinity ? BITS.equipped : 0) +
      (shopper.cash >= cheapest * this.settings.savings ? BITS.funded : 0) +
      (society?.ties.bestFriend(shopper) ? BITS.hasFriend : 0) +
      (!society || daysAlone <= lonelyAfter ? BITS.content : 0) +
      A_DAY_ALONE * Math.max(0, Math.min(daysAlone, LONELIEST))
    );
  }

  private decide(shopper: Shopper, morning: number): Step | null {
    const decided = this.decided[shopper.personality.index];
    this.mornings[shopper.slot] = morning;
    if (!decided.has(morning)) decided.set(morning, this.plan(shopper).step);
    this.steps[shopper.slot] = decided.get(morning) ?? null;
    return this.steps[shopper.slot];
  }

  /** Runs the planner on this morning's outlook. */
  private plan({ id, slot, personality }: Shopper): { state: MindState; step: Step | null } {
    const { stockUp, equip, seeFriend } = this.habits[personality.index];
    const [facts, daysAlone] = unpack(this.mornings[slot]);
    const outlook: Outlook = {
      id,
      facts,
      stockUp,
      equip,
      seeFriend: (seeFriend * daysAlone) / DAYS_IN_WEEK,
      step: null,
    };
    const state = this.planner.start();
    this.planner.tick(state, outlook, this.sim.phaseBegan / 1000);
    return { state, step: outlook.step };
  }

  private write({ slot }: Shopper): z.output<typeof saved> {
    return this.mornings[slot] === NO_MORNING ? null : unpack(this.mornings[slot]);
  }

  private read(shopper: Shopper, morning: z.output<typeof saved>): void {
    if (!morning) return;
    const [facts, daysAlone] = morning;
    this.decide(
      shopper,
      facts.reduce((bits, fact) => bits | BITS[fact], A_DAY_ALONE * daysAlone),
    );
  }
}

function unpack(morning: number): [Fact[], number] {
  return [FACTS.filter((fact) => morning & BITS[fact]), Math.floor(morning / A_DAY_ALONE)];
}
