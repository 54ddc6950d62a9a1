// From a decision to its record, and from the record to its reasons.
import type { Why, WhyOption, WhyTerm } from '../../../core/why.js';
import type { Point } from '../../../nav/grid/types.js';
import { formatCell } from '../../arena.js';
import type { AnyStep, MoveStep } from '../../rules.js';
import type { Choice } from '../board/move-generator.js';
import type { Scene } from '../board/snapshot.js';
import type { Judge, Scored } from '../scoring/evaluator.js';
import type { Entry } from '../scoring/weights.js';
import type { Note, Weighed } from './memory.js';

const MOST_WEIGHED = 5;
const MOST_RULED_OUT = 2;

/** Reads a host's own steps as well as it can, by their `kind`, `ability` and `target`. */
function describeAction(step: AnyStep): string {
  const { kind, ability, target } = step as AnyStep & { ability?: unknown; target?: unknown };
  const verb = typeof ability === 'string' ? `use ${ability} on` : kind;
  return typeof target === 'string' ? `${verb} ${target}` : kind;
}

export function describeSteps(steps: readonly AnyStep[]): string {
  const parts = steps.map((step) =>
    step.kind === 'move' ? `move to ${formatCell((step as MoveStep).path.at(-1) as Point)}` : describeAction(step),
  );
  return parts.join(', then ') || 'wait';
}

/** The best, then the best of each other action, then the runners-up: more telling than five ways to do one thing. */
export function optionsOf({ arena }: Scene, judge: Judge, best: Scored): Weighed[] {
  const nameOf = ({ stop, forecast }: Choice): string => {
    const cell = formatCell(arena.point(judge.options.cells[stop]));
    return forecast ? `${describeAction(forecast.step)} from ${cell}` : `${stop === 0 ? 'wait at' : 'move to'} ${cell}`;
  };
  const alike = (a: Choice, b: Choice): boolean =>
    a.target === b.target && a.forecast?.step.kind === b.forecast?.step.kind && a.forecast?.cost === b.forecast?.cost;
  const leaders: Scored[] = [best];
  for (const each of judge.scored) {
    const i = leaders.findIndex(({ choice }) => alike(choice, each.choice));
    if (i < 0) leaders.push(each);
    else if (i > 0 && each.score > leaders[i].score) leaders[i] = each;
  }
  const byScore = (a: Scored, b: Scored): number => b.score - a.score;
  const others = leaders.slice(1).sort(byScore);
  const runnersUp =
    leaders.length < MOST_WEIGHED ? judge.scored.filter((each) => each.settled && !leaders.includes(each)) : [];
  const shown = [...others, ...runnersUp.sort(byScore)].slice(0, MOST_WEIGHED - 1).map((each) => judge.settle(each));
  const flawed = judge.ruledOut.filter(({ choice }, i, all) => i === 0 || !alike(choice, all[i - 1].choice));
  return [
    ...[best, ...shown.sort(byScore)].map((each) => ({ name: nameOf(each.choice), terms: judge.termsOf(each) })),
    ...flawed.slice(0, MOST_RULED_OUT).map(({ choice, flaw }) => ({ name: nameOf(choice), terms: [], ruledOut: flaw })),
  ];
}

/** An area attack gives a term once for each unit that it touches. Here they are one. */
export function whyTerms(entries: readonly Entry[]): WhyTerm[] {
  const merged = new Map<string, Entry>();
  for (const [name, amount, weight] of entries) merged.set(name, [name, amount + (merged.get(name)?.[1] ?? 0), weight]);
  return [...merged.values()].map(([name, amount, weight]) => {
    const factors = [
      { name, value: amount },
      { name: 'weight', value: weight },
    ];
    return weight === 1 ? { name, value: amount } : { name, value: amount * weight, factors };
  });
}

function whyOptions(weighed: readonly Weighed[]): WhyOption[] {
  return weighed.map(({ name, terms: entries, ruledOut }, i) => {
    const terms = whyTerms(entries);
    if (ruledOut !== undefined) return { name, chosen: false, score: null, terms, ruledOut };
    return { name, chosen: i === 0, score: terms.reduce((sum, { value }) => sum + value, 0), terms };
  });
}

/** `ofMind` is the mind's own account of the same turn. */
export function whyOf(id: string, round: number, { deed, ordered, options, plans }: Note, ofMind: Why): Why {
  if (ordered) return { headline: `Round ${round}: ${id} was told to ${deed}`, branch: [], options: [], because: [] };
  const because = [...(ofMind.options.length > 0 ? [{ ...ofMind, branch: [], because: [] }] : []), ...ofMind.because];
  if (plans.length > 1) {
    const headline = `Its team played out several plans, and took "${plans[0].name}"`;
    because.push({ headline, branch: [], options: whyOptions(plans), because: [] });
  }
  const headline = `Round ${round}: ${id} chose to ${deed}`;
  return { headline, branch: ofMind.branch, options: whyOptions(options), because };
}
