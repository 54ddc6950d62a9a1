import { expect, it } from 'vitest';
import { createBattle } from '../../index.js';

function battleOf(weights, units) {
  const world = { denizen: 1, kind: 'battle', map: { rows: Array(3).fill('.'.repeat(16)) }, teams: ['red', 'blue'] };
  return createBattle({ ...world, brains: { tuned: { fight: weights } }, units }, { seed: 1 });
}

const soldier = { hp: 20, move: 3, attack: 6 };

it('a more patient unit waits longer before it walks into a guard’s reach', () => {
  function roundOfFirstBlow(weights) {
    const battle = battleOf(weights, {
      orc: { ...soldier, team: 'red', at: [0, 1], brain: 'tuned' },
      guard: { ...soldier, team: 'blue', at: [9, 1], brain: 'guard', move: 4, attack: 9 },
    });
    const rounds = [];
    battle.on('strike', ({ round }) => rounds.push(round));
    battle.playRounds(30);
    return rounds[0];
  }
  const [rash, usual, patient] = [{ patience: 0 }, {}, { patience: 12 }].map(roundOfFirstBlow);
  expect(rash).toBeLessThan(usual);
  expect(patient).toBeGreaterThan(usual);
  expect(roundOfFirstBlow({ patience: 4 })).toBe(usual);
});

it('an archer runs ahead of the front line only if it gives formation no weight', () => {
  function columnReached(weights) {
    const battle = battleOf(weights, {
      archer: { ...soldier, team: 'red', at: [0, 0], brain: 'tuned', move: 5, range: [2, 3] },
      knight: { ...soldier, team: 'red', at: [0, 1], brain: 'tuned', move: 2 },
      guard: { ...soldier, team: 'blue', at: [15, 1], brain: 'guard' },
    });
    battle.playPhase();
    return battle.view().units.find(({ id }) => id === 'archer').at.x;
  }
  expect(columnReached({ formation: 0 })).toBeGreaterThan(columnReached({}));
});
