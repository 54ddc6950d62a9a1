// Looking ahead. Searching one unit's moves at a time judges half-finished phases, and plays worse than not searching.
// So a mastermind compares whole-team plans: each is a doctrine under which its tacticians play the phase, after which
// the enemy replies as tacticians would. The most promising few are played for a second round, and the doctrine whose
// future is best is kept for this one. Units still decide one by one under it, so they follow the real dice.
import type { Combatant } from '../../rules.js';
import { brainOf, lifeOf, type Scene, sizeOf } from '../board/snapshot.js';
import {
  type BrainMemory,
  copyMemory,
  type Doctrine,
  FRESH_TEAM,
  type TeamMemory,
  type Weighed,
} from '../memory/memory.js';
import { AS_IS } from '../scoring/effective-weights.js';
import { PROGRESS, VICTORY } from '../scoring/position-terms.js';
import type { Entry } from '../scoring/weights.js';
import { openRound } from '../squad/team.js';
import { type Proposal, type Question, remember, type TurnPlanner } from '../turn-planner.js';

/** The share of the budget that is kept for second rounds. */
const SECOND_LOOK = 0.25;
/** How much better than the plain plan another must look, in usual units, since the future is a guess. */
const MARGIN = 0.05;
/** The same against enemies that cannot move, whose replies the scores already foresee. */
const SIEGE_MARGIN = 1;
/** The part of a unit's worth that it keeps until it falls. */
const STANDING = 0.5;
const MOST_FOCUSED = 3;
const MOST_SHOWN = 5;

interface Plan extends Doctrine {
  readonly name: string;
}

/** The likeliest to matter first, since the budget may not reach the last. There may be no end to them. */
function* plansFor(scene: Scene, unit: Combatant): Generator<Plan> {
  yield { ...AS_IS, name: 'as a tactician would' };
  // There is no outwaiting enemies that cannot move.
  if (!scene.isSiege) yield { ...AS_IS, name: 'hang back', caution: 4 };
  yield { ...AS_IS, name: 'press on', caution: 0.3 };
  if (!scene.isSiege) yield { ...AS_IS, name: 'take care', caution: 2 };
  yield { ...AS_IS, name: 'charge', caution: 0 };
  for (const { id } of scene.nearest(unit, 'enemies', MOST_FOCUSED))
    yield { ...AS_IS, name: `go for ${id}`, focus: id };
  for (let variation = 1; !scene.isSiege; variation++) {
    yield { ...AS_IS, name: `variation ${variation}`, caution: [1, 2, 0.5][variation % 3], variation };
  }
}

/** What one side has left, in hit points, at the prices of a scene. */
function strengthOf(prices: Scene, units: readonly Combatant[]): number {
  let sum = 0;
  for (const unit of units) {
    const body = STANDING * prices.scale * (unit.value ?? 1) + (1 - STANDING) * lifeOf(unit);
    sum += unit.leader ? 2 * body + prices.worthOf(unit) : body;
  }
  return sum;
}

/** How the team stands with its objectives, in usual units: a little for being near one, and a lot for deciding it. */
function standingOf({ goals, allies, enemies, arena, pace }: Scene): number {
  let sum = 0;
  for (const goal of goals) {
    if (goal.kind !== 'reach' && goal.kind !== 'hold') continue;
    const runners = goal.kind === 'hold' ? enemies : allies.filter(({ id }) => (goal.unit ?? id) === id);
    let steps = arena.shape.width + arena.shape.height;
    for (const unit of runners)
      for (const at of goal.cells) steps = Math.min(steps, arena.gap(unit.at, sizeOf(unit), at, 1));
    const nearness = steps === 0 ? VICTORY : (-PROGRESS * steps) / Math.max(1, pace);
    sum += goal.kind === 'reach' ? nearness : -nearness;
  }
  return sum;
}

/** One plan, played out as far as it has been asked. */
class Future {
  readonly plan: Plan;
  /** The team's own turns in the first phase. Plans that open alike are one plan. */
  opening = '';
  terms: Entry[] = [];
  private readonly planner: TurnPlanner;
  private question: Question;

  constructor(planner: TurnPlanner, question: Question, plan: Plan) {
    this.planner = planner;
    this.question = question;
    this.plan = plan;
  }

  get state(): unknown {
    return this.question.state;
  }

  get score(): number {
    return this.terms.reduce((sum, [, amount, weight]) => sum + amount * weight, 0);
  }

  /** Plays up to `most` turns, yielding after each, until `isFar` holds. Returns how many it played. */
  *play(most: number, isFar: (state: unknown) => boolean, isOpening = false): Generator<void, number> {
    const { planner } = this;
    let turns = 0;
    for (; turns < most && !isFar(this.state); turns++) {
      const proposal = planner.propose(this.question);
      if (!proposal || !planner.rules.outcome) break;
      remember(this.question.memory, proposal);
      if (isOpening) this.opening += JSON.stringify([proposal.unit.id, proposal.steps]);
      this.question = { ...this.question, state: planner.rules.outcome(this.state, proposal.unit, proposal.steps) };
      yield;
    }
    return turns;
  }
}

