import { BRAINS } from 'denizen/tactics';
import { describe, expect, it } from 'vitest';
import * as initiative from './initiative.js';
import * as triangle from './triangle.js';
import * as troupe from './troupe.js';

describe.each(Object.entries({ triangle, initiative }))('under the rules of the %s example', (_, { battle }) => {
  it('tacticians beat chasers at least 80% of the time', () => {
    let wins = 0;
    for (let seed = 1; seed <= 20; seed++) {
      wins += Number(battle(seed, { west: 'tactician', east: 'chaser' }) === 'west');
      wins += Number(battle(seed, { west: 'chaser', east: 'tactician' }) === 'east');
    }
    expect(wins).toBeGreaterThanOrEqual(32);
  });

  it('cowards, who may outrun the end of the battle, play by the rules too', () => {
    expect(() => battle(1, { west: 'coward', east: 'tactician' })).not.toThrow();
  });

  it.each(Object.keys(BRAINS).filter((brain) => brain !== 'player' && brain !== 'coward'))(
    'a %s fights to a finish',
    (brain) => {
      expect(battle(1, { west: brain, east: 'chaser' })).toMatch(/^(west|east)$/);
    },
  );
});

it('a troupe that may shove, rally and dance beats one that may not at least 70% of the time', () => {
  const kinds = new Set();
  let wins = 0;
  for (let seed = 1; seed <= 5; seed++)
    for (const team of ['west', 'east'])
      wins += Number(troupe.battle(seed, team, ({ steps }) => kinds.add(steps.at(-1)?.kind)) === team);
  expect(wins).toBeGreaterThanOrEqual(7);
  expect([...kinds]).toEqual(expect.arrayContaining(['shove', 'rally', 'dance']));
});
