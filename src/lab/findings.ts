// From a sweep's runs to the figures that a designer asks about, for each shop or team under each setting.
import type { BattleOutcome } from '../kinds/battle.js';
import type { KindName, Outcome } from '../kinds/index.js';
import { type MarketOutcome, SWEPT_TOTALS, sweptTotalsIn } from '../kinds/market.js';
import { type Estimate, fences, mean, share, survival } from './statistics.js';
import type { Override, Run, Sweep, Trial } from './sweep.js';

/** How a shop or a team did under one setting. */
export interface Standing {
  readonly id: string;
  readonly runs: number;
  readonly wins: Estimate;
  /** At each of the `times`: the share of runs in which a shop is open, or the share of a team's units that stand. */
  readonly survival: readonly Estimate[];
  /** A shop's profit, or the hit points that a team has left. */
  readonly gain: Estimate;
  /** The day by which a shop has closed in half of the runs, if there is one. */
  readonly medianClosing?: number;
}

export interface Outlier extends Trial {
  readonly what: string;
  readonly value: number;
  /** It lies beyond Tukey's fences, or is a result that fewer than one run in twenty has. */
  readonly isRare: boolean;
}

export interface SettingFindings {
  readonly label: string;
  readonly runs: number;
  readonly standings: readonly Standing[];
  readonly outliers: readonly Outlier[];
  /** The mean of each of a market's totals, by its heading. */
  readonly totals?: ReadonlyMap<string, Estimate>;
  readonly battles?: {
    readonly rounds: Estimate;
    readonly draws: Estimate;
    readonly open: Estimate;
    readonly decided: number;
    readonly sides: number;
  };
}

export interface Findings {
  /** The days or rounds at which survival is given. */
  readonly times: readonly number[];
  /** Those with no finished run are left out. */
  readonly settings: readonly SettingFindings[];
  /** Every shop or team. */
  readonly ids: readonly string[];
}

type Played<Kind extends Outcome> = Trial & { readonly outcome: Kind };

const MOST_TIMES = 200;
const RARE = 0.05;

/** A setting by its values, with each key's section left off where that is still clear: "rent 20, left.margin 15". */
function labelOf(setting: readonly Override[]): string {
  const tails = setting.map(([key]) => key.slice(key.indexOf('.') + 1));
  const isClear = new Set(tails).size === tails.length;
  return setting.map(([key, value], i) => `${isClear ? tails[i] : key} ${value}`).join(', ');
}

/** Each shop's or team's entries, with the run that each is from. */
function byId<Entry extends { id: string }>(
  entries: readonly (readonly [Trial, readonly Entry[]])[],
): Map<string, (Entry & Trial)[]> {
  const groups = new Map<string, (Entry & Trial)[]>();
  for (const [{ seed, setting }, own] of entries) {
    for (const entry of own) {
      if (!groups.has(entry.id)) groups.set(entry.id, []);
      groups.get(entry.id)?.push({ ...entry, seed, setting });
    }
  }
  return groups;
}

function extremes<Entry extends Trial>(
  entries: readonly Entry[],
  measure: (entry: Entry) => number,
  words: [string, string],
): Outlier[] {
  const sorted = entries.toSorted((a, b) => measure(a) - measure(b));
  const values = sorted.map(measure);
  if (values[0] === values.at(-1)) return [];
  const [low, high] = fences(values);
  return [sorted[0], sorted[sorted.length - 1]].map((entry, i) => {
    const value = measure(entry);
    return { seed: entry.seed, setting: entry.setting, what: words[i], value, isRare: value < low || value > high };
  });
}

function marketFindings(
  runs: readonly Played<MarketOutcome>[],
  times: readonly number[],
): Pick<SettingFindings, 'standings' | 'outliers' | 'totals'> {
  const shops = [...byId(runs.map((run) => [run, run.outcome.shops] as const))];
  const wins = new Map<string | null, number>();
  for (const { outcome } of runs) wins.set(outcome.winner, (wins.get(outcome.winner) ?? 0) + 1);
  const standings = shops.map(([id, own]): Standing => {
    const closings = own.map(({ closedOn }) => closedOn);
    const middle = closings.filter((day) => day !== null).sort((a, b) => a - b)[Math.ceil(own.length / 2) - 1];
    const gain = mean(own.map(({ profit }) => profit));
    return {
      id,
      runs: own.length,
      wins: share(wins.get(id) ?? 0, own.length),
      survival: survival(closings, times),
      gain,
      medianClosing: middle,
    };
  });
  const outliers = shops.flatMap(([id, own]) => {
    const [closed, open] = [
      own.filter(({ closedOn }) => closedOn !== null),
      own.filter(({ closedOn }) => closedOn === null),
    ];
    const odd = [closed, open].find((few) => few.length > 0 && few.length < RARE * own.length)?.[0];
    const what = odd?.closedOn === null ? `${id} stays open, with a profit of` : `${id} closes, on day`;
    return [
      ...extremes(own, ({ profit }) => profit, [`${id}'s lowest profit:`, `${id}'s highest profit:`]),
      ...(odd ? [{ seed: odd.seed, setting: odd.setting, what, value: odd.closedOn ?? odd.profit, isRare: true }] : []),
    ];
  });
  const totals = sweptTotalsIn(runs[0].outcome).map(([name]): [string, Estimate] => [
    SWEPT_TOTALS[name],
    mean(runs.map(({ outcome }) => outcome[name] ?? 0)),
  ]);
  return { standings, outliers, totals: new Map(totals) };
}

