import { worldJsonSchema } from 'denizen/formats';
import { chase, classic } from 'denizen/worlds';
import { expect, it } from 'vitest';
import { cursorContextIn } from './cursor-context.js';
import { suggestionsAt } from './suggestions.js';

/** `|` marks the cursor. */
function suggest(marked, world = classic) {
  const at = marked.indexOf('|');
  const place = cursorContextIn(marked.replace('|', ''), at, at);
  return place ? suggestionsAt(place, worldJsonSchema(world.kind), world) : [];
}
const labels = (marked, world) => suggest(marked, world).map(({ label }) => label);

it.each([
  ['a top-level key', 'denizen: 1\n|', 'shops'],
  ['the first key of a file', '|\nkind: market', 'denizen'],
  ['a key in a block', 'shops:\n  left:\n    cash: 5\n    |\n    open: true', 'margin'],
  ['a key in braces', 'shops:\n  left: { cash: 5, | }', 'margin'],
  ['a key in braces that are still open', 'shops:\n  left: { cash: 5, |', 'margin'],
  ['an inherited entry', 'extends: classic\nshops:\n  |', 'center'],
  ['a name that serves as a key', 'shoppers:\n  a:\n    items:\n      |', 'fridge'],
  ['a choice', 'shops:\n  left:\n    keeper: |', 'merchant'],
  ['a name defined elsewhere', 'shops:\n  left: { personality: | }', 'saver'],
  ['a name in a list', 'shopping:\n  order: [food, |]', 'washer'],
  ['an icon', 'goods:\n  food:\n    icon: |', 'cheese'],
  ['a switch', 'shops:\n  left:\n    open: |', 'false'],
])('suggests %s', (_, text, expected) => {
  expect(labels(text)).toContain(expected);
});

it("suggests a battle's teams, and its keys", () => {
  expect(labels('units:\n  X: { team: | }', chase)).toEqual(['red', 'blue']);
  expect(labels('units:\n  X:\n    |', chase)).toContain('attack');
});

it('leaves out the keys that are there already', () => {
  expect(labels('shops:\n  left:\n    cash: 5\n    |')).not.toContain('cash');
});

it('suggests nothing in a comment, or under a key that does not exist', () => {
  expect(labels('shops: # |')).toEqual([]);
  expect(labels('constructor:\n  |')).toEqual([]);
});

it("gives a setting's meaning and default", () => {
  const margin = suggest('shops:\n  left:\n    |').find(({ label }) => label === 'margin');
  expect(margin).toMatchObject({ usual: '20', description: expect.stringContaining('percentage') });
});
