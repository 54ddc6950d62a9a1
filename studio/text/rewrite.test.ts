import { sources } from 'denizen/worlds';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseDocument, visit } from 'yaml';
import { readUnchecked } from '#kinds/unchecked';
import { rewrite } from './rewrite.js';
import { isGroup, valueAt, withKeyRenamed, withSwap, withValue } from './values.js';

const read = (text) => readUnchecked('mine', { read: () => text, builtIn: sources });

async function edited(text, path, change) {
  const world = await read(text);
  const value = typeof change === 'function' ? change(valueAt(world.merged, path)) : change;
  const wanted = withValue(world.merged, path, value);
  const result = rewrite(text, world, wanted);
  expect((await read(result)).merged).toEqual(wanted);
  return result;
}

it.each([
  ['a number, beside its comment', 'money:\n  rent: 5 # dear\n', ['money', 'rent'], 7, 'money:\n  rent: 7 # dear\n'],
  ['an inherited number', '', ['shops', 'left', 'margin'], 7, '\nshops:\n  left: { margin: 7 }\n'],
  ['an inherited entry, removed', '', ['shoppers', 'blab-1'], undefined, 'shoppers: { blab-1: null }\n'],
  ['an inherited list', '', ['squares', 0, 1], 9, 'squares: [[14, 9]]\n'],
  ['a key in other letter case', 'Money: { Rent: "5" }\n', ['money', 'rent'], 7, 'Money: { Rent: 7 }\n'],
  ['an empty section', 'fading: # on\n', ['fading', 'most'], 2, 'fading: { most: 2 } # on\n'],
  ['text that looks like more', 'title: A\n', ['title'], 'a: #1\nb', 'title: "a: #1\\nb"\n'],
  [
    'one use of an anchor',
    'shops:\n  left: &a { cash: 1 }\n  right: *a\n',
    ['shops', 'right', 'cash'],
    2,
    'shops:\n  left: &a { cash: 1 }\n  right: { cash: 2 }\n',
  ],
  [
    'the place of an anchor that is removed',
    'squares:\n  - &a [1, 1]\n  - [2, 2]\nhomes: [*a, *a]\n',
    ['squares', 0],
    undefined,
    'squares:\n  - [2, 2]\nhomes: [&a [1, 1], *a]\n',
  ],
  [
    'the order of a list',
    'squares:\n  - [1, 1] # well\n  - [2, 2] # inn\n',
    ['squares'],
    (list) => withSwap(list, 0),
    'squares:\n  - [2, 2] # inn\n  - [1, 1] # well\n',
  ],
  [
    'a name',
    'goods:\n  # Ripe.\n  figs:\n    price: 1 # each\n',
    ['goods'],
    (goods) => withKeyRenamed(goods, 'figs', 'dates'),
    'goods:\n  # Ripe.\n  dates:\n    price: 1 # each\n',
  ],
])('changes %s', async (_, before, path, value, after) => {
  expect(await edited(`extends: classic\n${before}`, path, value)).toBe(`extends: classic\n${after}`);
});

it('adds to a section that was removed, without bringing the rest of it back', async () => {
  expect(await edited('extends: classic\nshoppers: null\n', ['shoppers', 'ada'], { personality: 'rude' })).toContain(
    'blab-1: null',
  );
});

it('lets a change under an anchor reach its aliases', async () => {
  const text = 'extends: classic\nsquares: [&a [1, 1]]\nhomes: [*a]\n';
  const world = await read(text);
  expect(rewrite(text, world, withValue(world.merged, ['squares', 0, 0], 2))).toBe(text.replace('[1,', '[2,'));
});

it('keeps JSON as JSON, with its comments', async () => {
  const text = '{\n  // Mine.\n  "extends": "classic",\n  "money": { "rent": 5 }\n}\n';
  expect(await edited(text, ['money', 'rent'], 6)).toBe(text.replace('5', '6'));
  expect(await edited(text, ['shops', 'left', 'at'], [8, 4])).toContain('// Mine.');
});

it('refuses a text that it could only guess at', async () => {
  await expect(edited('extends: classic\nmoney:\n\trent: 5\n', ['title'], 'A')).rejects.toThrow('line 3');
});

