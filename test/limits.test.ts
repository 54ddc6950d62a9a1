// The limits on what a world holds. Those on files are tested beside their readers.
import { createMarket } from 'denizen/market';
import { createGrid } from 'denizen/nav';
import { loadWorld } from 'denizen/node';
import { createBattle } from 'denizen/tactics';
import { chase, city } from 'denizen/worlds';
import { expect, it } from 'vitest';

const row = (width) => '.'.repeat(width);
function army(count) {
  const unit = (i) => ({ team: i % 2 ? 'red' : 'blue', at: [i % 101, Math.floor(i / 101)], hp: 1, move: 1, attack: 1 });
  const units = Object.fromEntries(Array.from({ length: count }, (_, i) => [`u${i}`, unit(i)]));
  return { ...chase, map: { rows: Array(101).fill(row(101)) }, units };
}
const wide = (width) => ({ ...chase, map: { rows: Array(5).fill(row(width)) } });

it.each([
  ['a grid', /4,?096/, () => createGrid({ width: 4097, height: 1 })],
  ['a map', /4,?096/, () => createBattle(wide(4097))],
  ['a map in a file', /4,?096/, () => loadWorld(wide(4097))],
  ['units', /10,?000/, () => createBattle(army(10_001))],
  ['shoppers', /250,?000/, () => createMarket({ ...city, population: { ...city.population, size: 250_001 } })],
  ['named and generated shoppers', /250,?000/, () => loadWorld('classic', { set: { 'population.size': 249_990 } })],
])('refuses %s past the limit, and names it', async (_, limit, attempt) => {
  await expect((async () => attempt())()).rejects.toMatchObject({
    code: 'over-limit',
    message: expect.stringMatching(limit),
  });
});

it('accepts a world at each limit', async () => {
  expect(createBattle(wide(4096)).view().board.width).toBe(4096);
  expect(createBattle(army(10_000)).summary().units).toHaveLength(10_000);
  expect(await loadWorld('city', { set: { 'population.size': 249_900 } })).toMatchObject({
    population: { size: 249_900 },
  });
});
