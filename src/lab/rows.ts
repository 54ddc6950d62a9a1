// A sweep's runs as CSV.
import { stringify } from 'csv-stringify/sync';
import { kindOf, type Outcome } from '../kinds/index.js';
import { type Run, replayCommand, type Sweep } from './sweep.js';

type Cell = string | number | null;

/** What a spreadsheet would take for a number, a date or a truth value, such as 007, 1-2, MAR1 or TRUE. */
const NOT_TEXT =
  /^\s*([$€£(.]?\d|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\s-]*\d+\s*$|(true|false)\s*$)/i;

/** A leading apostrophe keeps a name as it is. The CSV writer adds one to whatever could be a formula. */
const asName = (name: string | null): Cell => (name !== null && NOT_TEXT.test(name) ? `'${name}` : name);

const asValue = (typed: string): Cell =>
  String(Number(typed)) === typed ? Number(typed) : /^(true|false)$/.test(typed) ? typed : asName(typed);

function cellsOf(outcome: Outcome): (readonly [string, Cell])[] {
  return [['winner', asName(outcome.winner)], ...kindOf(outcome).columns(outcome)];
}

/** One row for each run, in the order given. A run that failed has only its settings, its error and its command. */
export function rowsOf(sweep: Sweep, runs: readonly Run[]): string {
  const figures = runs.map((run) => new Map('outcome' in run ? cellsOf(run.outcome) : []));
  const columns = new Set<string>();
  for (const cells of figures) for (const column of cells.keys()) columns.add(column);
  const rows = runs.map((run, i): Cell[] => [
    run.seed,
    ...sweep.settings[run.setting].map(([, value]) => asValue(value)),
    ...Array.from(columns, (column) => figures[i].get(column) ?? null),
    'error' in run ? run.error.replace(/\s*\n\s*/g, ' ') : null,
    replayCommand(sweep, run),
  ]);
  const header = ['seed', ...sweep.settings[0].map(([key]) => key), ...columns, 'error', 'replay'];
  // Where the list separator is a semicolon, one outside quotes would begin a new cell, which could be a formula.
  const text = stringify([header, ...rows], { escape_formulas: true, quoted_match: /[;\t]/ });
  // Excel takes a file with no byte-order mark for the local code page.
  return /\P{ASCII}/u.test(text) ? `\ufeff${text}` : text;
}
