// Matches a spreadsheet's headings to the settings of an entry, and reads a cell as its setting's kind of value.
import { getOwn } from '../../core/data.js';
import { alternatives, containerFor, defOf, entrySchema, type Schema } from '../../schema/walk.js';
import { parseYaml } from '../yaml.js';

/** Where a column's values go in an entry. */
export interface Setting {
  readonly path: readonly string[];
  readonly schema: Schema;
}

/** What is wrong with a cell, as the end of a sentence about its setting. */
export class CellFault {
  readonly message: string;

  constructor(message: string) {
    this.message = message;
  }
}

const takes = (schema: Schema, type: string): boolean => alternatives(schema).some((each) => defOf(each).type === type);

/** A heading without the unit or the mark that people add: "Price (gold)" and "Price*" are both "Price". */
export const bareHeading = (heading: string): string => heading.replace(/\s*([([].*[)\]])?[\s:*?]*$/s, '').trim();

/** Letter case and the marks between words do not matter: "Want below" and "want.below" are one setting. */
export function settingFor(schema: Schema, heading: string): Setting | undefined {
  if (heading === '') return { path: [], schema };
  const container = containerFor(schema, {});
  if (!container) return takes(schema, 'unknown') ? { path: heading.split('.'), schema } : undefined;
  const def = defOf(container);
  const [first] = heading.split('.');
  for (const key of def.type === 'object' ? Object.keys(def.shape) : [first]) {
    const letters = [...key].map((letter) => letter.replace(/[^\p{L}\p{N}]/u, '\\$&')).join('[\\s_-]?');
    const [matched] = new RegExp(`^${letters}([\\s._-]+|$)`, 'i').exec(heading) ?? [];
    const inner = matched
      ? settingFor(entrySchema(container, key) as Schema, heading.slice(matched.length))
      : undefined;
    if (inner) return { ...inner, path: [key, ...inner.path] };
  }
  return undefined;
}

/** The dotted paths of an entry's settings, for suggesting one. */
export function settingNames(schema: Schema, depth = 2): string[] {
  const container = depth > 0 ? containerFor(schema, {}) : undefined;
  const def = container && defOf(container);
  if (def?.type !== 'object') return [];
  return Object.keys(def.shape).flatMap((key) => [
    key,
    ...settingNames(getOwn(def.shape, key) as Schema, depth - 1).map((inner) => `${key}.${inner}`),
  ]);
}

/** What one mark before three digits means in a file, for each mark that the file leaves no doubt about. */
export type NumberStyle = Readonly<Record<string, 'decimals' | 'thousands'>>;

const plainNumber = (cell: string): string =>
  cell
    .normalize('NFKC')
    .replace('−', '-')
    .replace(/\s*\p{Sc}\s*/u, '');

/** Numbers such as 2,5 show which mark is the decimal one. Without any, commas between cells show that a point is. */
export function numberStyleOf(
  columns: readonly (readonly [Schema, readonly string[]])[],
  separator: string,
): NumberStyle {
  const numbers = columns.flatMap(([schema, cells]) => (takes(schema, 'number') ? cells : []));
  const marks = new Set(numbers.flatMap((cell) => /\d([.,])(\d{1,2}|\d{4,})$/.exec(plainNumber(cell))?.[1] ?? []));
  if (marks.size !== 1) return separator === ',' ? { '.': 'decimals' } : {};
  return marks.has('.') ? { '.': 'decimals', ',': 'thousands' } : { '.': 'thousands', ',': 'decimals' };
}

/** A spreadsheet saves a number as it shows it: with a currency sign, thousands marked, or a decimal comma. */
function numberIn(cell: string, style: NumberStyle): number | string | CellFault {
  const text = plainNumber(cell);
  const [, mark] = /^[+-]?[1-9]\d{0,2}([.,])\d{3}$/.exec(text) ?? [];
  if (mark && style[mark] !== 'decimals') {
    const [whole, decimal] = [text.replace(mark, ''), `${text.replace(',', '.')}0`];
    return style[mark]
      ? Number(whole)
      : new CellFault(`is "${cell}", which could be thousands or a decimal. Write ${whole} or ${decimal}.`);
  }
  if (/^[+-]?\d*[.,]?\d+(e[+-]?\d+)?$/i.test(text)) return Number(text.replace(',', '.'));
  const [, whole, , decimals = '0'] =
    /^([+-]?[1-9]\d{0,2}([.,'’ ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/.exec(text) ?? [];
  return whole ? Number(`${whole.replace(/[^\d-]/g, '')}.${decimals}`) : cell;
}

/** Text that is none of the kinds that the setting takes is kept, for the world's checker to refuse. */
export function cellValue(schema: Schema | undefined, cell: string, style: NumberStyle, depth = 0): unknown {
  if (!schema) return cell;
  const list = containerFor(schema, []);
  if (/^\[.*\]$|^\{.*\}$/s.test(cell) && (list || containerFor(schema, {}) || takes(schema, 'unknown'))) {
    try {
      return parseYaml(cell, 'cell', 'bad-world').value;
    } catch {
      return new CellFault('begins like a list or a group in YAML, but is not a valid one.');
    }
  }
  if (takes(schema, 'unknown')) {
    if (/^(true|false)$/i.test(cell)) return cell.toLowerCase() === 'true';
    return /^-?(0|[1-9]\d{0,14})([.,]\d+)?$/.test(cell) ? numberIn(cell, style) : cell;
  }
  if (takes(schema, 'number')) {
    const number = numberIn(cell, style);
    if (typeof number !== 'string' || !list) return number;
  }
  if (takes(schema, 'boolean') && /^[01]$/.test(cell)) return cell === '1';
  if (!list || depth > 0 || (takes(schema, 'string') && !/[,;|\n]/.test(cell))) return cell;
  const items = cell
    .split(/[;|\n]/.test(cell) ? /[;|\n]|, / : ',')
    .map((item) => item.trim())
    .filter(Boolean);
  const values = items.map((item, i) => cellValue(entrySchema(list, i), item, style, depth + 1));
  return values.find((value) => value instanceof CellFault) ?? values;
}
