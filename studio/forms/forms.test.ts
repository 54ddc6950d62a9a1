import { resolveWorld } from 'denizen/formats';
import { sources } from 'denizen/worlds';
import { expect, it } from 'vitest';
import { readUnchecked, strictJsonSchema } from '#kinds/unchecked';
import { pinsIn } from '../map-editor/pins.js';
import { rewrite } from '../text/rewrite.js';
import { childOf, choicesOf, formsAt, variantsOf } from '../text/schema.js';
import { renamed } from './names.js';
import { EMPTY_WORLDS, entryFor, starterFor } from './starters.js';

async function open(text) {
  const world = await readUnchecked('mine', { read: () => text, builtIn: sources });
  const load = (wanted) =>
    resolveWorld('mine', { read: () => rewrite(text, world, wanted), builtIn: sources, standalone: true });
  return { root: strictJsonSchema(world.format), settings: world.merged, load };
}

it.each(Object.keys(EMPTY_WORLDS))('has an empty %s that runs', async (kind) => {
  const { settings, load } = await open(EMPTY_WORLDS[kind]);
  expect((await load(settings)).kind).toBe(kind);
});

it.each(['town', 'boss'])('starts every section and entry of %s with all that its schema requires', async (name) => {
  const { root, settings, load } = await open(sources[name]);
  const faults = [];
  for (const [key, schema] of Object.entries(root.properties)) {
    const [variant] = variantsOf(schema, root);
    if (variant?.type !== 'object' || key === 'brains' || (variant.properties && settings[key])) continue;
    const value = variant.properties
      ? starterFor(schema, root, settings)
      : { ...settings[key], fresh: entryFor([key], childOf(variant, 'fresh'), root, settings) };
    await load({ ...settings, [key]: value }).catch(({ problems }) => faults.push(...problems));
  }
  expect(faults.filter(({ message }) => /^(is missing|is not a setting)/.test(message))).toEqual([]);
});

it.each([
  ['town', 'goods', 'food'],
  ['town', 'personalities', 'rude'],
  ['valley', 'places', 'green'],
  ['boss', 'teams', 'blue'],
  ['boss', 'effects', 'burning'],
  ['boss', 'brains', 'whelp'],
])('in %s, renames one of the %s wherever it is named', async (name, section, id) => {
  const { root, settings, load } = await open(sources[name]);
  const world = await load(renamed(root, settings, [section], id, 'renamed'));
  const names = Array.isArray(world[section]) ? world[section] : Object.keys(world[section]);
  expect([names.includes('renamed'), names.includes(id)]).toEqual([true, false]);
  expect(() => renamed(root, settings, [section], id, id)).toThrow('is taken');
});

it('offers a routine every place and shop, and home, and follows a shop that is renamed', async () => {
  const { root, settings, load } = await open('extends: valley\nroutines:\n  visitor: [{ from: 9, at: bakery }]\n');
  const choices = formsAt(root, ['routines', 'visitor', 0, 'at']).flatMap((form) => choicesOf(form, settings));
  expect(choices).toEqual([...Object.keys(settings.places), ...Object.keys(settings.shops), 'home']);
  const world = await load(renamed(root, settings, ['shops'], 'bakery', 'ovens'));
  expect(world.routines.visitor[0].at).toBe('ovens');
});

it('pins every cell, and no other pair of numbers', async () => {
  const { root, settings } = await open(sources.village);
  const names = pinsIn(root, settings).map(({ name }) => name);
  expect(names).toHaveLength(3 + 7 + 2);
  expect(names).toEqual(expect.arrayContaining(['The Forge', 'home 7', 'square 1']));
});
