// The mastermind's lookahead. Searching one unit's moves at a time judges half-finished phases, and plays worse than
// not searching. So a mastermind compares team strategies by rollouts: the team plays its phase as tacticians under one
// strategy, and the enemy replies as tacticians. The best few rollouts are played for a second round, and the winning
// strategy is kept for this round. Units still decide one by one under it, so they react to the real dice.
import type { Combatant } from '../../rules.js';
import { brainOf, effectiveHp, sizeOf } from '../board/combatant.js';
import type { BattleSnapshot } from '../board/snapshot.js';
import {
  type BrainMemory,
  copyMemory,
  NEW_TEAM_MEMORY,
  type RecordedOption,
  type TeamMemory,
  type TeamStrategy,
} from '../memory/memory.js';
import { DEFAULT_STRATEGY } from '../scoring/effective-weights.js';
import { startRound } from '../scoring/patience.js';
import { PROGRESS_VALUE, VICTORY_VALUE } from '../scoring/position-terms.js';
import type { ScoreTerm } from '../scoring/weights.js';
import { type DecisionRequest, type Proposal, remember, type TurnPlanner } from '../turn-planner.js';

/** The share of the budget that is kept for second rounds. */
const SECOND_ROUND_SHARE = 0.25;
/** How much a strategy must beat the default by, in typical units, since a rollout is only an estimate. */
const MARGIN = 0.05;
/** The same against enemies that cannot move, whose replies the scores already foresee. */
const SIEGE_MARGIN = 1;
/** The part of a unit's worth that it keeps until it falls. */
const SURVIVAL_SHARE = 0.5;
const MAX_FOCUS_TARGETS = 3;
const MAX_SHOWN = 5;

interface NamedStrategy extends TeamStrategy {
  readonly name: string;
}

/** The most promising come first, since the budget may run out. The sequence can be endless. */
function* strategiesFor(snapshot: BattleSnapshot, unit: Combatant): Generator<NamedStrategy> {
  yield { ...DEFAULT_STRATEGY, name: 'as a tactician would' };
  // Waiting gains nothing against enemies that cannot move.
  if (!snapshot.isSiege) yield { ...DEFAULT_STRATEGY, name: 'hang back', caution: 4 };
  yield { ...DEFAULT_STRATEGY, name: 'press on', caution: 0.3 };
  if (!snapshot.isSiege) yield { ...DEFAULT_STRATEGY, name: 'take care', caution: 2 };
  yield { ...DEFAULT_STRATEGY, name: 'charge', caution: 0 };
  for (const { id } of snapshot.nearest(unit, 'enemies', MAX_FOCUS_TARGETS))
    yield { ...DEFAULT_STRATEGY, name: `go for ${id}`, focus: id };
  for (let variation = 1; !snapshot.isSiege; variation++) {
    yield { ...DEFAULT_STRATEGY, name: `variation ${variation}`, caution: [1, 2, 0.5][variation % 3], variation };
  }
}

/** The strength of some units, in hit points, valued on the scale of `baseline`. */
function strengthOf(baseline: BattleSnapshot, units: readonly Combatant[]): number {
  let sum = 0;
  for (const unit of units) {
    const body = SURVIVAL_SHARE * baseline.typicalHp * (unit.value ?? 1) + (1 - SURVIVAL_SHARE) * effectiveHp(unit);
    sum += unit.leader ? 2 * body + baseline.worthOf(unit) : body;
  }
  return sum;
}

/** How the team stands with its objectives, in typical units: a little for being near one, and a lot for deciding it. */
function objectiveScoreOf({ goals, allies, enemies, arena, typicalMove }: BattleSnapshot): number {
  let sum = 0;
  for (const goal of goals) {
    if (goal.kind !== 'reach' && goal.kind !== 'hold') continue;
    const runners = goal.kind === 'hold' ? enemies : allies.filter(({ id }) => (goal.unit ?? id) === id);
    let steps = arena.shape.width + arena.shape.height;
    for (const unit of runners)
      for (const at of goal.cells) steps = Math.min(steps, arena.gap(unit.at, sizeOf(unit), at, 1));
    const nearness = steps === 0 ? VICTORY_VALUE : (-PROGRESS_VALUE * steps) / Math.max(1, typicalMove);
    sum += goal.kind === 'reach' ? nearness : -nearness;
  }
  return sum;
}

/** The simulated future under one strategy. */
class Rollout {
  readonly strategy: NamedStrategy;
  /** The team's own turns in the first phase. Rollouts with the same opening are duplicates. */
  opening = '';
  terms: ScoreTerm[] = [];
  private readonly planner: TurnPlanner;
  private request: DecisionRequest;

  constructor(planner: TurnPlanner, request: DecisionRequest, strategy: NamedStrategy) {
    this.planner = planner;
    this.request = request;
    this.strategy = strategy;
  }

  get state(): unknown {
    return this.request.state;
  }

  get score(): number {
    return this.terms.reduce((sum, [, amount, weight]) => sum + amount * weight, 0);
  }

