import { describe, expect, it } from 'vitest';
import { at, attack, battleFrom, hp, listen, move, unit, use } from '../battle.fixture.js';

const player = { brain: 'player' };
const act = (battle, id, ...steps) => battle.apply({ unit: id, steps });
const legend = (entries) => ({ map: { legend: entries } });

describe('moving', () => {
  it('costs the cell entered, and √2 times that on a diagonal', () => {
    const battle = battleFrom(
      'a . B\n. m .',
      { a: { move: 9 }, B: {} },
      { map: { moves: 'eight', legend: { m: { cost: 2 } } } },
    );
    expect(battle.reach('a').costTo({ x: 1, y: 1 })).toBe(2 * Math.SQRT2);
  });

  it('does not cut the corner of a wall', () => {
    const battle = battleFrom('a # B\n. . .', { a: { move: 9 }, B: {} }, { map: { moves: 'eight' } });
    expect(battle.reach('a').costTo({ x: 1, y: 1 })).toBe(2);
  });

  it('passes allies but not enemies, and ends on a free cell', () => {
    const battle = battleFrom('a b . C .', { a: { move: 9 }, b: {}, C: {} });
    expect(battle.reach('a').cells).toEqual([
      { x: 0, y: 0 },
      { x: 2, y: 0 },
    ]);
  });

  it('charges a large unit for the dearest cell that it covers', () => {
    const battle = battleFrom('a . . B\n. . m .', { a: { size: 2, move: 9 }, B: {} }, legend({ m: { cost: 3 } }));
    expect(battle.reach('a').costTo({ x: 1, y: 0 })).toBe(3);
  });

  it('follows movement classes and how far a unit can climb', () => {
    const terrain = legend({ '~': { wall: true, costs: { flying: 1 } }, '^': { height: 2 } });
    const cells = (a) => battleFrom('a ~ ^ B', { a: { move: 9, ...a }, B: {} }, terrain).reach('a').cells.length;
    expect([{}, { movement: 'flying' }, { movement: 'flying', climb: 2 }].map(cells)).toEqual([1, 2, 3]);
  });

  it('on a graph follows only links, and counts range in them', () => {
    const links = [
      { from: [0, 0], to: [3, 0], cost: 2 },
      { from: [3, 0], to: [1, 0] },
    ];
    const battle = battleFrom('a B . .', { a: { move: 2, attack: 5 }, B: {} }, { graph: true, map: { links } });
    expect(battle.actions('a')).toEqual([]);
    battle.playPhase();
    expect([at(battle, 'a'), hp(battle, 'B')]).toEqual([[3, 0], 15]);
  });
});

describe('an attack', () => {
  it('does attack less defense and cover, and draws one counterstrike', () => {
    const cast = { a: { ...player, attack: 9, defense: 1 }, B: { attack: 4, defense: 2 } };
    const battle = battleFrom('a B', cast, legend({ '.': { cover: 1 } }));
    act(battle, 'a', attack('B'));
    expect([hp(battle, 'a'), hp(battle, 'B')]).toEqual([18, 14]);
  });

  it('draws none from out of range, or from the fallen', () => {
    const cast = { a: { ...player, attack: 5, range: [1, 2] }, b: { ...player, attack: 30 }, C: { attack: 9 } };
    const battle = battleFrom('a . C b', cast);
    act(battle, 'a', attack('C'));
    act(battle, 'b', attack('C'));
    expect(battle.summary()).toMatchObject({ winner: 'red', round: 1, units: [{ hp: 0 }, { hp: 20 }, { hp: 20 }] });
  });

  it('hits with accuracy less evade, as a counterstrike does', () => {
    const cast = {
      a: { brain: 'chaser', hp: 9999, attack: 1, accuracy: 80 },
      B: { hp: 9999, attack: 1, accuracy: 50 },
    };
    const battle = battleFrom('a B', cast, legend({ '.': { evade: 20 } }));
    battle.playRounds(1000);
    expect((9999 - hp(battle, 'B')) / 1000).toBeCloseTo(0.6, 1);
    expect((9999 - hp(battle, 'a')) / 1000).toBeCloseTo(0.3, 1);
  });

  it('passes walls unless the world sets lineOfSight', () => {
    const count = (more) => battleFrom('a # B', { a: { range: [2, 2] }, B: {} }, more).actions('a').length;
    expect([count({}), count({ lineOfSight: true })]).toEqual([1, 0]);
  });

  it('with an area strikes allies too, but not the attacker, and only the target strikes back', () => {
    const cast = {
      a: { ...player, attack: 5, area: 1 },
      c: player,
      B: { attack: 2, area: 1 },
      D: { attack: 7, range: [1, 2] },
      E: {},
    };
    const battle = battleFrom('a B D E\n. c . .', cast);
    act(battle, 'a', attack('B'));
    expect([...'aBcDE'].map((id) => hp(battle, id))).toEqual([18, 15, 15, 15, 20]);
  });

  it('counts range to the nearest cell of a large unit, and does more from above', () => {
    const battle = battleFrom(
      'B . . .\n. . a ^',
      { a: { ...player, attack: 5, move: 1, range: [2, 2] }, B: { size: 2 } },
      legend({ '^': { height: 1 } }),
    );
    act(battle, 'a', move([2, 1], [3, 1]), attack('B'));
    expect(hp(battle, 'B')).toBe(14);
  });
});

