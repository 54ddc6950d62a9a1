import { describe, expect, it } from 'vitest';
import { loadWorld } from '../node/index.js';
import { createBattle } from './index.js';

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

describe.each(['skirmish', 'bridge', 'boss', 'fog'])('the built-in %s', (name) => {
  it('waits for its player, and is won by good play but not by careless play', async () => {
    const world = await loadWorld(name);
    const wins = (brain) =>
      SEEDS.filter((seed) => {
        const battle = createBattle(world, { seed });
        expect(battle.playNext()).toBeNull();
        battle.command({ type: 'control', team: 'blue', brain });
        battle.playRounds(25);
        return battle.summary().winner === 'blue';
      }).length;
    expect(wins('tactician')).toBeGreaterThanOrEqual(6);
    expect(wins('chaser')).toBeLessThanOrEqual(3);
  });
});

it('the built-in crypt is won by its tricks, and lost without them', async () => {
  const world = await loadWorld('crypt');
  const play = (brain) => {
    const battle = createBattle(world, { seed: 1 });
    const tricks = new Set();
    battle.on('*', (event) => tricks.add(event.pushed ? 'push' : (event.cause ?? event.type)));
    battle.command({ type: 'control', team: 'blue', brain });
    battle.playRounds(25);
    return [battle.summary().winner, [...tricks]];
  };
  expect(play('tactician')).toEqual(['blue', expect.arrayContaining(['push', 'terrain', 'cast', 'again', 'arrive'])]);
  expect(play('chaser')[0]).toBe('red');
});
