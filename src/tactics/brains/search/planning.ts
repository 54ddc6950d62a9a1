// Joins the search to a decision: when to search, and how a plan is kept and followed.
//
// A team keeps the rest of its plan, and a digest of the position that `outcome` foretold. While the battle goes as
// foretold it follows the plan, and does not search again for the units that it has searched for. A miss, or anything
// else that it did not foresee, starts a new search.
import type { Combatant } from '../../rules.js';
import { MoveGenerator } from '../board/move-generator.js';
import { type AnyRules, BattleSnapshot, type Traps } from '../board/snapshot.js';
import { copyMemory, type PlannedTurn, type SearchMemory, type TeamPlan } from '../memory/memory.js';
import { WorkMeter } from '../time-slicing.js';
import { type DecisionRequest, type Proposal, remember, type TurnPlanner } from '../turn-planner.js';
import { OpeningThreat } from './exposure.js';
import { LineSearch } from './line-search.js';
import { Member } from './member.js';
import { Position } from './position.js';
import { hasSetups } from './setups.js';
import { type Roster, type Stakes, stakesOf } from './stakes.js';
import { storyOf } from './story.js';
import { trapOn } from './traps.js';

/** A decision is made again for up to this many traps that it finds on its way. */
const MAX_TRAPS = 12;
/** A mastermind searches this many times as long as a tactician. */
const MASTERMIND_EFFORT = 3;

/** A number that changes with any unit's cell or hit points. */
function digestOf(units: readonly Combatant[]): number {
  let digest = 0;
  for (const { at, hp } of units) digest = (Math.imul(digest, 31) + Math.imul(at.y, 4099) + at.x * 65599 + hp * 16) | 0;
  return digest;
}

/** The rules for states that hold only what a team knows. They hide nothing more, however its units move. */
function rulesWithin({ rules, state, units: seen }: BattleSnapshot): AnyRules {
  const unseen = new Set(rules.units(state).map(({ id }) => id));
  for (const { id } of seen) unseen.delete(id);
  const units = (next: unknown): readonly Combatant[] =>
    unseen.size > 0 ? rules.units(next).filter(({ id }) => !unseen.has(id)) : rules.units(next);
  return { ...rules, known: undefined, sees: undefined, units };
}

/** Proposes a turn, and again for as long as `outcome` shows a trap on its way. */
function* proposeSafely(
  planner: TurnPlanner,
  request: DecisionRequest,
  first: Proposal,
): Generator<void, { proposal: Proposal; traps: Traps }> {
  const traps = new Map<number, number>();
  let proposal = first;
  while (proposal.turn && traps.size < MAX_TRAPS) {
    const trap = trapOn(proposal.snapshot, proposal.unit, proposal.steps);
    if (!trap || traps.has(trap[0])) break;
    traps.set(...trap);
    proposal = (yield* planner.propose({ ...request, traps: new Map(traps) })) as Proposal;
  }
  return { proposal, traps };
}

/** Below full skill, a team searches in only some rounds. */
function isAlert(planner: TurnPlanner, { snapshot, unit }: Proposal): boolean {
  const skill = planner.skillOf(unit);
  return skill === 1 || planner.randomFor('alert', snapshot, snapshot.team).chance(skill * skill);
}

/** Has the unit remember it, if it turns out to have setups. */
function withSetups(planner: TurnPlanner, proposal: Proposal): Proposal {
  const { snapshot, moves, unitMemory } = proposal;
  const isNews = !unitMemory.hasSetups && moves && planner.resuming(snapshot, () => hasSetups(snapshot, moves));
  return isNews ? { ...proposal, unitMemory: { ...unitMemory, hasSetups: true } } : proposal;
}

function rosterOf(planner: TurnPlanner, request: DecisionRequest, first: Proposal): Roster {
  const { snapshot, unit: subject, unitMemory } = first;
  const found = new Map([[subject, unitMemory.hasSetups]]);
  return {
    canPlan: (unit) => planner.canPlan(request, unit),
    hasSetups(unit): boolean {
      // Listing a unit's turns is costly, so that is done only for one that has never had a turn.
      const known = found.get(unit) ?? request.memory.units.get(unit.id)?.hasSetups;
      found.set(unit, known ?? hasSetups(snapshot, new MoveGenerator(snapshot, unit)));
      return found.get(unit) === true;
    },
  };
}

/** The turns that scoring would give a group. */
function* habitOf(
  planner: TurnPlanner,
  request: DecisionRequest,
  root: Position,
  first: Proposal,
): Generator<void, PlannedTurn[]> {
  const memory = copyMemory(request.memory);
  const turns: PlannedTurn[] = [];
  const { members } = root.tree;
  const among = new Set(members.keys());
  for (let at = root; at.ready.length > 0; ) {
    const { state } = at.snapshot;
    const proposal: Proposal | null =
      at === root && among.has(first.unit.id)
        ? first
        : yield* planner.propose({ ...request, state, memory, id: undefined, among, simulated: true });
    const unit = at.ready.find(({ id }) => id === proposal?.unit.id);
    const next = proposal?.turn && unit && at.take(unit, proposal.turn);
    if (!proposal || !next?.turn) break;
    remember(memory, proposal);
    turns.push(next.turn);
    at = next;
    yield;
  }
  return turns;
}