/** Units that fall in the same battle are not independent, so the interval is that of the mean over battles. */
function unitsStanding(counts: readonly (readonly number[])[], times: readonly number[]): Estimate[] {
  const most = counts.map((each) => each.reduce((a, b) => Math.max(a, b), 1));
  return times.map((time) => {
    const { value, low, high } = mean(counts.map((each, i) => each[Math.min(time, each.length - 1)] / most[i]));
    return { value, low: Math.max(0, low), high: Math.min(1, high) };
  });
}

function battleFindings(
  runs: readonly Played<BattleOutcome>[],
  times: readonly number[],
): Omit<SettingFindings, 'label' | 'runs'> {
  const teams = [...byId(runs.map((run) => [run, run.outcome.teams] as const))];
  const standings = teams.map(([id, own]) => ({
    id,
    runs: own.length,
    wins: share(own.filter(({ won }) => won).length, own.length),
    survival: unitsStanding(
      own.map(({ standing }) => standing),
      times,
    ),
    gain: mean(own.map(({ hp }) => hp)),
  }));
  const open = runs.filter(({ outcome }) => outcome.ending === null);
  const draws = runs.filter(({ outcome }) => outcome.ending !== null && outcome.winner === null);
  const results: [string, readonly Played<BattleOutcome>[]][] = [
    ['Still open after round', open],
    ['A draw, in round', draws],
    ...teams.map(([id]): [string, Played<BattleOutcome>[]] => [
      `${id} wins, in round`,
      runs.filter((run) => run.outcome.winner === id),
    ]),
  ];
  const examples = results.flatMap(([what, [first, ...others]]) => {
    const isRare = others.length + 1 < RARE * runs.length;
    return first && others.length + 1 < runs.length / 2
      ? { seed: first.seed, setting: first.setting, what, value: first.outcome.round, isRare }
      : [];
  });
  const lengths = extremes(runs, ({ outcome }) => outcome.round, [
    'The shortest battle ends in round',
    'The longest reaches round',
  ]);
  const battles = {
    rounds: mean(runs.map(({ outcome }) => outcome.round)),
    draws: share(draws.length, runs.length),
    open: share(open.length, runs.length),
    sides: runs[0].outcome.sides,
    decided: runs.length - draws.length - open.length,
  };
  return { standings, outliers: [...examples, ...lengths], battles };
}

/** How the outcomes of one kind of world become findings. */
interface Analysis<Result extends Outcome> {
  /** The day or round at which a run stopped, given the sweep's length. */
  stoppedAt(outcome: Result, length: number): number;
  findings(runs: readonly Played<Result>[], times: readonly number[]): Omit<SettingFindings, 'label' | 'runs'>;
}

const ANALYSES: Readonly<Record<KindName, Analysis<Outcome>>> = {
  market: { stoppedAt: (_, days) => days, findings: marketFindings } satisfies Analysis<MarketOutcome>,
  battle: {
    stoppedAt: ({ round }: BattleOutcome) => round,
    findings: battleFindings,
  } satisfies Analysis<BattleOutcome>,
};

export function findingsOf(sweep: Sweep, runs: readonly Run[]): Findings {
  const groups = sweep.settings.map((): Played<Outcome>[] => []);
  const analysis = ANALYSES[sweep.kind];
  let last = 0;
  for (const run of runs) {
    if (!('outcome' in run)) continue;
    groups[run.setting].push(run);
    last = Math.max(last, analysis.stoppedAt(run.outcome, sweep.length));
  }
  const steps = Math.min(last, MOST_TIMES);
  const times = Array.from({ length: steps + 1 }, (_, i) => Math.round((i * last) / (steps || 1)));
  const settings = groups.flatMap((played, setting) => {
    if (played.length === 0) return [];
    return { label: labelOf(sweep.settings[setting]), runs: played.length, ...analysis.findings(played, times) };
  });
  return { times, settings, ids: [...new Set(settings.flatMap(({ standings }) => standings.map(({ id }) => id)))] };
}