  /** Plays up to `most` turns, yielding after each, until `isDone` holds. Returns how many it played. */
  *play(most: number, isDone: (state: unknown) => boolean, isOpening = false): Generator<void, number> {
    const { planner } = this;
    let turns = 0;
    for (; turns < most && !isDone(this.state); turns++) {
      const proposal = yield* planner.propose(this.request);
      if (!proposal || !planner.rules.outcome) break;
      remember(this.request.memory, proposal);
      if (isOpening) this.opening += JSON.stringify([proposal.unit.id, proposal.steps]);
      this.request = { ...this.request, state: planner.rules.outcome(this.state, proposal.unit, proposal.steps) };
      yield;
    }
    return turns;
  }
}

function changesBetween(now: BattleSnapshot, then: BattleSnapshot, weight: number, when = ''): ScoreTerm[] {
  const terms: ScoreTerm[] = [
    [`enemy losses${when}`, strengthOf(now, now.enemies) - strengthOf(now, then.enemies), weight],
    [`own losses${when}`, strengthOf(now, then.allies) - strengthOf(now, now.allies), weight],
    [`objective${when}`, (objectiveScoreOf(then) - objectiveScoreOf(now)) * now.typicalHp, weight],
  ];
  return terms.filter(([, amount]) => amount !== 0);
}

/**
 * The memory that rollouts start from. Other teams' memory is secret, so enemies get this team's stall counts instead.
 */
function ownMemory(
  memory: BrainMemory,
  snapshot: BattleSnapshot,
  { recentStalls, totalStalls, hasFought, quietRounds }: TeamMemory,
): BrainMemory {
  const own = copyMemory(memory);
  for (const other of memory.teams.keys()) if (other !== snapshot.team) own.teams.delete(other);
  for (const { id, team } of snapshot.enemies) {
    const health = snapshot.enemies.reduce((sum, enemy) => sum + (enemy.team === team ? enemy.hp : 0), 0);
    own.teams.set(team, { ...NEW_TEAM_MEMORY, recentStalls, totalStalls, hasFought, quietRounds, health });
    own.units.delete(id);
  }
  return own;
}

function withStrategy(
  memory: BrainMemory,
  snapshot: BattleSnapshot,
  strategy: TeamStrategy,
  plans: readonly RecordedOption[] = [],
): BrainMemory {
  const { caution, focus, variation } = strategy;
  const team = startRound(memory.teams.get(snapshot.team) ?? NEW_TEAM_MEMORY, snapshot);
  const copy = copyMemory(memory);
  copy.teams.set(snapshot.team, { ...team, strategy: { caution, focus, variation }, plans });
  return copy;
}

/** Yields once for each position that it looks at, and returns the memory with the best strategy in it. */
export function* chooseStrategy(
  planner: TurnPlanner,
  request: DecisionRequest,
  first: Proposal,
): Generator<void, BrainMemory> {
  const { rules } = planner;
  const { team } = first.unit;
  const known = rules.known?.(request.state, team) ?? request.state;
  const now = planner.snapshotFor(known, team);
  const own = ownMemory(request.memory, now, first.teamMemory);
  const ours = new Set(now.allies.filter((unit) => unit.team === team).map(({ id }) => id));
  const ready = now.allies.filter((unit) => now.isReady(unit)).length;
  const round = now.allies.length + now.enemies.length;
  const assumed = (unit: Combatant): string =>
    now.relationTo(unit) === 'ally' && brainOf(unit) !== 'player' ? brainOf(unit) : 'tactician';
  const isBackIn = (rounds: number) => (state: unknown) => {
    const next = rules.turn(state);
    return next.round - now.round > rounds || (next.round - now.round === rounds && ours.has(next.ready[0]));
  };

  const budget = now.enemies.length > 0 ? first.lookahead * ready : 0;
  const rollouts: Rollout[] = [];
  let left = budget;
  for (const strategy of strategiesFor(now, first.unit)) {
    if (left - round < budget * SECOND_ROUND_SHARE) break;
    const memory = withStrategy(own, now, strategy);
    const rollout = new Rollout(planner, { state: known, memory, simulated: true, brainOf: assumed }, strategy);
    left -= Math.max(1, yield* rollout.play(ready, isBackIn(1), true));
    if (rollouts.some(({ opening }) => opening === rollout.opening)) continue;
    left -= yield* rollout.play(round - ready, isBackIn(1));
    rollout.terms = changesBetween(now, planner.snapshotFor(rollout.state, team), 1);
    if (rollouts.length === 0) rollout.terms.push(['habit', now.typicalHp, now.isSiege ? SIEGE_MARGIN : MARGIN]);
    rollouts.push(rollout);
  }
  const byScore = (a: Rollout, b: Rollout): number => b.score - a.score;
  const finalists = rollouts.sort(byScore).slice(0, Math.floor(left / round));
  for (const rollout of finalists.length > 1 ? finalists : []) {
    yield* rollout.play(round, isBackIn(2));
    rollout.terms.push(...changesBetween(now, planner.snapshotFor(rollout.state, team), 1, ' in two rounds'));
  }
  const ranked = finalists.length > 1 ? finalists.sort(byScore) : rollouts;
  const recorded = ranked.slice(0, MAX_SHOWN).map(({ strategy, terms }) => ({ name: strategy.name, terms }));
  return withStrategy(request.memory, now, ranked[0]?.strategy ?? DEFAULT_STRATEGY, recorded);
}
