// Finds what stands between an agent and a goal.
import type { AgentMemory } from '../runtime/slots.js';
import { PlanSearch } from './astar.js';
import {
  describeRequirement,
  FAILED,
  helps,
  isUsable,
  type PlanningDomain,
  type Requirement,
  type WorldStateSlots,
} from './domain.js';
import { createGoalSpace } from './search-space.js';

/**
 * Judges requirements hopefully, as if no step ever undid another. What fails this test is surely out of reach, which
 * a search cannot show when numbers can grow without end.
 */
export function relaxedReachability(
  { facts, steps }: PlanningDomain,
  at: WorldStateSlots,
  memory: AgentMemory,
): (need: Requirement) => boolean {
  const lows = facts.map((_, fact) => memory[at.facts + fact]);
  const highs = [...lows];
  const isPossible = ({ fact, least, most }: Requirement): boolean => highs[fact] >= least && lows[fact] <= most;
  const unused = new Set(steps.filter((_, step) => isUsable(memory[at.costs + step])));
  for (let before = -1; before !== unused.size; ) {
    before = unused.size;
    for (const step of unused) {
      if (!step.needs.every(isPossible)) continue;
      unused.delete(step);
      for (const { fact, adds, value } of step.effects) {
        if (adds && value === 0) continue;
        const reached = adds ? value * Infinity : value;
        [lows[fact], highs[fact]] = [Math.min(lows[fact], reached), Math.max(highs[fact], reached)];
      }
    }
  }
  return isPossible;
}

/** Says which of a goal's requirements could not be met, and follows it back to its cause. */
export function describeUnmet(
  domain: PlanningDomain,
  at: WorldStateSlots,
  memory: AgentMemory,
  goal: readonly Requirement[],
  limit: number,
): string {
  const isPossible = relaxedReachability(domain, at, memory);
  const word = (need: Requirement): string => describeRequirement(domain, need);
  const trace = (need: Requirement, seen: readonly number[]): string => {
    const index = domain.steps.findIndex(
      ({ effects }, i) => !seen.includes(i) && effects.some((effect) => helps(effect, need)),
    );
    if (index < 0) return seen.length > 0 ? ', which nothing else gives' : ', which no step gives';
    const { name, needs } = domain.steps[index];
    const cost = memory[at.costs + index];
    if (!isUsable(cost)) return `; ${name} ${cost === FAILED ? 'failed' : 'is not available'}`;
    const missing = needs.find((other) => !isPossible(other));
    return missing ? `; ${name} needs ${word(missing)}${trace(missing, [...seen, index])}` : '';
  };
  const unreachable = goal.find((need) => !isPossible(need));
  if (unreachable) return `cannot get ${word(unreachable)}${trace(unreachable, [])}`;
  const fails = (needs: readonly Requirement[]): boolean => {
    const search = new PlanSearch(createGoalSpace(domain, needs), at);
    search.begin(memory);
    return search.advance(memory, limit) !== 'found';
  };
  const alone = goal.find((need) => goal.length === 1 || fails([need]));
  if (alone) return `cannot get ${word(alone)}`;
  const last = goal.findIndex((_, i) => i === goal.length - 1 || fails(goal.slice(0, i + 1)));
  return `cannot get ${word(goal[last])} together with ${goal.slice(0, last).map(word).join(' and ')}`;
}