it('healing stops at maxHp', () => {
  const battle = battleFrom('a b C', { a: { ...player, heal: 9 }, b: { ...player, hp: 15, maxHp: 20 }, C: {} });
  act(battle, 'a', { kind: 'heal', target: 'b' });
  expect(hp(battle, 'b')).toBe(20);
});

describe('abilities', () => {
  const armed = (ability, effect, a = {}) =>
    battleFrom(
      'a B',
      { a: { ...player, abilities: ['it'], ...a }, B: { brain: 'chaser', attack: 3 } },
      {
        abilities: { it: { ...ability, ...(effect && { effect: 'after' }) } },
        effects: effect ? { after: effect } : {},
      },
    );
  /** Uses it whenever it can, and returns the rounds in which it could. */
  const rhythm = (battle) =>
    [1, 2, 3, 4, 5].filter(() => {
      const action = battle.actions('a').find(({ step }) => step.kind === 'ability');
      act(battle, 'a', ...(action ? [action.step] : []));
      battle.playPhase();
      return action;
    });

  it('wait for their cooldown, energy and uses', () => {
    expect(rhythm(armed({ cooldown: 2 }, null, { hp: 99 }))).toEqual([1, 4]);
    expect(rhythm(armed({ cost: 2 }, null, { hp: 99, energy: 3, regain: 1 }))).toEqual([1, 2, 4]);
    expect(rhythm(armed({ uses: 2 }, null, { hp: 99 }))).toEqual([1, 2]);
  });

  it('poison bites as each phase of its bearer ends, and wears off', () => {
    const battle = armed({}, { rounds: 2, damage: 4 });
    act(battle, 'a', use('it', 'B'));
    battle.command({ type: 'control', team: 'red', brain: 'idle' });
    battle.playRounds(4);
    expect(hp(battle, 'B')).toBe(12);
  });

  it('a stun costs a counterstrike and one turn', () => {
    const battle = armed({}, { rounds: 1, stun: true });
    act(battle, 'a', use('it', 'B'));
    expect(battle.view()).toMatchObject({ round: 2, phase: 'red', units: [{ effects: [] }, { hp: 20 }] });
    act(battle, 'a');
    battle.playPhase();
    expect(hp(battle, 'a')).toBe(17);
  });

  it('a shield absorbs damage until it breaks', () => {
    const battle = armed({ on: 'self' }, { rounds: 3, shield: 4 });
    const events = listen(battle);
    act(battle, 'a', use('it', 'a'));
    battle.playPhase();
    act(battle, 'a');
    battle.playPhase();
    expect(events.filter(({ kind }) => kind === 'attack')).toMatchObject([
      { absorbed: 3, hp: 20 },
      { absorbed: 1, hp: 18 },
    ]);
  });
});

