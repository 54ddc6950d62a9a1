// The limits on what a world holds. Those on files are tested beside their readers.
import { createMarket } from 'denizen/market';
import { createGrid } from 'denizen/nav';
import { loadWorld } from 'denizen/node';
import { createBattle } from 'denizen/tactics';
import { chase, city, valley } from 'denizen/worlds';
import { expect, it } from 'vitest';

const row = (width) => '.'.repeat(width);
function army(count) {
  const unit = (i) => ({ team: i % 2 ? 'red' : 'blue', at: [i % 101, Math.floor(i / 101)], hp: 1, move: 1, attack: 1 });
  const units = Object.fromEntries(Array.from({ length: count }, (_, i) => [`u${i}`, unit(i)]));
  return { ...chase, map: { rows: Array(101).fill(row(101)) }, units };
}
const many = (count, entry) => Object.fromEntries(Array.from({ length: count }, (_, i) => [`n${i}`, entry(i)]));
const wide = (width) => ({ ...chase, map: { rows: Array(5).fill(row(width)) } });

it.each([
  ['a grid', /4,?096/, () => createGrid({ width: 4097, height: 1 })],
  ['a map', /4,?096/, () => createBattle(wide(4097))],
  ['a map in a file', /4,?096/, () => loadWorld(wide(4097))],
  ['units', /10,?000/, () => createBattle(army(10_001))],
  ['shoppers', /250,?000/, () => createMarket({ ...city, population: { ...city.population, size: 250_001 } })],
  ['named and generated shoppers', /250,?000/, () => loadWorld('classic', { set: { 'population.size': 249_990 } })],
  ['classes', /classes.*10,?000/, () => createBattle({ ...chase, classes: many(10_001, () => ({})) })],
  ['chests', /chests.*10,?000/, () => createBattle({ ...chase, chests: many(10_001, () => ({ at: [1, 1] })) })],
  ['routines', /routines.*10,?000/, () => createMarket({ ...valley, routines: many(10_001, () => []) })],
])('refuses %s past the limit, and names it', async (_, limit, attempt) => {
  await expect((async () => attempt())()).rejects.toMatchObject({
    code: 'over-limit',
    message: expect.stringMatching(limit),
  });
});

const lineage = (depth) => many(depth + 1, (i) => (i < depth ? { class: `n${i + 1}` } : {}));
const setData = (length) => ({ type: 'setData', shopper: 'ada', data: { a: 'x'.repeat(length - '{"a":""}'.length) } });
const story = (length) => ({ type: 'addStory', text: 'x'.repeat(length), importance: 1 });

it.each([
  ['the classes that one inherits through', 32, (depth) => createBattle({ ...chase, classes: lineage(depth) })],
  ['the stories kept', 10_000, (keep) => createMarket({ ...valley, chronicle: { keep } })],
  ["a shopper's data", 65_536, (length) => createMarket(valley).command(setData(length))],
  ["a story's length", 2000, (length) => createMarket(valley).command(story(length))],
])('takes %s up to %i, and names that limit past it', (_, limit, attempt) => {
  attempt(limit);
  expect(() => attempt(limit + 1)).toThrow(new RegExp(String(limit).replace(/000$/, ',?000')));
});

it('accepts a world at each limit', async () => {
  expect(Object.keys(createBattle({ ...chase, classes: many(10_000, () => ({})) }).world.classes)).toHaveLength(10_000);
  expect(createBattle(wide(4096)).view().board.width).toBe(4096);
  expect(createBattle(army(10_000)).summary().units).toHaveLength(10_000);
  expect(await loadWorld('city', { set: { 'population.size': 249_900 } })).toMatchObject({
    population: { size: 249_900 },
  });
});