/** The lines of `before` that are not in `after`, counted from 0. */
function changedLines(before, after) {
  const [a, b] = [before.split('\n'), after.split('\n')];
  let [head, tail] = [0, 0];
  while (head < a.length && a[head] === b[head]) head++;
  while (head + tail < Math.min(a.length, b.length) && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  return [...a.keys()].slice(head, a.length - tail);
}

/** The lines on which a path is written, or else its nearest ancestor. They are found by the library, not the editor. */
function linesOf(text, path) {
  const document = parseDocument(text);
  const depth = [...path.keys()].findLast((i) => document.hasIn(path.slice(0, i + 1)));
  if (depth === undefined) return [];
  const [holder, node] = [depth, depth + 1].map((length) => document.getIn(path.slice(0, length), true));
  const key = holder.items.find((pair) => pair.value === node)?.key ?? node;
  const lineAt = (offset) => text.slice(0, offset).split('\n').length - 1;
  // An entry in brackets shares its comma with a neighbor, which may be on another line.
  const slack = holder.flow && lineAt(holder.range[0]) < lineAt(holder.range[1]) ? 1 : 0;
  return [lineAt(key.range[0]) - slack, lineAt(node.range[1] - 1) + slack];
}

function withoutAliases(text) {
  const document = parseDocument(text);
  const aliases = [];
  visit(document, { Alias: (_, node) => void aliases.unshift([...node.range, node.resolve(document).toJSON()]) });
  return aliases.reduce(
    (done, [from, to, , value]) => done.slice(0, from) + JSON.stringify(value) + done.slice(to),
    text,
  );
}

function* pathsIn(value, path = []) {
  if (path.length > 0) yield path;
  if (typeof value !== 'object' || value === null) return;
  for (const [key, entry] of Object.entries(value)) yield* pathsIn(entry, [...path, Array.isArray(value) ? +key : key]);
}

it('changes only the lines that an edit concerns, in every built-in world', async () => {
  const worlds = await Promise.all(
    Object.values(sources).map(async (source) => {
      // Anchors tie one line to another, and have cases of their own above.
      const text = withoutAliases(source);
      const { merged } = await read(text);
      const paths = [...pathsIn(merged)].filter(([key]) => !['kind', 'extends', 'denizen'].includes(key));
      return { text, merged, paths };
    }),
  );
  const word = fc.constantFrom('new', 'a: b', '#', 'true', "it's, [so]", 'été ', '- x');
  const fresh = fc.oneof(word, fc.array(word), fc.record({ a: fc.record({ b: word }), c: fc.array(word) }));
  const acts = fc.constantFrom('change', 'remove', 'add', 'swap');
  const property = fc.asyncProperty(fc.constantFrom(...worlds), fc.nat(), acts, fresh, async (world, n, act, extra) => {
    const path = world.paths[n % world.paths.length];
    const old = valueAt(world.merged, path);
    const like = (value) =>
      typeof value === 'number' ? value + 1 : typeof value === 'string' ? `${value}: #` : value === false || value;
    const change = () => {
      if (act === 'remove') return undefined;
      if (isGroup(old)) return { ...old, added: extra };
      if (!Array.isArray(old)) return like(old);
      return act === 'swap' && old.length > 1 ? withSwap(old, n % (old.length - 1)) : [...old, ...old.slice(0, 1)];
    };
    const result = await edited(world.text, path, change);
    const isLastEntry = act === 'remove' && Object.keys(valueAt(world.merged, path.slice(0, -1))).length === 1;
    const [first = 0, last = -1] = linesOf(world.text, isLastEntry ? path.slice(0, -1) : path);
    const concerned = (line) => line >= first && line <= last;
    // Taking one of two like lines away can be read as taking the other.
    const lines = world.text.split('\n');
    const strays = changedLines(world.text, result).filter((i) => !concerned(i) && lines[i] !== lines[first]);
    expect(strays.map((i) => lines[i])).toEqual([]);
    if (act !== 'remove') for (const [comment] of world.text.matchAll(/(^| )# .*/gm)) expect(result).toContain(comment);
  });
  await fc.assert(property, { numRuns: 100 });
});
