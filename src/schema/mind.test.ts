import fc from 'fast-check';
import { expect, it } from 'vitest';
import * as z from 'zod/mini';
import { formatProblem } from '../core/errors.js';
import { KINDS } from '../mind/compile/compile.js';
import { checkMind } from '../mind/index.js';
import { anyDefinition } from '../mind/nesting.fixture.js';
import { behaviors } from '../mind/puppet.fixture.js';
import { tryCheck } from './check.js';
import { mindSchema } from './mind.js';
import { alternatives, defOf } from './walk.js';

/** What only `checkMind` can know, since it is about meaning and not shape. */
const UNSOUND =
  /no state|never be|never used|no subtree|has no effect|cannot have both|changes no fact|both as a|both set|that differ|right of|never hold|(initial|states) is missing/;

const placesIn = (value) =>
  typeof value === 'object' ? Object.entries(value).flatMap(([key, entry]) => [[value, key], ...placesIn(entry)]) : [];

it('has the same kinds of node and the same settings as the checker', () => {
  const groups = alternatives(mindSchema).flatMap((option) =>
    defOf(option).shape ? [Object.keys(defOf(option).shape)] : [],
  );
  const expected = [...KINDS, ['do', { keys: [] }]].map(([keyword, { keys }]) => [keyword, ...keys, 'name']);
  expect(groups).toEqual(expected);
});

it('accepts every sound definition as it is', () => {
  fc.assert(
    fc.property(anyDefinition, (definition) => {
      expect(checkMind(behaviors, definition)).toEqual([]);
      expect(tryCheck(mindSchema, definition)).toEqual({ value: definition, problems: [] });
    }),
  );
});

it('agrees with the checker on what is out of shape', () => {
  const junk = fc.constantFrom(
    undefined,
    null,
    -1,
    0,
    0.5,
    2,
    true,
    '',
    'x',
    [],
    ['x'],
    [[0, 1]],
    {},
    { x: 1 },
    { x: 1, y: 2 },
    { atLeast: 1 },
  );
  let refused = 0;
  fc.assert(
    fc.property(anyDefinition, fc.nat(), junk, (definition, index, value) => {
      const holder = { root: structuredClone(definition) };
      const places = placesIn(holder);
      const [owner, key] = places[index % places.length];
      owner[key] = value;
      const { root } = JSON.parse(JSON.stringify(holder));
      const byChecker = checkMind({}, root, { allowUnknown: true }).map(formatProblem);
      if (tryCheck(mindSchema, root).problems.length > 0) {
        expect(byChecker).not.toEqual([]);
        refused++;
      } else expect(byChecker.filter((message) => !UNSOUND.test(message))).toEqual([]);
    }),
    { numRuns: 1000 },
  );
  expect(refused).toBeGreaterThan(250);
});

it('tells a fault against the kind of node that was meant', () => {
  const { problems } = tryCheck(mindSchema, { if: 'hurt', do: { sequence: ['flee'], reactiv: true } });
  expect(problems.map(formatProblem)).toEqual(['do.reactiv is not a setting. Did you mean "reactive"?']);
});

it('can be written as a JSON Schema', () => {
  expect(JSON.stringify(z.toJSONSchema(mindSchema))).toContain('Runs these in order');
});