function* searchFor(
  planner: TurnPlanner,
  request: DecisionRequest,
  first: Proposal,
  stakes: Stakes,
  { plan: earlier, searches }: SearchMemory,
): Generator<void, TeamPlan | null> {
  const { snapshot: now, unit: subject } = first;
  const { team, state } = now;
  const members = new Map<string, Member>();
  let isMastermind = false;
  for (const unit of stakes.group) {
    planner.resuming(now, () => {
      const brain = planner.planningBrainOf(now, request, first.teamMemory, unit);
      if (brain) members.set(unit.id, new Member(now, brain.moves, brain.effective));
      isMastermind ||= Boolean(brain?.looksAhead);
    });
    if (now.meter.isDue()) yield;
  }
  if (!stakes.group.some((unit) => members.has(unit.id) && now.isReady(unit))) return null;
  if (request.id !== undefined && !members.has(request.id)) return null;

  const rules = rulesWithin(now);
  const [scratch, spare] = [planner.borrowScratch(state), planner.borrowScratch(state)];
  try {
    const meter = new WorkMeter();
    const root = new Position({ rules, scratch, meter, team, members, traps: request.traps, first: request.id }, state);
    const start = new BattleSnapshot(rules, state, spare, team, undefined, meter);
    const opening = new OpeningThreat(start, start.find(members.keys().next().value as string) as Combatant);
    const random = planner.randomFor(`plan ${digestOf(now.units)}`, now, subject.id);
    // Each search after the first of a round gets less, so that a run of misses has a bounded cost.
    const effort = (isMastermind ? MASTERMIND_EFFORT : 1) / (stakes.prey || stakes.ward ? 1 + searches / 2 : 1);
    const setting = { stakes, members, opening, random, effort, isFoggy: planner.rules.sees !== undefined };
    const search = new LineSearch(root, yield* habitOf(planner, request, root, first), setting);
    yield* search.run(earlier?.turns ?? []);
    const { best, habit, value } = search;
    if (best === habit) return null;
    const turns = best.line.map(({ turn }) => {
      const { unit, cell, action, via } = turn as PlannedTurn;
      return { unit, cell, action, via };
    });
    return { turns, options: [best, habit].map((line) => ({ name: storyOf(line), terms: value.termsOf(line) })) };
  } finally {
    planner.returnScratch(spare, scratch);
  }
}

/** Checks what scoring proposes. Gives the proposal to go with, and the request that makes it. */
export function* planned(
  planner: TurnPlanner,
  given: DecisionRequest,
  scored: Proposal,
): Generator<void, { request: DecisionRequest; proposal: Proposal }> {
  if (!planner.canForesee || !scored.snapshot.isReady(scored.unit)) return { request: given, proposal: scored };
  const { proposal: safe, traps } = yield* proposeSafely(planner, given, scored);
  const { snapshot, unit, teamMemory } = safe;
  const request = traps.size > 0 ? { ...given, traps } : given;
  if (!safe.turn) return { request, proposal: safe };
  const first = withSetups(planner, safe);

  let memory = teamMemory.planning;
  const next = memory.plan?.turns[0];
  const isUpset =
    (memory.expected !== null && memory.expected !== digestOf(snapshot.units)) ||
    (next !== undefined && (!snapshot.ready.includes(next.unit) || (given.id ?? next.unit) !== next.unit));
  let plan = isUpset ? null : memory.plan;
  if (isUpset) memory = { ...memory, searched: [] };
  if (!plan && !memory.searched.includes(unit.id) && isAlert(planner, first)) {
    const isNamed = given.id !== undefined || memory.searched.length > 0;
    const stakes = planner.resuming(snapshot, () =>
      stakesOf(snapshot, unit, isNamed, rosterOf(planner, request, first)),
    );
    if (stakes) {
      plan = yield* searchFor(planner, request, first, stakes, memory);
      const searched = [...new Set([...memory.searched, ...stakes.group.map(({ id }) => id)])];
      memory = { ...memory, searched, searches: memory.searches + 1 };
    }
  }
  if (memory.searches === 0) return { request, proposal: first };
  const following = plan && { ...request, id: plan.turns[0].unit, plan };
  const followed = following && (yield* planner.propose(following));
  const isFollowed = Boolean(followed?.unitMemory.record?.plan.length);
  const proposal = isFollowed ? withSetups(planner, followed as Proposal) : first;
  const rest = plan && isFollowed && plan.turns.length > 1 ? { ...plan, turns: plan.turns.slice(1) } : null;
  const { rules, state } = proposal.snapshot;
  const expected = memory.searched.includes(proposal.unit.id)
    ? digestOf(rules.units(rules.outcome?.(state, proposal.unit, proposal.steps), unit.team))
    : null;
  const planning = { ...memory, plan: rest, expected };
  return {
    request: following && isFollowed ? following : request,
    proposal: { ...proposal, teamMemory: { ...proposal.teamMemory, planning } },
  };
}
