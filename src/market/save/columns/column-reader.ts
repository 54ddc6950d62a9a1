import * as z from 'zod/mini';
import { getOwn, isRecord } from '../../../core/data.js';
import type { Problem } from '../../../core/errors.js';
import { formatProblem } from '../../../core/errors.js';
import { LIMITS } from '../../../core/limits.js';
import { whole } from '../../../schema/fields.js';
import { damaged } from '../../schema/saved.js';
import { checkerFor } from './checker.js';
import type { ColumnSchema, Form } from './layout.js';
import { FORM, partsOf } from './layout.js';
import type { ValueColumn } from './value-column.js';
import { ValueReader } from './value-column.js';

const { values: VALUES, fields: FIELDS, tuple: TUPLE, list: LIST, maybe: MAYBE } = FORM;

/** No list in a row is longer. It keeps a damaged length from filling the memory. */
const LONGEST_LIST = 1_000_000;
const listLength = whole(0, LONGEST_LIST);
const presence = whole(0, 2);

/** Gives one checked value at a time, put together from its columns. */
export class ColumnReader {
  private readonly form: Form = VALUES;
  private readonly values: ValueReader | null = null;
  /** For a list or a value that may be missing: first the lengths or the `maybe`, and then the values. */
  private readonly parts: ColumnReader[] = [];
  private readonly keys: readonly string[] = [];
  private readonly blank: Readonly<Record<string, unknown>> = {};
  /** The one of null and undefined that needs no check. */
  private readonly absent: null | undefined;
  private readonly check: (value: unknown) => unknown;

  constructor(column: unknown, schema: ColumnSchema, path: Problem['path']) {
    const fail: (fault: string) => never = (fault) => damaged(formatProblem({ path, message: fault }));
    if (!isRecord(column) || path.length > LIMITS.nesting) fail('is no column.');
    const { fields, tuple, element, inner } = partsOf(schema);
    const { parts } = this;
    this.check = checkerFor(schema, path);
    this.absent = schema instanceof z.ZodMiniOptional ? undefined : null;
    if (Array.isArray(column.values)) {
      if (column.picks !== undefined && typeof column.picks !== 'string') fail('has picks that are not text.');
      this.values = new ValueReader(column as unknown as ValueColumn, this.check, fail);
    } else if (element && column.lengths) {
      this.form = LIST;
      parts.push(new ColumnReader(column.lengths, listLength, [...path, 'length']));
      parts.push(new ColumnReader(column.of, element, path));
    } else if (inner && column.maybe) {
      this.form = MAYBE;
      parts.push(new ColumnReader(column.maybe, presence, path), new ColumnReader(column.of, inner, path));
    } else if (tuple && Array.isArray(column.tuple) && column.tuple.length === tuple.length) {
      this.form = TUPLE;
      for (const [i, item] of column.tuple.entries()) parts.push(new ColumnReader(item, tuple[i], [...path, i]));
    } else if (fields && isRecord(column.fields)) {
      const saved = column.fields;
      this.form = FIELDS;
      // A column that the schema lacks belongs to a system that is now off.
      this.keys = Object.keys(fields).filter(
        (key) => Object.hasOwn(saved, key) || !(fields[key] instanceof z.ZodMiniOptional),
      );
      this.blank = Object.fromEntries(this.keys.map((key) => [key, null]));
      for (const key of this.keys) parts.push(new ColumnReader(getOwn(saved, key), fields[key], [...path, key]));
    } else fail('has columns of the wrong shape.');
  }

  next(): unknown {
    return this.values === null ? this.join() : this.values.next();
  }

  private join(): unknown {
    const { form, parts, keys } = this;
    if (form === MAYBE) {
      const state = parts[0].next();
      if (state === 2) return parts[1].next();
      const value = state === 0 ? undefined : null;
      return value === this.absent ? value : this.check(value);
    }
    if (form === FIELDS) {
      const row = { ...this.blank };
      for (let i = 0; i < keys.length; i++) row[keys[i]] = parts[i].next();
      return row;
    }
    return form === TUPLE ? this.nextTuple() : parts[1].nextList(parts[0].next() as number);
  }

  private nextTuple(): unknown[] {
    const { parts } = this;
    const items = new Array<unknown>(parts.length);
    for (let i = 0; i < parts.length; i++) items[i] = parts[i].next();
    return items;
  }

  private nextList(length: number): unknown[] {
    const { values } = this;
    const items = new Array<unknown>(length);
    if (values !== null) for (let i = 0; i < length; i++) items[i] = values.next();
    else if (this.form === TUPLE) for (let i = 0; i < length; i++) items[i] = this.nextTuple();
    else for (let i = 0; i < length; i++) items[i] = this.join();
    return items;
  }
}
