import { describe, expect, it } from 'vitest';
import { at, attack, battleFrom, hp, listen, move, use, viaJson, worldFrom } from '../battle.fixture.js';
import { createBattle, restoreBattle } from '../index.js';
import { cast, open } from './mechanics.fixture.js';

const player = { brain: 'player', move: 3, attack: 4 };
const act = (battle, unit, ...steps) => battle.apply({ unit, steps });
const legend = {
  D: { wall: true, opens: '.' },
  '^': { stepDamage: 4, spares: ['flying'] },
  '%': { damage: 3 },
  '+': { heal: 5 },
};

/** Each letter in the picture is a unit. `a` has the one ability, `trick`. */
function withTrick(picture, trick, { cast = {}, map = {}, ...more } = {}) {
  const units = Object.fromEntries(picture.match(/[a-cB-CE-H]/g).map((id) => [id, { brain: 'player', ...cast[id] }]));
  units.a = { ...player, abilities: ['trick'], ...cast.a };
  return battleFrom(picture, units, { abilities: { trick }, map: { legend, ...map }, ...more });
}

/** The board, with an x on each cell that a cast covers. */
function covered(battle, step) {
  const { cells } = battle.preview({ unit: 'a', steps: [step] })[0];
  const mark = (x, y) => (cells.some((cell) => cell.x === x && cell.y === y) ? 'x' : '.');
  return battle.world.map.rows.map((row, y) => [...row].map((_, x) => mark(x, y)).join('')).join(' ');
}

describe('an ability with a shape', () => {
  const field = '. . . . B\n. . . . .\n. a . . .\n. . . . .\n. . . . .';

  it.each([
    ['four', 'blast', [3, 2], '..... ...x. ..xxx ...x. .....'],
    ['four', 'line', [3, 2], '..... ..... ..xxx ..... .....'],
    ['four', 'cone', [2, 2], '..... ..xx. ..xxx ..xx. .....'],
    ['eight', 'line', [2, 1], '...x. ..x.. ..... ..... .....'],
    ['hex-odd-rows', 'line', [1, 1], '..x.. .x... ..... ..... .....'],
    ['hex-odd-rows', 'cone', [2, 2], '...x. ..xx. ..xxx ..xx. ...x.'],
  ])('covers its cells: %s, %s', (moves, shape, aim, cells) => {
    const battle = withTrick(field, { shape, range: [1, 3], area: shape === 'blast' ? 1 : 0 }, { map: { moves } });
    expect(covered(battle, cast('trick', ...aim))).toBe(cells);
  });

  it('strikes friend and foe up to a wall, and draws no counterstrike', () => {
    const battle = withTrick('a B b # C', { shape: 'line', attack: 5, range: [1, 4] }, { cast: { B: { attack: 9 } } });
    act(battle, 'a', cast('trick', 1, 0));
    expect(['a', 'B', 'b', 'C'].map((id) => hp(battle, id))).toEqual([20, 15, 15, 20]);
  });

  it.each([
    [cast('trick', 2, 1), 'cannot reach [2, 1]'],
    [cast('trick', 3, 0), 'cannot reach [3, 0]'],
    [cast('trick', 9, 0), 'off the board'],
    [use('trick', 'B'), 'aimed at a cell'],
  ])('is refused when aimed amiss: %j', (step, words) => {
    const battle = withTrick('a B . .\n. . . .', { shape: 'line', range: [1, 2] });
    expect(() => act(battle, 'a', step)).toThrow(words);
  });

  it('is aimed by a brain at the empty cell between two enemies, and feared by theirs', () => {
    const trick = { shape: 'blast', attack: 9, area: 1, range: [2, 2] };
    const battle = withTrick('. . B\na . .\n. . C', trick, { cast: { a: { brain: 'tactician', move: 0 } } });
    expect(battle.decide('a').steps).toEqual([cast('trick', 2, 1)]);
    expect(battle.threat('blue', 'B')[2]).toBe(9);
  });
});

