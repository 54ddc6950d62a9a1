import { describe, expect, it } from 'vitest';
import { createCommander } from '../index.js';
import { cellsOf, find, gameFrom, gap, groundAt, play, rulesWith } from './host.fixture.js';

const sword = { move: 4, power: 5 };
/** Asks without `outcome`, so that scoring alone decides. */
const stepsOf = (rules, game, id?) =>
  createCommander({ ...rules, outcome: undefined }, { seed: 1 }).decide(game, id).steps;
const scoring = (rules) => createCommander({ ...rules, outcome: undefined }, { seed: 1 });

describe('actions', () => {
  it.each(['tactician', 'guard'])('a %s aims a blast at the empty cell between two enemies', (brain) => {
    const cellActions = (game, _unit, from) =>
      cellsOf(game, '.')
        .filter((at) => gap(at, from) <= 3)
        .map((at) => ({
          step: { kind: 'blast', at },
          impacts: game.units.filter((unit) => gap(unit.at, at) <= 1).map(({ id }) => ({ unit: id, damage: 6 })),
        }));
    const game = gameFrom('a . B . C', { a: { brain }, B: {}, C: {} });
    const { steps, why } = scoring(rulesWith({ cellActions })).decide(game);
    expect(steps).toEqual([{ kind: 'blast', at: { x: 3, y: 0 } }]);
    expect(why.headline).toContain('blast at [3, 0]');
  });

  it('summons when the summoned unit is worth more than a blow', () => {
    const kindFor = (summons) => {
      const cellActions = () => [{ step: { kind: 'summon' }, impacts: [], summons }];
      return stepsOf(rulesWith({ cellActions }), gameFrom('a B', { a: { power: 5 }, B: {} }))[0].kind;
    };
    expect([0.1, 1].map(kindFor)).toEqual(['attack', 'summon']);
  });

  it('takes a harmless action that the host prices', () => {
    const skills = { taunt: { offer: (_game, _unit, _from, { id }) => [{ unit: id, damage: 0 }] } };
    const terms = (_game, _unit, _at, step) => ({ pride: step?.kind === 'taunt' ? 9 : 1 });
    const game = gameFrom('a B', { a: { skill: 'taunt' }, B: {} });
    expect(stepsOf(rulesWith({ skills, terms }), game)).toEqual([{ kind: 'taunt', target: 'B' }]);
  });

  it('a chaser gives only steps that the host lists', () => {
    const actions = (_game, _unit, _from, { id }) =>
      id === 'C' ? [{ step: { kind: 'shoot', target: id }, impacts: [{ unit: id, damage: 6 }] }] : [];
    const game = gameFrom('B a C', { a: { brain: 'chaser' }, B: {}, C: {} });
    expect(stepsOf(rulesWith({ actions }), game)).toEqual([{ kind: 'shoot', target: 'C' }]);
  });

  it('a leader on guard lets a deadly bait go', () => {
    const cast = { a: { ...sword, brain: 'guard', leader: true }, B: {}, C: { power: 30, range: [1, 2] } };
    expect(stepsOf(rulesWith(), gameFrom('a . . . B C', cast)).map(({ kind }) => kind)).not.toContain('attack');
  });
});

describe('harm', () => {
  const trapped = (harm) =>
    rulesWith({
      stepHarm: (game, _unit, _from, to) => (groundAt(game, to) === '^' ? harm : 0),
      enter(game, unit) {
        if (groundAt(game, unit.at) === '^') unit.hp -= harm;
      },
    });
  const hpAfter = (rules, picture, rounds) => {
    const { game } = play(rules, gameFrom(picture, { a: sword, B: { hp: 5 } }), rounds, scoring(rules));
    return [find(game, 'a').hp, find(game, 'B').hp];
  };

  it('walks around a trap to the same cell', () => expect(hpAfter(trapped(3), 'a ^ . B\n. . . #', 1)).toEqual([20, 0]));

  it('crosses a small trap when there is no other way', () =>
    expect(hpAfter(trapped(8), 'a . . . . ^ . . . . . . B', 4)).toEqual([12, 0]));

  it('goes the long way around a deadly one', () =>
    expect(hpAfter(trapped(20), 'a . ^ . B\n. # # # .\n. # # # .\n. # # # .\n. . . . .', 4)).toEqual([20, 0]));

  it('attacks from beside the lava, and rests on a spring when hurt', () => {
    const rules = rulesWith({ cellHarm: (game, _unit, at) => ({ L: 4, S: -9 })[groundAt(game, at)] ?? 0 });
    const end = (picture, hp) =>
      stepsOf(rules, gameFrom(picture, { a: { ...sword, hp, maxHp: 20 }, B: {} }))[0].path.at(-1);
    expect(end('a L B\n. . .', 20)).toEqual({ x: 2, y: 1 });
    expect([20, 8].map((hp) => end('a S . . . . . . B', hp).x)).toEqual([4, 1]);
  });
});

