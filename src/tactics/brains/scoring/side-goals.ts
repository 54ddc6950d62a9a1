// Side goals, such as chests and villages. The nearest unit that can take one walks to it, if it is worth the walk.
import type { Combatant, SideGoal } from '../../rules.js';
import { routeCosts, stepsToward, type Walker } from '../board/approach-costs.js';
import { brainOf } from '../board/combatant.js';
import type { BattleSnapshot } from '../board/snapshot.js';

/** A goal must be worth this much for each turn of the walk to it, in typical units. */
const LEAST_PER_TURN = 0.1;
/** A unit finds routes to only this many goals, the most promising as the crow flies. */
const MAX_ROUTES = 3;

/** A side goal that a unit is on its way to. */
export interface Errand {
  readonly goal: SideGoal;
  /** For each of the unit's cells, the cost still to walk. */
  readonly costs: readonly number[];
  /** What the goal is worth for each turn that it takes, in typical units. */
  readonly perTurn: number;
}

const mayTake = ({ units }: SideGoal, { id }: Combatant): boolean => units?.includes(id) ?? true;
const placesOf = ({ cells }: SideGoal): { at: SideGoal['cells'][number] }[] => cells.map((at) => ({ at }));

export function sideGoalsOf({ rules, state, team }: BattleSnapshot, unit: Combatant): SideGoal[] {
  return rules.sideGoals?.(state, team).filter((goal) => goal.value > 0 && mayTake(goal, unit)) ?? [];
}

/** Pairs units with goals, the best pair first as the crow flies, so that no two units run for one chest. */
function goalsLeftTo(snapshot: BattleSnapshot, unit: Combatant): SideGoal[] {
  const { rules, state, team, arena } = snapshot;
  const runners = snapshot.allies.filter(
    (ally) => ally === unit || (ally.team === team && ally.move > 0 && !['idle', 'guard'].includes(brainOf(ally))),
  );
  const pairs = (rules.sideGoals?.(state, team) ?? []).flatMap((goal) =>
    runners
      .filter((runner) => mayTake(goal, runner))
      .map((runner) => {
        const [steps] = stepsToward(snapshot, runner, [arena.cell(runner.at)], placesOf(goal), 0);
        return { goal, runner, appeal: goal.value / (1 + steps / runner.move) };
      }),
  );
  const paired = new Set<SideGoal | Combatant>();
  const own: SideGoal[] = [];
  for (const { goal, runner } of pairs.sort((a, b) => b.appeal - a.appeal)) {
    if (paired.has(goal) || paired.has(runner) || (runner === unit && own.length === MAX_ROUTES)) continue;
    if (runner === unit) own.push(goal);
    // The unit's later choices are only fallbacks, so they claim nothing.
    if (runner !== unit) paired.add(goal).add(runner);
    else if (own.length === 1) paired.add(goal);
  }
  return own.filter((goal, i) => i === 0 || !paired.has(goal));
}

export function errandOf(snapshot: BattleSnapshot, walker: Walker): Errand | undefined {
  let best: Errand | undefined;
  for (const goal of walker.unit.move > 0 ? goalsLeftTo(snapshot, walker.unit) : []) {
    const costs = routeCosts(snapshot, walker, { places: placesOf(goal), range: [0, 0] });
    if (!costs) continue;
    const perTurn = goal.value / Math.max(1, costs[0] / walker.unit.move);
    if (perTurn >= LEAST_PER_TURN && perTurn > (best?.perTurn ?? 0)) best = { goal, costs, perTurn };
  }
  return best;
}
