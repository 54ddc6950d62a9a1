import { expect, it } from 'vitest';
import { createCommander } from '../../index.js';
import { Threat } from '../threat/threat.js';
import { Scratch } from './scratch.js';
import { BattleSnapshot } from './snapshot.js';

const rules = {
  board: () => ({ width: 8, height: 1 }),
  turn: () => ({ round: 1, ready: ['ann'] }),
  units: (units) => units,
  stepCost: () => 1,
  attack: () => ({ damage: 3 }),
};

const orcAt = (x, brain = 'tactician') => [
  { id: 'ann', team: 'us', at: { x: 0, y: 0 }, hp: 9, move: 2, brain },
  { id: 'orc', team: 'them', at: { x, y: 0 }, hp: 9, move: 2 },
];

it('refuses to answer once a later snapshot has taken its scratch memory', () => {
  const scratch = new Scratch(rules.board());
  const first = new BattleSnapshot(rules, orcAt(3), scratch, 'us');
  expect(first.occupantOf(3).id).toBe('orc');
  const second = new BattleSnapshot(rules, orcAt(5), scratch, 'us');
  expect(() => first.occupantOf(5)).toThrow('out of date');
  expect([second.occupantOf(3), second.occupantOf(5).id]).toEqual([undefined, 'orc']);
});

it('refuses a threat whose reach table a later one has taken', () => {
  const units = orcAt(3);
  const snapshot = new BattleSnapshot(rules, units, new Scratch(rules.board()), 'us');
  const first = new Threat(snapshot, units[0], 1);
  expect(first.on(units[0], 0)).toHaveLength(1);
  expect(new Threat(snapshot, units[0], 1).on(units[0], 0)).toHaveLength(1);
  expect(() => first.on(units[0], 0)).toThrow('reach table');
});

it('tells a game that keeps a turn past its call', () => {
  const turns = [];
  const commander = createCommander(rules, {
    brains: { keeper: { do: 'keep' } },
    actions: { keep: (turn) => void turns.push(turn) },
  });
  commander.decide(orcAt(3, 'keeper'));
  commander.decide(orcAt(7, 'keeper'));
  expect(() => turns[0].isThreatened()).toThrow(
    expect.objectContaining({ code: 'bad-argument', message: expect.stringContaining('Use a Turn only during') }),
  );
});

it('lets an action ask about another position in the middle of a decision', () => {
  const peek = (turn) => {
    commander.threat(orcAt(1), 'ann');
    turn.fight();
  };
  const commander = createCommander(rules, { seed: 1, brains: { curious: { do: 'peek' } }, actions: { peek } });
  const { steps } = commander.decide(orcAt(3, 'curious'));
  expect(steps.map(({ kind }) => kind)).toEqual(['move', 'attack']);
  expect(steps).toEqual(createCommander(rules, { seed: 1 }).decide(orcAt(3)).steps);
});
