// Looking ahead. Searching one unit's moves at a time judges half-finished phases, and plays worse than not searching.
// So a mastermind compares whole-team plans: each is a doctrine under which its tacticians play the phase, after which
// the enemy replies as tacticians would, and the team answers that. The doctrine whose future is best is kept for the
// round. Units still decide one by one under it, so they follow the real dice, which nothing here can see.
import type { Combatant } from '../rules.js';
import { type Council, type Proposal, type Question, remember } from './council.js';
import { copyMemory, type Doctrine, FRESH_TEAM, type Memory, type Weighed } from './memory.js';
import { PROGRESS, VICTORY } from './position.js';
import { brainOf, lifeOf, type Scene, sizeOf } from './scene.js';
import { openRound } from './team.js';
import type { Entry } from './weights.js';

/** How many times the team's own phase, and the enemy's reply, are played out. */
const EXCHANGES = 2;
/** How much better than the plain plan another must look, in usual units, since the future is a guess. */
const MARGIN = 0.15;
/** What the team's own phase does is certain, or nearly, so it counts this much again. */
const BIRD_IN_HAND = 0.3;
/** The part of a unit's worth that it keeps until it falls. */
const STANDING = 0.5;
const MOST_FOCUSED = 3;

interface Plan extends Doctrine {
  readonly name: string;
}

/** The likeliest to matter first, since the budget may not reach the last. There is no end to them. */
function* plansFor(scene: Scene, unit: Combatant): Generator<Plan> {
  const plain = { caution: 1, focus: null, variation: 0 };
  yield { ...plain, name: 'as a tactician would' };
  yield { ...plain, name: 'hang back', caution: 4 };
  yield { ...plain, name: 'press on', caution: 0.3 };
  yield { ...plain, name: 'take care', caution: 2 };
  yield { ...plain, name: 'charge', caution: 0 };
  for (const { id } of scene.nearest(unit, scene.enemies, MOST_FOCUSED))
    yield { ...plain, name: `go for ${id}`, focus: id };
  for (let variation = 1; ; variation++) {
    yield { ...plain, name: `variation ${variation}`, caution: [1, 2, 0.5][variation % 3], variation };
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

/** Plays on from a state, a unit's turn at a time, and yields each decision with the state that follows it. */
function* playOut(council: Council, question: Question): Generator<{ proposal: Proposal; state: unknown }> {
  const { rules } = council;
  for (let { state } = question; ; ) {
    const proposal = council.propose({ ...question, state });
    if (!proposal || !rules.outcome) return;
    remember(question.memory, proposal);
    state = rules.outcome(state, proposal.unit, proposal.steps);
    yield { proposal, state };
  }
}

function withDoctrine(memory: Memory, scene: Scene, doctrine: Doctrine, plans: readonly Weighed[] = []): Memory {
  const { caution, focus, variation } = doctrine;
  const team = openRound(memory.teams.get(scene.team) ?? FRESH_TEAM, scene.round);
  const copy = copyMemory(memory);
  copy.teams.set(scene.team, { ...team, doctrine: { caution, focus, variation }, plans });
  return copy;
}

/** Yields once for each position that it looks at, and returns the memory with the best doctrine in it. */
function* chooseDoctrine(council: Council, question: Question, first: Proposal): Generator<void, Memory> {
  const { rules } = council;
  const { team } = first.unit;
  const known = rules.known?.(question.state, team) ?? question.state;
  const now = council.sceneFor(known, team);
  const plans = plansFor(now, first.unit);
  const ready = now.allies.filter((unit) => now.isReady(unit));
  const horizon = EXCHANGES * (now.allies.length + now.enemies.length);
  const ours = new Set(now.allies.filter((unit) => unit.team === team).map(({ id }) => id));
  const isOurs = (unit: Combatant): boolean => now.stanceTo(unit) === 'ally';
  // What other teams are thinking is not the mastermind's to know, but a standoff has lasted as long for them.
  const own: Memory = copyMemory(question.memory);
  const { lull, strain } = first.ofTeam;
  for (const other of question.memory.teams.keys()) if (other !== team) own.teams.delete(other);
  for (const enemy of now.enemies) own.teams.set(enemy.team, { ...FRESH_TEAM, lull, strain });
  for (const enemy of now.enemies) own.units.delete(enemy.id);
  const assumed = (unit: Combatant): string =>
    isOurs(unit) && brainOf(unit) !== 'player' ? brainOf(unit) : 'tactician';

  const leadOf = ({ allies, enemies }: Scene): number => strengthOf(now, allies) - strengthOf(now, enemies);
  const tried: { plan: Plan; terms: Entry[]; score: number }[] = [];
  const openings = new Set<string>();
  for (let left = now.enemies.length > 0 ? first.foresight * ready.length : 0; left >= horizon; ) {
    const plan = plans.next().value as Plan;
    const future = playOut(council, {
      state: known,
      memory: withDoctrine(own, now, plan),
      imagined: true,
      brainOf: assumed,
    });
    let [opening, soon, last, looked] = ['', known, known, 0];
    for (const { proposal, state } of future) {
      yield;
      [last, looked] = [state, looked + 1];
      if (looked <= ready.length)
        [opening, soon] = [opening + JSON.stringify([proposal.unit.id, proposal.steps]), state];
      // Two doctrines that open alike have the same future.
      if (looked === ready.length && openings.has(opening)) break;
      const next = rules.turn(state);
      const ahead = next.round - now.round;
      if (looked === horizon || ahead > EXCHANGES || (ahead === EXCHANGES && ours.has(next.ready[0]))) break;
    }
    left -= Math.max(1, looked);
    if (openings.has(opening)) continue;
    openings.add(opening);
    const then = council.sceneFor(last, team);
    const terms: Entry[] = [
      ['enemy losses', strengthOf(now, now.enemies) - strengthOf(now, then.enemies), 1],
      ['own losses', strengthOf(now, then.allies) - strengthOf(now, now.allies), 1],
      ['objective', (standingOf(then) - standingOf(now)) * now.scale, 1],
      ['gain this phase', leadOf(council.sceneFor(soon, team)) - leadOf(now), BIRD_IN_HAND],
      ['habit', tried.length === 0 ? now.scale : 0, MARGIN],
    ];
    tried.push({ plan, terms, score: terms.reduce((sum, [, amount, weight]) => sum + amount * weight, 0) });
  }
  tried.sort((a, b) => b.score - a.score);
  const weighed = tried.map(({ plan, terms }) => ({
    name: plan.name,
    terms: terms.filter(([, amount]) => amount !== 0),
  }));
  return withDoctrine(question.memory, now, tried[0]?.plan ?? (plans.next().value as Plan), weighed);
}

/** A decision, with whatever looking ahead it calls for. It yields once for each position that it looks at. */
export function* deliberate(council: Council, question: Question): Generator<void, Proposal | null> {
  const proposal = council.propose(question);
  if (!proposal?.foresight) return proposal;
  return council.propose({ ...question, memory: yield* chooseDoctrine(council, question, proposal) });
}
