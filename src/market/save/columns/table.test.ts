import fc from 'fast-check';
import { expect, it } from 'vitest';
import * as z from 'zod/mini';
import { whole } from '../../../schema/fields.js';
import { refusal } from '../../market.fixture.js';
import { readTable, tableOfRows, writeTable } from './table.js';

const schema = z.object({
  id: z.nullable(z.string()),
  pairs: z.array(z.tuple([z.int(), z.number()])),
  extra: z.optional(z.nullable(z.array(z.boolean()))),
});
const row = fc.record({
  id: fc.option(fc.constantFrom('a', '', '__proto__')),
  pairs: fc.array(fc.tuple(fc.integer({ min: -3, max: 3000 }), fc.double({ min: 0.1, max: 9, noNaN: true })), {
    maxLength: 60,
    size: 'max',
  }),
  extra: fc.oneof(fc.constant(undefined), fc.constant(null), fc.array(fc.boolean())),
});
const stored = (rows) => JSON.parse(JSON.stringify(writeTable(schema, rows, (each) => each)));
const read = (table) => [...readTable(schema, table, 'rows')];

it('rows come back from their columns as they were', () => {
  fc.assert(
    fc.property(
      fc.array(row, { maxLength: 150, size: 'max' }),
      (rows) => void expect(read(stored(rows))).toEqual(rows),
    ),
    { numRuns: 15 },
  );
});

it('whole rows in one column read the same', () => {
  const rows = [{ id: 'a', pairs: [[1, 0.5]] }];
  expect(read(tableOfRows(rows))).toEqual(rows);
});

it.each([
  [({ id }) => id.values.fill(7), 'rows.id'],
  [({ id }) => Object.assign(id, { picks: 'A' }), 'too few rows'],
  [({ id }) => Object.assign(id, { picks: 'A?' }), 'no digit'],
  [({ id }) => Object.assign(id, { picks: 'AZ' }), 'a value that it lacks'],
  [({ id }) => Object.assign(id, { picks: 'AggggggB' }), 'a value that it lacks'],
  [({ pairs }) => pairs.lengths.values.fill(1e9), 'rows.pairs.length'],
  [({ pairs }) => pairs.of.tuple.pop(), 'wrong shape'],
  [(fields) => Object.assign(fields, { id: null }), 'no column'],
])('names the damage to a column (%#)', (harm, words) => {
  const table = stored([0, 1].map(() => ({ id: 'a', pairs: [[1, 0.5]] })));
  harm(table.columns.fields);
  expect(() => read(table)).toThrow(refusal('bad-save', words));
});

it.each([0.5, 11, -1, '5', null])('refuses %s among whole numbers from 0 to 10 that have passed', (value) => {
  const rows = readTable(whole(0, 10), tableOfRows([0, 10, 5, value]), 'rows');
  expect(() => [...rows]).toThrow(refusal('bad-save', 'rows'));
});

it('reads back a column with more different values than a writer remembers', () => {
  const rows = Array.from({ length: 9000 }, (_, i) => ({ id: `id-${i % 2500}`, pairs: [[i % 3000, (i % 2600) / 7]] }));
  expect(JSON.stringify(read(stored(rows))) === JSON.stringify(rows)).toBe(true);
});
