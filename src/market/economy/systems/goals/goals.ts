import * as z from 'zod/mini';
import type { Why } from '../../../../core/why.js';
import type { Mind, MindState, MindView } from '../../../../mind/index.js';
import { whole } from '../../../../schema/fields.js';
import { codec } from '../../../engine/save-parts.js';
import type { SettingsOf } from '../../../engine/system.js';
import { defineSystem } from '../../../engine/system.js';
import { byPersonality } from '../../../people/personality.js';
import { Society } from '../../../social/society/society.js';
import type { Economy } from '../../economy.js';
import { nightlyUse } from '../../goods/demand.js';
import type { Good } from '../../goods/goods.js';
import type { Want } from '../../shoppers/preferences.js';
import type { Shopper } from '../../shoppers/shopper.js';
import { canKeepAny, heldFor } from '../../shoppers/wants.js';
import type { Fact, Situation, Step } from './planner.js';
import { AIMS, createPlanner, FACTS, GOAL_OF } from './planner.js';
import { goalsSchema } from './schema.js';

type Settings = SettingsOf<typeof goalsSchema>;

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
export class Goals {
  private readonly sim: Economy;
  private readonly settings: Settings;
  private readonly habits: readonly Settings[];
  private readonly society: Society | null;
  private readonly planner: Mind<Situation> = createPlanner();
  /** By good. */
  private readonly nightly: readonly number[];
  /** By slot. */
  private readonly mornings: number[] = [NO_MORNING];
  private readonly steps: (Step | null)[] = [null];
  /** By personality and then by morning. The same situation always gives the same plan, so each is searched for once. */
  private readonly decided: readonly Map<number, Step | null>[];
  private shutDaysAhead = 0;
  private lookedAheadOn = 0;

  constructor(sim: Economy, settings: Settings) {
    this.sim = sim;
    this.settings = settings;
    this.society = sim.rules.squares.length > 0 ? (sim.find(Society) ?? null) : null;
    this.habits = byPersonality(sim.rules.personalities, settings, settings.personalities);
    this.decided = this.habits.map(() => new Map());
    this.nightly = sim.rules.goods.all.map((good) => nightlyUse(sim.rules, good));
    sim.onShopperAdded.add((shopper) => this.reset(shopper));
    sim.onMorning.add((shopper) => this.morning(shopper));
    sim.reorderPoint.add((below, shopper, _, want) => this.reorderPoint(below, shopper, want));
    sim.reorderTarget.add((upTo, shopper, _, want) => this.reorderTarget(upTo, shopper, want));
    sim.upkeep.add((share, { slot }) => (this.steps[slot] === 'saveUp' ? share * settings.scrimping : share));
    sim.shopperReasons.add((reasons, shopper) => [...reasons, ...this.reasons(shopper)]);
    sim.shopperView.add((view, shopper) => ({ ...view, goal: this.goalOf(shopper) }));
    sim.mindViews.set('goals', { of: (shopper) => this.inspect(shopper) });
    sim.shopperParts.add('goals', codec(saved, this.write.bind(this), this.read.bind(this)));
  }

  private reset({ slot }: Shopper): void {
    this.mornings[slot] = NO_MORNING;
    this.steps[slot] = null;
  }

  private morning(shopper: Shopper): void {
    const { society } = this;
    const step = this.decide(shopper, this.morningOf(shopper));
    if (step === 'mingle' || step === 'inviteFriend') society?.invite(shopper, society.ties.bestFriend(shopper));
  }

  private reorderPoint(below: number, shopper: Shopper, want: Want): number {
    if (this.steps[shopper.slot] !== 'layInExtra' || !canKeepAny(shopper, want)) return below;
    return Math.max(below, this.enoughOf(want.lead));
  }

  /** While it saves, it buys only what keeps it from being short. */
  private reorderTarget(upTo: number, shopper: Shopper, want: Want): number {
    const step = this.steps[shopper.slot];
    if (step === 'saveUp') return Math.min(upTo, want.below + Math.ceil(this.nightly[want.lead.index]));
    return step === 'layInExtra' ? Math.max(upTo, this.enoughOf(want.lead)) : upTo;
  }

  private reasons(shopper: Shopper): Why[] {
    const step = this.steps[shopper.slot];
    if (step === null) return [];
    const why = this.planner.explain(this.plan(shopper).state);
    return [{ ...why, headline: `Today ${shopper.id} means to ${AIMS[step]}` }];
  }

  private goalOf({ slot }: Shopper): string | null {
    const step = this.steps[slot];
    return step && GOAL_OF[step];
  }

  private inspect(shopper: Shopper): MindView {
    return this.planner.inspect(this.mornings[shopper.slot] === NO_MORNING ? undefined : this.plan(shopper).state);
  }

  /** What sees a household through tonight and the shut days that follow. It is 0 if shops open tomorrow. */
  private enoughOf(good: Good): number {
    if (this.lookedAheadOn !== this.sim.today) this.lookAhead();
    const shut = this.shutDaysAhead;
    return shut === 0 ? 0 : Math.ceil(this.nightly[good.index] * (shut + 1)) + Math.floor(this.nightly[good.index]);
  }

  private lookAhead(): void {
    const { rules, today } = this.sim;
    let shut = 0;
    while (shut < rules.world.calendar.week.length && rules.calendar.isShut(today + shut + 1)) shut++;
    this.shutDaysAhead = shut;
    this.lookedAheadOn = today;
  }

  private morningOf(shopper: Shopper): number {
    const { society, sim } = this;
    const { lonelyAfter } = this.habits[shopper.personality.index];
    let stocked = true;
    let cheapest = Infinity;
    for (const want of shopper.preferences.wants) {
      const held = heldFor(shopper, want);
      if (want.ifAffordable && held < want.below) cheapest = Math.min(cheapest, want.lead.price);
      if (held < this.enoughOf(want.lead) && canKeepAny(shopper, want)) stocked = false;
    }
    const daysAlone = society?.daysAlone(shopper) ?? 0;
    return (
      (sim.isOpenDay ? BITS.shopsOpen : 0) +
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
    let step = decided.get(morning);
    if (step === undefined) {
      step = this.plan(shopper).step;
      decided.set(morning, step);
    }
    this.steps[shopper.slot] = step;
    return step;
  }

  /** Runs the planner on this morning's situation. */
  private plan({ id, slot, personality }: Shopper): { state: MindState; step: Step | null } {
    const { stockUp, equip, seeFriend } = this.habits[personality.index];
    const [facts, daysAlone] = unpack(this.mornings[slot]);
    const situation: Situation = {
      id,
      facts,
      stockUp,
      equip,
      seeFriend: (seeFriend * daysAlone) / DAYS_IN_WEEK,
      step: null,
    };
    const state = this.planner.start();
    this.planner.tick(state, situation, this.sim.phaseBegan / 1000);
    return { state, step: situation.step };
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

export const goalsSystem = defineSystem(
  { name: 'goals', settings: goalsSchema },
  { install: (sim: Economy, settings) => new Goals(sim, settings) },
);