describe('doors', () => {
  const rules = rulesWith({
    doors: (game) => cellsOf(game, '+'),
    cellActions: (game, _unit, from) =>
      cellsOf(game, '+').flatMap((at) =>
        gap(at, from) === 1 ? [{ step: { kind: 'open', at }, impacts: [], opens: [at] }] : [],
      ),
    skills: {
      open: {
        use(game, _unit, _target, { at }) {
          game.rows = game.rows.with(at.y, game.rows[at.y].with(at.x, '.'));
        },
      },
    },
  });

  it('opens the door on its way, and leaves the other shut', () => {
    const start = gameFrom('. + a . # B\n# # . . # .\n# # . . + .', { a: sword, B: { hp: 5 } });
    const { game } = play(rules, start, 2);
    expect([find(game, 'B').hp, cellsOf(game, '+')]).toEqual([0, [{ x: 1, y: 0 }]]);
  });
});

describe('side goals', () => {
  const chest = (more) =>
    rulesWith({ sideGoals: (game) => [{ id: 'chest', cells: cellsOf(game, '$'), value: 1, ...more }] });
  const xOf = (rules, game, id) => stepsOf(rules, game, id)[0]?.path?.at(-1).x ?? find(game, id).at.x;
  const field = gameFrom('$ . . . . . a b . . . . . . . . C', { a: sword, b: sword, C: {} });

  it('sends the nearest unit that can take one, and the others fight on', () => {
    expect(['a', 'b'].map((id) => xOf(chest(), field, id))).toEqual([2, 11]);
    expect(['a', 'b'].map((id) => xOf(chest({ units: ['b'] }), field, id))).toEqual([10, 3]);
  });

  it('passes one that is not worth the walk, or has no way to it', () => {
    expect(xOf(chest({ value: 0.05 }), field, 'a')).toBe(10);
    expect(xOf(chest(), gameFrom('$ # a . . . . . . C', { a: sword, C: {} }), 'a')).toBe(6);
  });

  it('does not die for one, whatever its value', () => {
    const game = (power) => gameFrom('C # $ . a . .', { a: sword, C: { power, range: [1, 2] } });
    expect([5, 25].map((power) => xOf(chest({ value: 50 }), game(power), 'a') === 2)).toEqual([true, false]);
  });

  it('uses the action that takes one', () => {
    const cellActions = (game, _unit, from) =>
      groundAt(game, from) === '$' ? [{ step: { kind: 'loot' }, impacts: [], takes: 'chest' }] : [];
    const game = gameFrom('$ . a . . . . . . C', { a: sword, C: {} });
    expect(stepsOf({ ...chest({ needsAction: true }), cellActions }, game).at(-1)).toEqual({ kind: 'loot' });
  });
});

it('in fog, no answer of the rules depends on an unseen unit', () => {
  const known = (game) => ({ ...game, units: game.units.filter(({ hidden }) => !hidden) });
  const rules = rulesWith({
    known,
    sees: () => true,
    units: (game, team) => (team ? known(game) : game).units.filter(({ hp }) => hp > 0),
    stepCost: ({ units }, unit, _from, to) =>
      units.some(({ team, at }) => team !== unit.team && gap(at, to) === 1) ? 2 : 1,
  });
  const decide = (cast) => {
    const { steps, why } = createCommander(rules, { seed: 1 }).decide(gameFrom('a . . . B\n. . H . .', cast));
    return { steps, why };
  };
  expect(decide({ a: sword, B: {}, H: { hidden: true } })).toEqual(decide({ a: sword, B: {} }));
});

it.each([
  [{ stepHarm: () => -1 }, 'stepHarm must return 0 or more'],
  [{ cellHarm: () => Number.NaN }, 'cellHarm must return a finite number'],
  [{ doors: () => [{ x: 9, y: 0 }] }, 'What doors returns must be a list of { x, y } on the board'],
  [{ cellActions: () => undefined }, 'cellActions must return a list'],
  [{ cellActions: () => [{ step: { kind: 'call' }, impacts: [], summons: -1 }] }, 'summons of -1'],
  [{ sideGoals: () => [{ id: 'chest', cells: [], value: Infinity }] }, 'The value of side goal chest'],
  [{ sideGoals: () => Array(1001).fill({ id: 'chest', cells: [], value: 1 }) }, 'The most is 1000'],
])('names a bad answer: %#', (slip, words) => {
  expect(() => stepsOf(rulesWith(slip), gameFrom('a . B', { a: sword, B: {} }))).toThrow(words);
});
