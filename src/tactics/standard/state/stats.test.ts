import { expect, it } from 'vitest';
import { statsOf, withStatuses } from './stats.js';

const settings = { attack: 8, defense: 2, accuracy: 90, heal: 0, move: 4, range: [1, 1], area: 0 };
const status = (modifiers) => ({ effect: { damage: 0, ...modifiers }, shield: 0 });

it('adds up the modifiers of all statuses, and stops at 0', () => {
  const unit = withStatuses({ settings }, [status({ attack: 3, defense: -5 }), status({ attack: -1, move: 2 })]);
  expect(statsOf(unit)).toEqual({ ...settings, attack: 10, defense: 0, move: 6 });
  expect(unit.move).toBe(6);
  expect(statsOf(withStatuses(unit, []))).toEqual(settings);
});
