import { expect, it } from 'vitest';
import { at, battleFrom, hp, use, worldFrom } from '../../battle.fixture.js';
import { restoreBattle } from '../../index.js';

it('opens in a patched world, and reports what was added, dropped or reset', () => {
  const venom = { abilities: { sting: { effect: 'poison' } }, effects: { poison: { rounds: 3, damage: 1 } } };
  const battle = battleFrom(
    'a B . C d',
    { a: { brain: 'player', abilities: ['sting'] }, B: {}, C: {}, d: { brain: 'shy' } },
    { ...venom, brains: { shy: { initial: 'hiding', states: { hiding: { do: 'stay' } } } } },
  );
  battle.playNext();
  battle.apply({ unit: 'a', steps: [use('sting', 'B')] });
  const world = worldFrom(
    '# B a E d',
    { a: {}, B: { hp: 8 }, E: {}, d: { brain: 'shy' } },
    { brains: { shy: 'flee' } },
  );
  const patched = restoreBattle(battle.save(), { world });
  expect(patched.changes.map(({ change, what, id }) => `${change} ${what} ${id}`).sort()).toEqual([
    'added unit E',
    'dropped ability sting',
    'dropped effect poison',
    'dropped unit C',
    'reset cell a',
    'reset hp B',
    'reset mind d',
  ]);
  expect([at(patched, 'a'), hp(patched, 'B'), patched.view().phase]).toEqual([[2, 0], 8, 'blue']);
});

it("keeps a host's changes: units that it added, terrain, brains and difficulty", () => {
  const battle = battleFrom('a . . B', { a: {}, B: {} });
  battle.command({ type: 'control', team: 'red', brain: 'player' });
  battle.command({ type: 'addUnit', unit: 'c', settings: { team: 'red', at: [1, 0], hp: 5, move: 1, attack: 1 } });
  battle.command({ type: 'setTerrain', at: { x: 2, y: 0 }, to: '#' });
  battle.command({ type: 'setDifficulty', difficulty: 0.25 });
  expect(restoreBattle(battle.save()).view()).toEqual(battle.view());
  expect(battle.view()).toMatchObject({ difficulty: 0.25, units: [{}, {}, { id: 'c', brain: 'player' }] });
});