function changesBetween(now: Scene, then: Scene, weight: number, when = ''): Entry[] {
  const terms: Entry[] = [
    [`enemy losses${when}`, strengthOf(now, now.enemies) - strengthOf(now, then.enemies), weight],
    [`own losses${when}`, strengthOf(now, then.allies) - strengthOf(now, now.allies), weight],
    [`objective${when}`, (standingOf(then) - standingOf(now)) * now.scale, weight],
  ];
  return terms.filter(([, amount]) => amount !== 0);
}

/** What other teams are thinking is not the mastermind's to know, but a standoff has lasted as long for them. */
function ownMemory(memory: BrainMemory, scene: Scene, { lull, strain }: TeamMemory): BrainMemory {
  const own = copyMemory(memory);
  for (const other of memory.teams.keys()) if (other !== scene.team) own.teams.delete(other);
  for (const { id, team } of scene.enemies) {
    own.teams.set(team, { ...FRESH_TEAM, lull, strain });
    own.units.delete(id);
  }
  return own;
}

function withDoctrine(
  memory: BrainMemory,
  scene: Scene,
  doctrine: Doctrine,
  plans: readonly Weighed[] = [],
): BrainMemory {
  const { caution, focus, variation } = doctrine;
  const team = openRound(memory.teams.get(scene.team) ?? FRESH_TEAM, scene.round);
  const copy = copyMemory(memory);
  copy.teams.set(scene.team, { ...team, doctrine: { caution, focus, variation }, plans });
  return copy;
}

/** Yields once for each position that it looks at, and returns the memory with the best doctrine in it. */
function* chooseDoctrine(planner: TurnPlanner, question: Question, first: Proposal): Generator<void, BrainMemory> {
  const { rules } = planner;
  const { team } = first.unit;
  const known = rules.known?.(question.state, team) ?? question.state;
  const now = planner.sceneFor(known, team);
  const own = ownMemory(question.memory, now, first.ofTeam);
  const ours = new Set(now.allies.filter((unit) => unit.team === team).map(({ id }) => id));
  const ready = now.allies.filter((unit) => now.isReady(unit)).length;
  const round = now.allies.length + now.enemies.length;
  const assumed = (unit: Combatant): string =>
    now.stanceTo(unit) === 'ally' && brainOf(unit) !== 'player' ? brainOf(unit) : 'tactician';
  const isBackIn = (rounds: number) => (state: unknown) => {
    const next = rules.turn(state);
    return next.round - now.round > rounds || (next.round - now.round === rounds && ours.has(next.ready[0]));
  };

  const budget = now.enemies.length > 0 ? first.foresight * ready : 0;
  const futures: Future[] = [];
  let left = budget;
  for (const plan of plansFor(now, first.unit)) {
    if (left - round < budget * SECOND_LOOK) break;
    const memory = withDoctrine(own, now, plan);
    const future = new Future(planner, { state: known, memory, imagined: true, brainOf: assumed }, plan);
    left -= Math.max(1, yield* future.play(ready, isBackIn(1), true));
    if (futures.some(({ opening }) => opening === future.opening)) continue;
    left -= yield* future.play(round - ready, isBackIn(1));
    future.terms = changesBetween(now, planner.sceneFor(future.state, team), 1);
    if (futures.length === 0) future.terms.push(['habit', now.scale, now.isSiege ? SIEGE_MARGIN : MARGIN]);
    futures.push(future);
  }
  const byScore = (a: Future, b: Future): number => b.score - a.score;
  const finalists = futures.sort(byScore).slice(0, Math.floor(left / round));
  for (const future of finalists.length > 1 ? finalists : []) {
    yield* future.play(round, isBackIn(2));
    future.terms.push(...changesBetween(now, planner.sceneFor(future.state, team), 1, ' in two rounds'));
  }
  const ranked = finalists.length > 1 ? finalists.sort(byScore) : futures;
  const weighed = ranked.slice(0, MOST_SHOWN).map(({ plan, terms }) => ({ name: plan.name, terms }));
  return withDoctrine(question.memory, now, ranked[0]?.plan ?? AS_IS, weighed);
}

/** A decision, with whatever looking ahead it calls for. It yields once for each position that it looks at. */
export function* deliberate(planner: TurnPlanner, question: Question): Generator<void, Proposal | null> {
  const proposal = planner.propose(question);
  if (!proposal?.foresight) return proposal;
  return planner.propose({ ...question, memory: yield* chooseDoctrine(planner, question, proposal) });
}
