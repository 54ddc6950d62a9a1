// The findings in sentences. A claim is made only when its whole confidence interval bears it out.
import type { Findings, SettingFindings } from './findings.js';
import { type Estimate, share } from './statistics.js';

const MOST_LISTED = 10;

/** Rounding never makes "nearly all" read as all, or "a few" as none. */
export function percent(fraction: number): string {
  const rounded = Math.round(100 * fraction);
  return `${fraction > 0 && rounded === 0 ? '<1' : fraction < 1 && rounded === 100 ? '>99' : rounded}%`;
}

export function amount(value: number): string {
  if (!Number.isFinite(value)) return '?';
  const digits = Math.abs(value) >= 100 || Number.isInteger(value) ? value.toFixed(0) : value.toFixed(1);
  return digits.replace(/\B(?=(\d{3})+$)/g, ',').replace(/^-(?=0\.?0*$)/, '');
}

export function interval({ low, high }: Estimate, format: (value: number) => string): string {
  return Number.isFinite(low) ? `${format(low)} to ${format(high)}` : 'too few runs';
}

const inFull = (estimate: Estimate): string => `${percent(estimate.value)} (${interval(estimate, percent)})`;

/** Where one key varies, it is named once: "rent 10, 20, 30". */
function listed(labels: readonly string[]): string {
  const isOneKey = labels.every((label) => !label.includes(','));
  const short = labels.map((label, i) => (isOneKey && i > 0 ? label.slice(label.indexOf(' ') + 1) : label));
  const shown =
    short.length > MOST_LISTED
      ? [...short.slice(0, MOST_LISTED - 1), `and ${short.length - MOST_LISTED + 1} more`]
      : short;
  return shown.join(isOneKey ? ', ' : '; ');
}

function shopVerdict(id: string, { settings, times }: Findings): string {
  const day = times[times.length - 1];
  const fates = settings.flatMap(({ label, standings }) =>
    standings
      .filter((standing) => standing.id === id)
      .map((standing) => ({ label, ...standing, open: standing.survival[times.length - 1] })),
  );
  if (settings.length === 1) {
    const [{ open, medianClosing }] = fates;
    if (medianClosing === 0) return `${id} never opens.`;
    const typical = medianClosing === undefined ? '' : ` In half of all runs it has closed by day ${medianClosing}.`;
    return `${id} is open after day ${day} in ${inFull(open)} of runs.${typical}`;
  }
  const clauses = [
    [`survives to day ${day} in most runs`, fates.filter(({ open }) => open.low > 0.5)],
    ['could go either way', fates.filter(({ open }) => open.low <= 0.5 && open.high >= 0.5)],
    ['closes in most runs', fates.filter(({ open }) => open.high < 0.5)],
  ] as const;
  const said = clauses
    .filter(([, some]) => some.length > 0)
    .map(
      ([fate, some]) =>
        `${fate} ${some.length === settings.length ? 'under every setting' : `at ${listed(some.map(({ label }) => label))}`}`,
    );
  return `${id} ${said.join('. It ')}.`;
}

/** A side is favored if it takes more than an even share of the battles that somebody wins. */
function battleVerdict({ label, standings, runs, battles }: SettingFindings): string {
  const lead = label ? `At ${label}, ` : '';
  const sentence = (text: string): string => (lead ? lead + text : text.replace(/^no /, 'No '));
  const decided = battles?.decided ?? 0;
  if (decided === 0) return sentence('no battle has a winner.');
  const [best] = standings.toSorted((a, b) => b.wins.value - a.wins.value);
  const taken = share(Math.round(best.wins.value * best.runs), decided);
  const figures = `${inFull(taken)} of ${decided < runs ? `the ${amount(decided)} decided battles` : 'battles'}`;
  const even = 1 / (battles?.sides ?? 2);
  return sentence(
    taken.low > even
      ? `${best.id} is favored: it wins ${figures}.`
      : `no side is clearly favored: ${best.id} wins ${figures}.`,
  );
}

export function verdictsOf(findings: Findings, most: number): string[] {
  const { settings, ids } = findings;
  return settings[0]?.battles
    ? settings.slice(0, most).map(battleVerdict)
    : ids.slice(0, most).map((id) => shopVerdict(id, findings));
}
