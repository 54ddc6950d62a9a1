// Reads a CSV file as a section of a world: a row for each entry, and a column for each setting.
import { getOwn, isRecord, setOwn } from '../../core/data.js';
import { DenizenError, type Problem } from '../../core/errors.js';
import { likelyWord } from '../../core/spelling.js';
import type { Schema } from '../../schema/walk.js';
import type { Layer } from '../layers.js';
import { fileError } from '../text.js';
import {
  bareHeading,
  CellFault,
  cellValue,
  type NumberStyle,
  numberStyleOf,
  type Setting,
  settingFor,
  settingNames,
} from './columns.js';
import { columnLetters, readSheet, type Sheet, type SheetRow } from './rows.js';

export interface TableSource {
  readonly file: string;
  readonly text: string;
  readonly section: string;
  /** The schema of one entry. */
  readonly schema: Schema;
  /** What the world says that some headings mean: a setting, `id`, or null for a column to leave out. */
  readonly columns: Readonly<Record<string, string | null>>;
  readonly onNote: (note: string) => void;
}

const ID = 'id';
/** Without a column called `id`, the first of these holds the ids. */
const ID_HEADINGS = [ID, 'key', 'name', 'item', 'good', 'item name', 'item id'];
const LONGEST_HEADING = 200;
const TOTAL = /^((grand |sub)?totals?|sum|average):?$/i;

export const headingKey = (heading: string): string =>
  bareHeading(heading)
    .toLowerCase()
    .replace(/[\s_]+/g, ' ');

class Table {
  readonly problems: Problem[] = [];
  readonly entries: Record<string, unknown> = {};
  private readonly source: TableSource;
  private readonly sheet: Sheet;
  private readonly settings: (Setting | undefined)[];
  private readonly idColumn: number;
  private readonly rowsById = new Map<string, SheetRow>();

  constructor(source: TableSource, sheet: Sheet, meaningOf: (heading: string) => string | null) {
    this.source = source;
    this.sheet = sheet;
    const meanings = sheet.headings.cells.map(meaningOf);
    const keys = meanings.map((meaning) => headingKey(meaning ?? ''));
    this.settings = meanings.map((meaning) => (meaning ? settingFor(source.schema, meaning) : undefined));
    const named = ID_HEADINGS.map((key) => keys.indexOf(key)).find((index) => index >= 0);
    this.idColumn =
      named ?? this.settings.findIndex((setting, i) => !setting && meanings[i] !== null && this.isFilled(i));
    if (this.idColumn < 0) {
      throw fileError('bad-world', source.file, 'No column holds the ids. Head one "id".', sheet.headings.line);
    }
    if (named === undefined)
      source.onNote(
        `The ids were taken from ${this.columnName(this.idColumn)}. To settle it, map a heading to id in \`columns\`.`,
      );
    // Beside a column of ids, a name is what players see.
    const name = keys.indexOf('name');
    if (name >= 0 && name !== this.idColumn && !keys.includes('label'))
      this.settings[name] ??= settingFor(source.schema, 'label');
    for (const [i, meaning] of meanings.entries())
      if (meaning !== null && i !== this.idColumn) this.checkColumn(i, meaning);
  }

  private isFilled(column: number): boolean {
    return this.sheet.rows.some(({ cells }) => cells[column]);
  }

  private columnName(column: number): string {
    const heading = this.sheet.headings.cells[column];
    return `column ${columnLetters(column)}${heading ? ` (${JSON.stringify(heading)})` : ''}`;
  }

  private columnOf(path: Problem['path']): number {
    return this.settings.findIndex((setting) => setting?.path.every((key, i) => i >= path.length || key === path[i]));
  }

  private at({ row, line }: SheetRow, column: number, { path, message }: Problem): Problem {
    const where = `See row ${row}, ${this.columnName(column)}.`;
    return { file: this.source.file, line, column: column + 1, path, message: `${message} ${where}` };
  }

  private complain(row: SheetRow, column: number, message: string, path: Problem['path'] = []): void {
    this.problems.push(this.at(row, column, { path, message }));
  }

  /** A designer's sheet has columns of its own, so one that is no setting is a problem only if it looks misspelled. */
  private checkColumn(column: number, meaning: string): void {
    const { headings } = this.sheet;
    const setting = this.settings[column];
    const first = setting ? this.columnOf(setting.path) : column;
    if (first < column) this.complain(headings, column, `This sets what ${this.columnName(first)} does. Keep one.`);
    if (setting || !this.isFilled(column)) return;
    const unused = settingNames(this.source.schema).filter((name) => this.columnOf(name.split('.')) < 0);
    const likely = meaning.length > 3 ? likelyWord(meaning, unused) : undefined;
    if (likely) {
      this.complain(
        headings,
        column,
        `"${meaning}" is not a setting. Did you mean "${likely}"? If not, map it to null in \`columns\`.`,
      );
    } else {
      this.source.onNote(
        `The ${this.columnName(column)} is no setting, and was passed over. Map it to a setting, or to null, in \`columns\`.`,
      );
    }
  }