describe('a push or a pull', () => {
  it.each([
    ['slides its full length', 'a B . . .', [3, 0], 20],
    ['ends at a wall, with a collision', 'a B . # .', [2, 0], 17],
    ['ends at a unit', 'a B C . .', [1, 0], 17],
    ['ends at the edge', 'a B', [1, 0], 17],
    ['springs traps', 'a B ^ ^ .', [3, 0], 12],
  ])('%s', (_, picture, cell, left) => {
    const battle = withTrick(picture, { push: 2, collision: 3 });
    act(battle, 'a', use('trick', 'B'));
    expect([at(battle, 'B'), hp(battle, 'B')]).toEqual([cell, left]);
  });

  it('moves a row of units front first, and no anchored one', () => {
    const trick = { shape: 'line', range: [1, 5], push: 1 };
    const battle = withTrick('a B C . E .', trick, { cast: { E: { anchored: true } } });
    act(battle, 'a', cast('trick', 1, 0));
    expect(['B', 'C', 'E'].map((id) => at(battle, id)[0])).toEqual([2, 3, 4]);
  });

  it('draws a unit up to its user, where it can strike back', () => {
    const battle = withTrick('a . . B', { pull: 5, range: [1, 3] }, { cast: { B: { attack: 2 } } });
    act(battle, 'a', use('trick', 'B'));
    expect([at(battle, 'B'), hp(battle, 'a')]).toEqual([[1, 0], 18]);
  });

  it('goes out from the middle of a blast', () => {
    const battle = withTrick('a . B . C .', { shape: 'blast', area: 1, range: [3, 3], push: 1 });
    act(battle, 'a', cast('trick', 3, 0));
    expect([at(battle, 'B')[0], at(battle, 'C')[0]]).toEqual([1, 5]);
  });
});

it('an effect changes attack, defense and movement while it lasts', () => {
  const effects = { bold: { rounds: 1, attack: 3, defense: 2, move: -5 } };
  const battle = withTrick('a b B', { on: 'ally', effect: 'bold' }, { effects, cast: { b: player, B: { attack: 5 } } });
  const stats = () => battle.view().units.find(({ id }) => id === 'b');
  act(battle, 'a', use('trick', 'b'));
  expect([stats(), battle.reach('b').cells.length]).toMatchObject([{ attack: 7, defense: 2, move: 0 }, 1]);
  act(battle, 'b', attack('B'));
  expect([hp(battle, 'B'), hp(battle, 'b')]).toEqual([13, 17]);
  for (let phase = 0; phase < 2; phase++) battle.command({ type: 'endPhase' });
  expect(stats()).toMatchObject({ attack: 4, defense: 0, move: 3 });
});

describe('acting again', () => {
  it('is for a teammate that has acted, and two dancers cannot go on forever', () => {
    const battle = withTrick('a b B', { on: 'ally', again: true }, { cast: { b: { abilities: ['trick'] } } });
    expect(() => act(battle, 'a', use('trick', 'b'))).toThrow('b is no teammate that has acted');
    act(battle, 'b');
    act(battle, 'a', use('trick', 'b'));
    act(battle, 'b', use('trick', 'a'));
    expect(restoreBattle(battle.save()).view().ready).toEqual(['a']);
    expect(() => act(battle, 'a', use('trick', 'b'))).toThrow('cooling down');
  });

  it('gives its own user a second move', () => {
    const battle = withTrick('a . . . . B', { on: 'self', again: true });
    act(battle, 'a', move([0, 0], [1, 0], [2, 0], [3, 0]), use('trick', 'a'));
    act(battle, 'a', move([3, 0], [4, 0]), attack('B'));
    expect([hp(battle, 'B'), battle.view().phase]).toEqual([16, 'blue']);
  });
});

describe('a summons', () => {
  const classes = { wolf: { hp: 8, move: 4, attack: 5 } };
  const start = (a = {}) => withTrick('# a . . . . . B', { summon: 'wolf' }, { classes, cast: { a } });

  it('brings a unit to a free cell, which acts next round and is saved', () => {
    const battle = start();
    expect(() => act(battle, 'a', cast('trick', 0, 0))).toThrow('no room for a wolf');
    act(battle, 'a', cast('trick', 2, 0));
    battle.command({ type: 'endPhase' });
    const restored = restoreBattle(viaJson(battle.save()));
    expect(restored.view().units.at(-1)).toMatchObject({ id: 'a-wolf-1', name: 'wolf', team: 'red', hp: 8 });
    expect(restored.playNext().steps.at(-1)).toEqual(attack('B'));
  });

  it('is used by a brain', () => {
    expect(start({ brain: 'tactician', move: 0 }).decide('a').steps).toEqual([cast('trick', 2, 0)]);
  });

  it('is refused to a team of 1,000', () => {
    const world = worldFrom(`a . B${' .'.repeat(999)}`, { a: { abilities: ['call'] }, B: {} }, { classes });
    for (let x = 3; x < 1002; x++) world.units[`w${x}`] = { class: 'wolf', team: 'red', at: [x, 0] };
    const battle = createBattle({ ...world, abilities: { call: { summon: 'wolf' } } });
    expect(() => act(battle, 'a', cast('call', 1, 0))).toThrow('1000 units, the limit');
  });
});

