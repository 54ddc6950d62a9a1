import { expect, it } from 'vitest';
import { loadWorld } from '../../../node/index.js';
import { at, battleFrom, hp, listen } from '../../battle.fixture.js';
import { createBattle } from '../../index.js';

const chaser = { brain: 'chaser', move: 9, attack: 5 };
const after = (picture, cast, more?) => {
  const battle = battleFrom(picture, cast, more);
  battle.playPhase();
  return battle;
};

it("runs the paper's experiment: the first strike in round 7, and the win in round 9", async () => {
  const battle = createBattle(await loadWorld('chase'), { seed: 1 });
  battle.playRounds(6);
  expect([battle.summary().round, hp(battle, 'O')]).toEqual([6, 10]);
  expect(battle.explain('X').branch.map(({ label }) => label)).toContain('moving');
  battle.playRounds(1);
  expect([at(battle, 'X'), hp(battle, 'O')]).toEqual([[1, 0], 6]);
  expect(battle.explain('X').branch.map(({ label }) => label)).toContain('attacking');
  battle.playRounds(50);
  expect(battle.summary()).toMatchObject({ round: 9, winner: 'red' });
});

it('aims for the cheapest cell, not the nearest enemy', () => {
  const battle = after('B m a . . C', { a: chaser, B: {}, C: {} }, { map: { legend: { m: { cost: 3 } } } });
  expect(hp(battle, 'C')).toBe(15);
});

it('breaks ties by the lowest y, then x, and between targets by id', () => {
  expect(at(after('. . .\n. B .\n. . a', { a: chaser, B: {} }), 'a')).toEqual([2, 1]);
  expect(at(after('B . a . C', { a: chaser, B: {}, C: {} }), 'a')).toEqual([1, 0]);
  expect(hp(after('C a B', { a: chaser, B: {}, C: { hp: 1 } }), 'B')).toBe(15);
});

it('stops at the last free cell of its route, and acts in id order', () => {
  const battle = battleFrom('a . b . . . C', { a: { ...chaser, move: 2 }, b: { ...chaser, move: 1 }, C: {} });
  const events = listen(battle);
  battle.playPhase();
  expect(events.filter(({ type }) => type === 'move').map(({ unit, path }) => [unit, path.at(-1).x])).toEqual([
    ['a', 1],
    ['b', 3],
  ]);
});

it('backs away to its least range', () => {
  expect(at(after('. . a B', { a: { ...chaser, range: [2, 3] }, B: {} }), 'a')).toEqual([1, 0]);
});

it('gets as near as it can to an enemy that it cannot reach', () => {
  expect(at(after('a . . # .\n. . . # B', { a: chaser, B: {} }), 'a')).toEqual([2, 1]);
});

it('has no other judgment: it attacks for no damage, into its own death', () => {
  expect(hp(after('a B', { a: chaser, B: { defense: 9, attack: 30 } }), 'a')).toBe(0);
});