  readRows(): void {
    const { headings, rows } = this.sheet;
    const columns = this.settings.flatMap((setting, i) =>
      setting ? [[setting.schema, rows.map(({ cells }) => cells[i] ?? '')] as const] : [],
    );
    const style = numberStyleOf(columns, this.sheet.separator);
    const filledIn = ({ cells }: SheetRow): string[] => cells.filter(Boolean);
    const lastFull = rows.findLastIndex((row) => filledIn(row).length > 1);
    const end = rows.findIndex((row, i) => i > lastFull && filledIn(row).length === 0);
    for (const [i, row] of rows.entries()) {
      const [first] = filledIn(row);
      const isRemark = filledIn(row).length === 1 && (/^(#|\/\/|```)/.test(first) || (end >= 0 && i > end));
      if (first === undefined || filledIn(row).join() === filledIn(headings).join()) continue;
      const isUnits = i === 0 && !row.cells[this.idColumn] && !/\d/.test(row.cells.join());
      if (isRemark || isUnits || (i === lastFull && TOTAL.test(first))) {
        this.source.onNote(
          `Row ${row.row}, ${JSON.stringify(first.slice(0, 40))}, was taken for units, a remark or a total, and skipped.`,
        );
      } else this.readRow(row, style);
    }
  }

  private readRow(row: SheetRow, style: NumberStyle): void {
    const { section } = this.source;
    const { cells } = row;
    const id = cells[this.idColumn] ?? '';
    const [earlier, last] = [this.rowsById.get(id), cells.findLastIndex(Boolean)];
    if (last >= this.sheet.headings.cells.length) {
      this.complain(
        row,
        last,
        `This row has more cells than there are headings. A value with "${this.sheet.separator}" in it needs quotes.`,
      );
    } else if (id === '') this.complain(row, this.idColumn, 'This row has no id.');
    else if (earlier) this.complain(row, this.idColumn, `is given twice, first in row ${earlier.row}.`, [section, id]);
    else {
      const entry = {};
      for (const [column, setting] of this.settings.entries()) {
        if (!setting || !cells[column]) continue;
        const value = cellValue(setting.schema, cells[column], style);
        if (value instanceof CellFault) this.complain(row, column, value.message, [section, id, ...setting.path]);
        else setPath(entry, setting.path, value);
      }
      this.rowsById.set(id, row);
      setOwn(this.entries, id, entry);
    }
  }

  /** Points a problem with an entry at its cell, which may be blank, or else at its id. */
  pinpoint(problem: Problem): Problem {
    const [, id, ...rest] = problem.path;
    const isSame = (other: string): boolean => other.toLowerCase() === `${id}`.toLowerCase();
    const row = this.rowsById.get(`${id}`) ?? this.rowsById.get([...this.rowsById.keys()].find(isSame) ?? '');
    if (!row) return { ...problem, file: this.source.file };
    const column = rest.length > 0 ? this.columnOf(rest) : -1;
    const advice = rest.length > 0 && column < 0 ? ' No column gives it: add one, or map one to it in `columns`.' : '';
    return this.at(row, column < 0 ? this.idColumn : column, { ...problem, message: problem.message + advice });
  }
}

function setPath(group: Record<string, unknown>, [key, ...rest]: readonly string[], value: unknown): void {
  if (rest.length > 0 && !isRecord(getOwn(group, key))) setOwn(group, key, {});
  if (rest.length > 0) setPath(group[key] as Record<string, unknown>, rest, value);
  else setOwn(group, key, value);
}

/** The file as a layer of a world that has only this section, and the headings that it had. */
export function readTable(source: TableSource): { layer: Layer; headings: readonly string[] } {
  const { file, text, section, schema, columns } = source;
  const mapped = new Map(Object.entries(columns).map(([heading, meaning]) => [headingKey(heading), meaning]));
  const meaningOf = (heading: string): string | null => {
    const meaning = Object.hasOwn(columns, heading) ? columns[heading] : mapped.get(headingKey(heading));
    return meaning === undefined ? bareHeading(heading) : meaning;
  };
  const isKnown = (meaning: string | null): boolean =>
    Boolean(meaning && (ID_HEADINGS.includes(headingKey(meaning)) || settingFor(schema, meaning)));
  const scoreOf = (cells: readonly string[]): number =>
    cells.filter(Boolean).length < 2
      ? 0
      : new Set(
          cells
            .filter((cell) => cell.length < LONGEST_HEADING)
            .map(meaningOf)
            .filter(isKnown),
        ).size;
  const sheet = readSheet(text, file, scoreOf);
  if (!sheet) {
    const example = [ID, ...settingNames(schema, 1)].join(', ');
    throw fileError(
      'bad-world',
      file,
      `No row of headings was found. It needs some of: ${example}. Map other headings in \`columns\`.`,
      1,
    );
  }
  const table = new Table(source, sheet, meaningOf);
  table.readRows();
  if (table.problems.length > 0) throw new DenizenError('bad-world', table.problems);
  const value = { [section]: table.entries };
  const layer = { file, text, value, spots: new WeakMap(), pinpoint: (problem: Problem) => table.pinpoint(problem) };
  return { layer, headings: sheet.headings.cells };
}