describe('terrain', () => {
  const start = (picture, a = {}) => battleFrom(picture, { a: { ...player, ...a }, B: {} }, { map: { legend } });
  const across = move([0, 0], [1, 0], [2, 0], [3, 0]);

  it.each([
    ['hurts as the phase ends', 'a . . % B', {}, 7],
    ['heals as the phase ends', 'a . . + B', {}, 15],
    ['hurts at each step', 'a ^ ^ . B', {}, 2],
    ['spares a movement class', 'a ^ ^ . B', { movement: 'flying' }, 10],
  ])('%s', (_, picture, a, left) => {
    const battle = start(picture, { hp: 10, maxHp: 20, ...a });
    act(battle, 'a', across);
    expect(hp(battle, 'a')).toBe(left);
  });

  it('fells a unit on its way, before its action', () => {
    const battle = start('a ^ . . B', { hp: 4 });
    act(battle, 'a', across, attack('B'));
    expect([at(battle, 'a'), hp(battle, 'B'), battle.summary().winner]).toEqual([[1, 0], 20, 'blue']);
  });

  it("is walked around, by a player's path and a brain's", () => {
    const picture = 'a ^ . B\n. . . #';
    const around = move([0, 0], [0, 1], [1, 1], [2, 1], [2, 0]);
    expect(start(picture, { move: 4 }).reach('a').pathTo({ x: 2, y: 0 }).cells).toEqual(around.path);
    expect(start(picture, { move: 4, brain: 'tactician' }).decide('a').steps).toEqual([around, attack('B')]);
  });
});

it('a zone of control ends a move, but does not hold a unit that starts in it', () => {
  const battle = battleFrom('a . . .\n# B # #', { a: player, B: {} }, { zoneOfControl: true });
  expect(battle.reach('a').cells).toHaveLength(2);
  expect(() => act(battle, 'a', move([0, 0], [1, 0], [2, 0]))).toThrow('must stop at [1, 0], beside B');
  act(battle, 'a', move([0, 0], [1, 0]));
  battle.playPhase();
  expect(battle.reach('a').cells).toHaveLength(4);
});

describe('doors and chests', () => {
  const more = { map: { legend }, effects: { bold: { rounds: 9, attack: 2 } } };

  it('open once, from beside them, for the teams that may', () => {
    const chests = { box: { at: [0, 0], heal: 5, effect: 'bold' }, theirs: { at: [1, 0], openedBy: ['blue'] } };
    const battle = battleFrom('. a b D B', { a: { ...player, maxHp: 30 }, b: player, B: {} }, { ...more, chests });
    expect(() => act(battle, 'a', open(3, 0))).toThrow('must stand beside');
    expect(() => act(battle, 'a', open(1, 0))).toThrow('red cannot open');
    act(battle, 'a', open(0, 0));
    expect(() => act(battle, 'b', open(0, 0))).toThrow('nothing to open');
    act(battle, 'b', open(3, 0));
    battle.playPhase();
    const restored = restoreBattle(viaJson(battle.save()));
    expect(restored.view()).toMatchObject({
      chests: [{ open: true }, { open: false }],
      units: [{}, { hp: 25, attack: 6 }, {}],
    });
    expect(restored.reach('b').costTo({ x: 3, y: 0 })).toBe(1);
  });

  it('are opened by a brain on its way to the enemy', () => {
    const chests = { box: { at: [0, 0], value: 1 } };
    const battle = battleFrom('. . a . D . . B', { a: { move: 2, attack: 9 }, B: {} }, { ...more, chests });
    battle.playRounds(12);
    expect(battle.view()).toMatchObject({ winner: 'red', chests: [{ open: true }] });
  });
});

