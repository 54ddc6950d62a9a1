import type { Column, ColumnSchema, Form } from './layout.js';
import { FORM, partsOf } from './layout.js';
import { ValueWriter } from './value-column.js';

const { values: VALUES, fields: FIELDS, tuple: TUPLE, list: LIST, maybe: MAYBE } = FORM;

/** Gives a source's whole row, or has a getter for each field of that. */
export type Getters<Source, Row> =
  ((source: Source, row: number) => Row) | { readonly [Key in keyof Row]-?: Getters<Source, Row[Key]> };

/**
 * Takes one value at a time, and deals its parts to their columns. Its own column holds plain values, or the lengths of
 * lists, or whether each value is there.
 */
export class ColumnWriter extends ValueWriter {
  private readonly form: Form;
  private readonly keys: readonly string[];
  private readonly schemas: readonly ColumnSchema[];
  /** Made at the first value, so that a part that nobody has takes no room. */
  private readonly parts: ColumnWriter[] = [];

  constructor(schema: ColumnSchema) {
    super();
    const { fields, tuple, element, inner } = partsOf(schema);
    const part = element ?? inner;
    this.form = fields ? FIELDS : tuple ? TUPLE : element ? LIST : inner ? MAYBE : VALUES;
    this.keys = Object.keys(fields ?? {});
    this.schemas = part ? [part] : (tuple ?? Object.values(fields ?? {}));
    if (!part) this.makeParts();
  }

  /** Adds the rows from `first` up to `end`, a field at a time. */
  addRows<Source>(sources: readonly Source[], first: number, end: number, getters: Getters<Source, unknown>): void {
    if (typeof getters === 'function') for (let row = first; row < end; row++) this.add(getters(sources[row], row));
    else
      for (const [i, key] of this.keys.entries())
        this.parts[i].addRows(sources, first, end, (getters as Record<string, Getters<Source, unknown>>)[key]);
  }

  private add(value: unknown): void {
    if (this.form === VALUES) this.addValue(value);
    else this.split(value);
  }

  finish(): Column {
    const parts = this.parts.map((part) => part.finish());
    const [of = { values: [] }] = parts;
    if (this.form === FIELDS) return { fields: Object.fromEntries(this.keys.map((key, i) => [key, parts[i]])) };
    if (this.form === TUPLE) return { tuple: parts };
    if (this.form === LIST) return { lengths: this.finishValues(), of };
    return this.form === MAYBE ? { maybe: this.finishValues(), of } : this.finishValues();
  }

  private split(value: unknown): void {
    const { form, parts, keys } = this;
    if (form === TUPLE) this.addTuple(value as readonly unknown[]);
    else if (form === LIST) {
      const items = value as readonly unknown[];
      const { length } = items;
      this.addValue(length);
      if (length === 0) return;
      if (parts.length === 0) this.makeParts();
      const part = parts[0];
      if (part.form === VALUES) for (let i = 0; i < length; i++) part.addValue(items[i]);
      else if (part.form === TUPLE) part.addTuples(items as readonly unknown[][], length);
      else for (let i = 0; i < length; i++) part.split(items[i]);
    } else if (form === MAYBE) {
      this.addValue(value === undefined ? 0 : value === null ? 1 : 2);
      if (value === undefined || value === null) return;
      if (parts.length === 0) this.makeParts();
      parts[0].add(value);
    } else for (let i = 0; i < keys.length; i++) parts[i].add((value as Record<string, unknown>)[keys[i]]);
  }

  private addTuple(items: readonly unknown[]): void {
    const { parts } = this;
    for (let i = 0, { length } = items; i < parts.length; i++) parts[i].add(i < length ? items[i] : undefined);
  }

  /** Most of a save is lists of tuples. Those are taken a column at a time. */
  private addTuples(tuples: readonly (readonly unknown[])[], count: number): void {
    const { parts } = this;
    for (let column = 0; column < parts.length; column++) {
      const part = parts[column];
      for (let i = 0; i < count; i++) part.add(tuples[i][column]);
    }
  }

  private makeParts(): void {
    for (const schema of this.schemas) this.parts.push(new ColumnWriter(schema));
  }
}
