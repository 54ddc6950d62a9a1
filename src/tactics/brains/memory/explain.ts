// Records a decision's best options, and builds a `Why` from the record.
import type { Why, WhyOption, WhyTerm } from '../../../core/why.js';
import type { Point } from '../../../nav/grid/types.js';
import { formatCell } from '../../arena.js';
import type { AnyStep, MoveStep } from '../../rules.js';
import type { Candidate } from '../board/move-generator.js';
import type { BattleSnapshot } from '../board/snapshot.js';
import type { Evaluator, ScoredCandidate } from '../scoring/evaluator.js';
import type { ScoreTerm } from '../scoring/weights.js';
import type { DecisionRecord, RecordedOption } from './memory.js';

const MAX_RECORDED = 5;
const MAX_RULED_OUT = 2;

/** Reads a host's own steps as well as it can, by their `kind`, `ability`, `target` and `at`. */
export function describeAction(step: AnyStep): string {
  const { kind, ability, target, at } = step as AnyStep & { ability?: unknown; target?: unknown; at?: Point };
  const verb = typeof ability === 'string' ? `use ${ability}` : kind;
  if (typeof target === 'string') return `${verb}${verb === kind ? '' : ' on'} ${target}`;
  return typeof at?.x === 'number' ? `${verb} at ${formatCell(at)}` : verb;
}

export function describeSteps(steps: readonly AnyStep[]): string {
  const parts = steps.map((step) =>
    step.kind === 'move' ? `move to ${formatCell((step as MoveStep).path.at(-1) as Point)}` : describeAction(step),
  );
  return parts.join(', then ') || 'wait';
}

/** Lists the best candidate, then the best of each other action, then the runners-up, so that the options differ. */
export function recordOptions(
  { arena }: BattleSnapshot,
  evaluator: Evaluator,
  best: ScoredCandidate,
): RecordedOption[] {
  const nameOf = ({ cellIndex, forecast }: Candidate): string => {
    const cell = formatCell(arena.point(evaluator.moves.cells[cellIndex]));
    return forecast
      ? `${describeAction(forecast.step)} from ${cell}`
      : `${cellIndex === 0 ? 'wait at' : 'move to'} ${cell}`;
  };
  const alike = (a: Candidate, b: Candidate): boolean =>
    a.target === b.target && a.forecast?.step.kind === b.forecast?.step.kind && a.forecast?.cost === b.forecast?.cost;
  const bestPerAction: ScoredCandidate[] = [best];
  for (const each of evaluator.scored) {
    const i = bestPerAction.findIndex(({ candidate }) => alike(candidate, each.candidate));
    if (i < 0) bestPerAction.push(each);
    else if (i > 0 && each.score > bestPerAction[i].score) bestPerAction[i] = each;
  }
  const byScore = (a: ScoredCandidate, b: ScoredCandidate): number => b.score - a.score;
  const others = bestPerAction.slice(1).sort(byScore);
  const runnersUp =
    bestPerAction.length < MAX_RECORDED
      ? evaluator.scored.filter((each) => each.hasRisk && !bestPerAction.includes(each))
      : [];
  const shown = [...others, ...runnersUp.sort(byScore)]
    .slice(0, MAX_RECORDED - 1)
    .map((each) => evaluator.addRisk(each));
  const vetoed = evaluator.ruledOut.filter(
    ({ candidate }, i, all) => i === 0 || !alike(candidate, all[i - 1].candidate),
  );
  return [
    ...[best, ...shown.sort(byScore)].map((each) => ({ name: nameOf(each.candidate), terms: evaluator.termsOf(each) })),
    ...vetoed
      .slice(0, MAX_RULED_OUT)
      .map(({ candidate, vetoReason }) => ({ name: nameOf(candidate), terms: [], ruledOut: vetoReason })),
  ];
}

/** An area attack gives a term once for each unit that it touches. This adds up the terms of the same name. */
export function whyTerms(entries: readonly ScoreTerm[]): WhyTerm[] {
  const merged = new Map<string, ScoreTerm>();
  for (const [name, amount, weight] of entries) merged.set(name, [name, amount + (merged.get(name)?.[1] ?? 0), weight]);
  return [...merged.values()].map(([name, amount, weight]) => {
    const factors = [
      { name, value: amount },
      { name: 'weight', value: weight },
    ];
    return weight === 1 ? { name, value: amount } : { name, value: amount * weight, factors };
  });
}

function whyOptions(recorded: readonly RecordedOption[]): WhyOption[] {
  return recorded.map(({ name, terms: entries, ruledOut }, i) => {
    const terms = whyTerms(entries);
    if (ruledOut !== undefined) return { name, chosen: false, score: null, terms, ruledOut };
    return { name, chosen: i === 0, score: terms.reduce((sum, { value }) => sum + value, 0), terms };
  });
}

/** `ofMind` is the mind's own account of the same turn. */
export function whyOf(
  id: string,
  round: number,
  { description, ordered, options, plans, plan }: DecisionRecord,
  ofMind: Why,
): Why {
  if (ordered)
    return { headline: `Round ${round}: ${id} was told to ${description}`, branch: [], options: [], because: [] };
  const because = [...(ofMind.options.length > 0 ? [{ ...ofMind, branch: [], because: [] }] : []), ...ofMind.because];
  if (plan.length > 0)
    because.push({ headline: `Its team's plan: ${plan[0].name}`, branch: [], options: whyOptions(plan), because: [] });
  if (plans.length > 1) {
    const headline = `Its team played out several plans, and took "${plans[0].name}"`;
    because.push({ headline, branch: [], options: whyOptions(plans), because: [] });
  }
  const headline = `Round ${round}: ${id} chose to ${description}`;
  return { headline, branch: ofMind.branch, options: whyOptions(options), because };
}