describe('a script with a condition', () => {
  const start = (script) =>
    battleFrom('a . . B C', { a: player, B: {}, C: {} }, { script, chests: { box: { at: [1, 0] } } });
  const setHp = (unit, hp) => ({ type: 'setHp', unit, hp });

  it.each([
    [{ fallen: ['B'] }, setHp('B', 0)],
    [{ hurt: { unit: 'B', below: 0.5 } }, setHp('B', 9)],
    [{ left: { team: 'blue', atMost: 1 } }, setHp('C', 0)],
    [{ opened: 'box' }, { type: 'act', unit: 'a', steps: [open(1, 0)] }],
    [
      {
        reached: {
          team: 'red',
          cells: [
            [1, 0],
            [3, 0],
          ],
        },
      },
      { type: 'act', unit: 'a', steps: [move([0, 0], [1, 0])] },
    ],
  ])('fires once, as soon as it holds, saved or not: %j', (when, command) => {
    const battle = start({ cry: { when, say: 'Now!' } });
    const events = listen(battle);
    battle.command(setHp('B', 10));
    expect(events).toHaveLength(1);
    battle.command(command);
    const restored = restoreBattle(battle.save());
    const later = listen(restored);
    restored.command({ type: 'endPhase' });
    expect([...events, ...later].filter(({ type }) => type === 'say')).toHaveLength(1);
    expect(later.map(({ type }) => type)).not.toContain('say');
  });

  it('waits for its round, and comes before a rout', () => {
    const ghost = { team: 'blue', at: [3, 0], hp: 5, move: 0, attack: 0 };
    const battle = start({
      early: { round: 2, when: { fallen: ['B'] }, leave: ['a'] },
      rise: { when: { fallen: ['B', 'C'] }, arrive: { ghost } },
    });
    for (const id of ['B', 'C']) battle.command(setHp(id, 0));
    expect(battle.view()).toMatchObject({ winner: null, units: [{ id: 'a' }, { id: 'ghost' }] });
    battle.command({ type: 'endPhase' });
    battle.playPhase();
    expect(battle.summary().winner).toBe('blue');
  });
});

describe('a class', () => {
  const classes = { grunt: { team: 'blue', hp: 9, move: 2, attack: 3, defense: 1 }, chief: { class: 'grunt', hp: 15 } };
  const world = (more = {}) => {
    const base = worldFrom('a . .', { a: {} });
    return { ...base, classes, units: { ...base.units, B: { class: 'chief', at: [2, 0], attack: 6 } }, ...more };
  };

  it('gives what a unit leaves out, through its own class, and to a unit that the host adds', () => {
    const battle = createBattle(world());
    battle.command({ type: 'addUnit', unit: 'C', settings: { class: 'grunt', at: [1, 0] } });
    expect(restoreBattle(viaJson(battle.save())).view().units).toMatchObject([
      { id: 'B', team: 'blue', hp: 15, attack: 6, defense: 1 },
      { id: 'C', hp: 9, attack: 3 },
      {},
    ]);
  });

  it('has its mistake reported once, where it was made', () => {
    const grunt = { ...classes.grunt, defense: -1 };
    expect(() => createBattle(world({ classes: { ...classes, grunt } }))).toThrow(
      expect.objectContaining({ problems: [expect.objectContaining({ path: ['classes', 'grunt', 'defense'] })] }),
    );
    expect(() => createBattle(world({ classes: {} }))).toThrow(/^units.B.class is "chief"[^\n]*$/);
  });

  it.each([
    [{ classes: { chief: { class: 'chief' } } }, 'in a circle'],
    [{ classes: { chef: classes.grunt } }, 'Did you mean "chef"?'],
    [{ classes: { ...classes, imp: {} }, abilities: { x: { summon: 'imp' } } }, 'lacks hp, move, attack'],
    [{ abilities: { x: { summon: 'grunt', attack: 3 } } }, 'needs a free cell'],
    [{ abilities: { x: { again: true } } }, 'abilities.x.again needs'],
    [{ abilities: { x: { collision: 2 } } }, 'needs a "push"'],
    [{ abilities: { x: { push: 1, pull: 1 } } }, 'cannot go with'],
    [{ abilities: { x: { push: 65 } } }, '64'],
    [{ abilities: { x: { shape: 'line', area: 1 } } }, 'does nothing for a line'],
    [{ abilities: { x: { shape: 'cone' } }, graph: true }, 'a graph has none'],
    [{ abilities: { x: { shape: 'blast', on: 'self' } } }, 'cannot be self'],
    [{ map: { rows: ['...'], legend: { D: { opens: '.' } } } }, 'needs "wall: true"'],
    [{ map: { rows: ['...'], legend: { D: { wall: true, opens: '#' } } } }, 'no wall'],
    [{ map: { rows: ['...'], legend: { L: { spares: ['flying'] } } } }, 'spares needs'],
    [{ chests: { box: { at: [3, 0] } } }, 'outside the map'],
    [{ script: { s: { say: 'Hi' } } }, 'unless the script has a "when"'],
    [{ script: { s: { when: {} } } }, 'must hold a condition'],
    [{ script: { s: { when: { fallen: ['Z'] } } } }, 'no unit'],
  ])('or any other setting that could not work is refused: %j', (more, words) => {
    expect(() => createBattle(world(more))).toThrow(words);
  });
});
