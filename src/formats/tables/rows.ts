// Finds the headings and the rows in a CSV file as a spreadsheet saved it.
import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import { fileError } from '../text.js';

export interface SheetRow {
  /** As a spreadsheet numbers it. It is less than `line` once a cell has held a line break. */
  readonly row: number;
  readonly line: number;
  readonly cells: readonly string[];
}

export interface Sheet {
  readonly headings: SheetRow;
  /** Those under the headings, blank ones included. */
  readonly rows: readonly SheetRow[];
  readonly separator: string;
}

const SEPARATORS = [',', ';', '\t', '|'];
/** How far down the headings may be, under titles and notes. */
const TITLE_ROWS = 20;
const MOST_ROWS = 100_000;

/** The first `most` rows. `brokenLine` is where a row begins that cannot be read. */
function rowsOf(text: string, delimiter: string, most: number): { rows: SheetRow[]; brokenLine?: number } {
  const rows: SheetRow[] = [];
  let line = 1;
  const keep = (cells: string[], { lines }: { lines: number }): string[] => {
    // The parser keeps the quotes of a cell that has spaces after its closing quote.
    rows.push({ row: rows.length + 1, line, cells: cells.map((cell) => cell.replace(/^"(.*)"\s+$/s, '$1').trim()) });
    line = lines + 1;
    return cells;
  };
  const lenient = { relax_column_count: true, relax_quotes: true, ltrim: delimiter !== '\t' };
  try {
    parse(text, { delimiter, record_delimiter: '\n', to: most, on_record: keep, ...lenient });
    return { rows };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return { rows, brokenLine: line };
  }
}

/** The headings are the row near the top that `scoreOf` rates highest, with whichever separator makes it so. */
export function readSheet(
  text: string,
  file: string,
  scoreOf: (cells: readonly string[]) => number,
): Sheet | undefined {
  let best: { score: number; headings: SheetRow; separator: string } | undefined;
  for (const separator of SEPARATORS) {
    for (const headings of rowsOf(text, separator, TITLE_ROWS).rows) {
      const score = scoreOf(headings.cells);
      if (score > (best?.score ?? 0)) best = { score, headings, separator };
    }
  }
  if (!best) return undefined;
  const { headings, separator } = best;
  const { rows, brokenLine } = rowsOf(text, separator, headings.row + MOST_ROWS + 1);
  if (brokenLine) throw fileError('bad-world', file, 'A quote in this row is never closed.', brokenLine);
  if (rows.length > headings.row + MOST_ROWS) {
    throw fileError('over-limit', file, `The file has more rows than the limit of ${MOST_ROWS}.`);
  }
  return { headings, rows: rows.slice(headings.row), separator };
}

/** A spreadsheet's letters for a column: A for 0, AA for 26. */
export function columnLetters(index: number): string {
  return (index >= 26 ? columnLetters(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
}
