// Maps from spreadsheets and from the CSV exports of Tiled and LDtk: a row on each line, a value in each cell.
import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import { fileError } from '../../text.js';
import { checkMapSize, type MapFile } from '../map-file.js';
import { isGlobalId, TILE_BITS } from '../tiled/tiles.js';
import { type Line, type Row, sheetOf, skippedLines } from './sheet.js';

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

/** Whether a file with some other extension holds separated numbers all the same. */
export function looksLikeCsv(lines: readonly Line[]): boolean {
  const isNumbers = ({ text }: Line): boolean => /^[-\d.,;"\s]*$/.test(text);
  return lines.every(isNumbers) && lines.some(({ text }) => /\d"?([,;\t] ?"?-?\d| +-?\d\d|\d +-?\d)/.test(text));
}

/**
 * The parser must be told the separator, and version 1 maps use any of these. The one on the most lines wins. A comma
 * loses a tie, because it may be a decimal mark.
 */
function separatorOf(lines: readonly Line[]): string {
  const unquoted = lines.map(({ text }) => text.replace(/"[^"]*"/g, '_'));
  // Tabs at the ends of a line are blank cells only if every line has as many tabs.
  const tabCounts = new Set(unquoted.map((text) => text.split('\t').length));
  const isTabbed = tabCounts.size === 1 && !tabCounts.has(1) && unquoted.some((text) => /^\t/.test(text));
  const bare = unquoted.map((text) => (isTabbed && !/[,;|]|\S +\S/.test(text) ? text : text.trim()));
  const shareOf = (separator: string): number => bare.filter((text) => text.includes(separator)).length;
  const most = Math.max(...['\t', ';', '|', ','].map(shareOf));
  return most === 0 ? ' ' : (['\t', ';', '|', ','].find((separator) => shareOf(separator) === most) as string);
}

/** Each line is parsed by itself: a row of a map never spans lines, so an open quote is reported where it is. */
function parseRow({ text, number }: Line, delimiter: string, file: string): string[] {
  const line = delimiter === ' ' ? text.trim().replace(/\s+/g, ' ') : text;
  try {
    const [cells = ['']] = parse(line, {
      delimiter,
      record_delimiter: '\n',
      ltrim: delimiter !== '\t',
      relax_quotes: true,
    });
    return cells;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const isUnclosed = error.code === 'CSV_QUOTE_NOT_CLOSED';
    throw fileError(
      'bad-map',
      file,
      isUnclosed ? 'A quote on this line is never closed.' : 'This line is not valid CSV.',
      number,
    );
  }
}

/** One spelling for each value: "1.0", " 1" and "+1" are all "1". */
function normalizeCell(cell: string): string {
  // The parser keeps the quotes of a cell that has spaces after its closing quote.
  const bare = cell.replace(/^\s*"(.*)"\s*$/, '$1').trim();
  const number = bare
    .normalize('NFKC')
    .replace('−', '-')
    .replace(/^\+?(inf|∞)$/i, 'Infinity')
    .replace(/^(-?\d+),(\d{1,2}|\d{4,})$/, '$1.$2');
  return NUMBER.test(number) || number === 'Infinity' ? String(Number(number)) : bare;
}

/** Tiled exports ids that count from 0, with -1 for empty and flip bits on top; other numbers are ids as they stand. */
function numbering(values: ReadonlySet<string>): (value: string, earlier: number) => number {
  const numbers = [...values].filter(Boolean).map(Number);
  const isIds = numbers.every((id) => isGlobalId(id) && (id >= -1 || id < -TILE_BITS));
  if (!isIds) return (value, earlier) => (value === '' || value === '.' ? 0 : earlier + 1);
  const first = values.has('-1') ? 1 : 0;
  return (value) => (value === '' || value === '-1' ? 0 : (Number(value) & TILE_BITS) + first);
}

/** Around a table of numbers, a shorter line of words is a title, a note or a code fence. */
function withoutTitles<Parsed extends { line: number; cells: string[] }>(rows: Parsed[]): Parsed[] {
  const countOf = ({ cells }: Parsed): number => cells.filter(Boolean).length;
  const width = rows.reduce((most, row) => Math.max(most, countOf(row)), 0);
  const isWords = (row: Parsed): boolean => countOf(row) < width && row.cells.some((cell) => /[\p{L}`]{3}/u.test(cell));
  const isBody = (row: Parsed): boolean => countOf(row) > 0 && !isWords(row);
  const [first, last] = [rows.findIndex(isBody), rows.findLastIndex(isBody)];
  const [title, footer] = [
    rows.findLastIndex((row, i) => i < first && isWords(row)),
    rows.findIndex((row, i) => i > last && isWords(row)),
  ];
  // A blank row that touches the words only sets them apart.
  const isSpacer = (index: number, words: number): boolean =>
    (index < first || index > last) && Math.abs(rows[index]?.line - rows[words]?.line) === 1;
  const end = footer < 0 ? rows.length : footer - Number(isSpacer(footer - 1, footer));
  const body = rows.slice(title + 1 + Number(isSpacer(title + 1, title)), end);
  return body.length > 0 && body.every(({ cells }) => cells.every((cell) => !Number.isNaN(+cell))) ? body : rows;
}

/** Blanks that were left out above, between or to the left of cells, and so changed their coordinates. */
function paddingNotes(rows: readonly Row[], kept: readonly Row[], margin: number, isSparse: boolean): string[] {
  const [gap] = skippedLines(kept);
  const notes: string[] = [];
  if (gap !== undefined && isSparse) {
    notes.push(`Line ${gap} is empty, and was skipped. To make it a row of open cells, write its separators.`);
  }
  const lines = new Set(kept.map(({ line }) => line));
  const blank = rows.find(
    ({ line, cells }) => !lines.has(line) && !Array.from(cells).some(Boolean) && line < kept[kept.length - 1].line,
  );
  const padding = blank ? `The blank row on line ${blank.line}` : margin > 0 && 'The blank first column';
  if (padding) notes.push(`${padding} was skipped as padding. To keep such cells, write 0 in every open cell.`);
  return notes;
}

export function readCsv(all: readonly Line[], file: string): MapFile {
  const stated = /^"?sep=(.)"?\s*$/i.exec(all[0]?.text ?? '')?.[1];
  const lines = all.slice(stated ? 1 : 0).filter(({ text }) => /[^ ]/.test(text));
  const separator = stated ?? separatorOf(lines);
  const spellings = new Map<string, string>();
  const respell = (cell: string): string => {
    if (!spellings.has(cell)) spellings.set(cell, normalizeCell(cell));
    return spellings.get(cell) as string;
  };
  const parsed = lines.map((line) => ({ line: line.number, cells: parseRow(line, separator, file).map(respell) }));
  const rows = withoutTitles(parsed);

  // Blank cells are open ground in a sheet where only the walls are filled in. In any other they are padding.
  const trimmed = rows
    .map(({ line, cells }) => ({ line, cells: cells.slice(0, cells.findLastIndex(Boolean) + 1) }))
    .filter(({ cells }) => cells.length > 0);
  const margin = trimmed.reduce((least, { cells }) => Math.min(least, cells.findIndex(Boolean)), Infinity);
  const hasBlanks = trimmed.some(({ cells }) => cells.includes('', margin));
  const values = new Set<string>();
  for (const { cells } of rows) for (const cell of cells) values.add(cell);
  const filled = new Set([...values].filter(Boolean));
  const isSparse =
    hasBlanks || filled.size === 0 || (filled.size === 1 && !filled.has('0') && !filled.has('.') && values.has(''));
  if (isSparse && (filled.has('0') || filled.has('.'))) {
    const { line } = trimmed.find(({ cells }) => cells.includes('', margin)) ?? rows[0];
    throw fileError(
      'bad-map',
      file,
      'A cell on this line is blank, though open ground is written out elsewhere.',
      line,
    );
  }
  const cut = isSparse ? rows : trimmed.map(({ line, cells }) => ({ line, cells: cells.slice(margin) }));
  checkMapSize(cut[0]?.cells.length ?? 0, cut.length, () => ({ file, line: cut[0].line }));
  const notes = paddingNotes(parsed, cut, isSparse ? 0 : margin, isSparse);
  return { ...sheetOf(file, 'csv', cut, numbering(isSparse ? filled.add('') : filled)), notes };
}