describe('a battle ends', () => {
  const end = (picture, cast, more?) => {
    const battle = battleFrom(picture, cast, more);
    battle.playRounds(12);
    const { winner, ending, round } = battle.summary();
    return [winner, ending, round];
  };
  const objective = (goal) => ({ objectives: { goal } });

  it('when a leader falls', () => {
    expect(end('a B C', { a: { attack: 20 }, B: { leader: true }, C: {} })).toEqual(['red', 'leader', 1]);
  });

  it('with no winner when the last teams fall together', () => {
    const cast = { a: { brain: 'chaser', attack: 20, area: 1 }, B: {}, c: { leader: true } };
    expect(end('a B c', cast)).toEqual([null, 'draw', 1]);
  });

  it('when a cell is seized, or an escort arrives or falls', () => {
    const cells = [[0, 0]];
    expect(end('. . . . a B', { a: { move: 2 }, B: {} }, objective({ kind: 'seize', team: 'red', cells }))).toEqual([
      'red',
      'seize',
      2,
    ]);
    const escort = objective({ kind: 'escort', team: 'red', unit: 'a', cells });
    expect(end('. . . . . a b . B', { a: { move: 2 }, b: { move: 9 }, B: {} }, escort)).toEqual(['red', 'escort', 3]);
    expect(end('. b . a B', { a: {}, b: {}, B: { brain: 'chaser', attack: 20 } }, escort)).toEqual([
      'blue',
      'escort',
      1,
    ]);
  });

  it('when time runs out for the attacker, unless it gets in first', () => {
    const defend = objective({ kind: 'defend', team: 'blue', cells: [[0, 0]], rounds: 3 });
    expect(end('. . . . a B', { a: { move: 1 }, B: {} }, defend)).toEqual(['blue', 'defend', 3]);
    expect(end('. . . . a B', { a: { move: 2 }, B: {} }, defend)).toEqual(['red', 'seize', 2]);
    expect(end('a B', { a: {}, B: {} }, objective({ kind: 'survive', team: 'red', rounds: 4 }))).toEqual([
      'red',
      'survive',
      4,
    ]);
  });

  it('for allies together, whatever neutrals remain', () => {
    const cast = { a: {}, b: { team: 'green', attack: 20 }, C: {}, N: { team: 'deer' } };
    const more = { teams: ['red', 'green', 'blue', 'deer'], alliances: [['green', 'red']], neutral: ['deer'] };
    expect(end('a b C\n. N .', cast, more)).toEqual(['red', 'rout', 1]);
  });

  it('not while a wave is still to come', () => {
    const script = { wave: { round: 3, arrive: { D: { team: 'blue', at: [1, 0], hp: 1, move: 0, attack: 0 } } } };
    expect(end('a B', { a: { attack: 20 }, B: {} }, { script })).toEqual(['red', 'rout', 3]);
  });
});

it('a group sleeps until one of it could attack, or is hurt', () => {
  const sleeper = { brain: 'chaser', group: 'den', move: 1, attack: 1 };
  const battle = () =>
    battleFrom('a . . B . . C', { a: { ...player, move: 1, attack: 1, range: [1, 3] }, B: sleeper, C: sleeper });
  const after = (...steps) => {
    const played = battle();
    act(played, 'a', ...steps);
    played.playPhase();
    return at(played, 'C')[0];
  };
  expect([after(), after(move([0, 0], [1, 0])), after(attack('B'))]).toEqual([6, 5, 5]);
});

it('rounds pass even when everyone sleeps', () => {
  const battle = battleFrom('a . . B', { a: { group: 'one' }, B: { group: 'two' } });
  const { round } = battle.view();
  battle.playRounds(3);
  expect(battle.view().round).toBe(round + 3);
});

it('a script and a host can bring, remove and turn units, and change the ground under them', () => {
  const script = { twist: { round: 2, leave: ['C'], defect: { D: 'red' }, terrain: [{ at: [0, 0], to: '#' }] } };
  const battle = battleFrom('a . . B C D', { a: {}, B: {}, C: {}, D: {} }, { script });
  battle.playRounds(1);
  battle.command({ type: 'addUnit', unit: 'e', settings: { team: 'red', at: [1, 0], hp: 5, move: 0, attack: 0 } });
  expect([at(battle, 'a'), at(battle, 'e'), unit(battle, 'C').left, unit(battle, 'D').team]).toEqual([
    [1, 0],
    [2, 0],
    true,
    'red',
  ]);
  battle.command({ type: 'setTeam', unit: 'B', team: 'red' });
  expect(battle.summary().winner).toBe('red');
});
