import { describe, expect, it } from 'vitest';
import { formatWhy } from '../core/why.js';
import { createGrid } from '../nav/index.js';
import { at, attack, battleFrom, duel, hp, listen, move, use, viaJson, worldFrom } from './battle.fixture.js';
import { createBattle, restoreBattle } from './index.js';
import { checkBattleWorld } from './world.js';

const player = { brain: 'player', move: 2, attack: 5 };
const foe = { brain: 'chaser', move: 2, attack: 3 };
const refusal = (code, words) => expect.objectContaining({ code, message: expect.stringContaining(words) });

describe('a player', () => {
  const start = () => battleFrom('a . . B .\nb # . . C', { a: player, b: player, B: foe, C: foe });

  it('is waited for, and the phase passes when its last unit has acted', () => {
    const battle = start();
    battle.playRounds(5);
    expect([battle.playNext(), battle.think(), battle.summary().round]).toEqual([null, null, 0]);
    battle.apply({ unit: 'a', steps: [] });
    expect(battle.view()).toMatchObject({ phase: 'red', ready: ['b'] });
    battle.command({ type: 'endPhase' });
    expect(battle.playNext().unit).toBe('B');
    battle.playRounds(5);
    expect(battle.view()).toMatchObject({ round: 2, phase: 'red', ready: ['a', 'b'] });
  });

  it('can move, look, and then act', () => {
    const battle = start();
    battle.apply({ unit: 'a', steps: [move([0, 0], [1, 0], [2, 0])], partial: true });
    expect(() => battle.apply({ unit: 'a', steps: [move([2, 0], [1, 0])] })).toThrow('already moved');
    const [forecast] = battle.actions('a');
    expect(forecast).toEqual({
      step: attack('B'),
      impacts: [{ unit: 'B', damage: 5, chance: 1 }],
      counter: { damage: 3, chance: 1 },
    });
    battle.apply({ unit: 'a', steps: [forecast.step] });
    expect([hp(battle, 'a'), hp(battle, 'B')]).toEqual([17, 15]);
  });

  it('can hand its team to a brain, and take it back', () => {
    const battle = start();
    battle.command({ type: 'control', team: 'red', brain: 'chaser' });
    battle.playRounds(1);
    battle.command({ type: 'control', team: 'red', brain: null });
    expect([at(battle, 'a'), battle.playNext()]).toEqual([[2, 0], null]);
  });

  it.each([
    ['a', [move([0, 0], [1, 0], [2, 0], [2, 1])], 'can spend 2'],
    ['a', [move([0, 0], [2, 0])], 'cannot step'],
    ['a', [move([1, 0], [2, 0])], 'must begin at its cell'],
    ['a', [move()], 'must begin at its cell'],
    ['a', [move([0, 0], [-1, 0])], 'off the board'],
    ['a', [move([0, 0], [0, 1])], 'b is in the way'],
    ['b', [move([0, 1], [1, 1])], 'cannot step'],
    ['a', [move([0, 0], [1, 0]), attack('B')], 'out of range'],
    ['a', [attack('b')], 'no enemy'],
    ['a', [attack('constructor')], 'sees no unit'],
    ['a', [{ kind: 'heal', target: 'b' }], 'cannot heal'],
    ['a', [use('fire', 'B')], 'no ability'],
    ['a', [attack('B'), move([0, 0], [1, 0])], 'one move and then one action'],
    ['a', [{ kind: 'dance' }], 'steps[0]'],
    ['a', null, 'steps'],
    ['B', [], 'phase of red'],
  ])('is refused with the reason, and nothing changes: %s %j', (unit, steps, reason) => {
    const battle = start();
    const [before, events] = [battle.save(), listen(battle)];
    expect(() => battle.apply({ unit, steps })).toThrow(refusal('illegal-command', reason));
    expect([battle.save(), events]).toEqual([before, []]);
  });

  it("as a client may command only its own team's turn", () => {
    const battle = start();
    expect(() => battle.command({ type: 'setHp', unit: 'B', hp: 0 }, 'red')).toThrow('Only the host');
    expect(() => battle.command({ type: 'endPhase' }, 'blue')).toThrow('not the phase of blue');
    for (const unit of ['B', 'nobody']) {
      expect(() => battle.command({ type: 'act', unit, steps: [] }, 'red')).toThrow(
        'That is no unit that the player of red commands.',
      );
    }
    battle.command({ type: 'endPhase' }, 'red');
    expect(battle.view().phase).toBe('blue');
  });
});

describe('a decision', () => {
  it('is checked again, in case it is stale', () => {
    const battle = battleFrom('a . B C', { a: { move: 2, attack: 5 }, B: {}, C: {} });
    const [decision, thinking] = [battle.decide('a'), battle.think()];
    battle.command({ type: 'removeUnit', unit: 'B' });
    expect(() => battle.apply(decision)).toThrow('sees no unit');
    expect(() => thinking.step()).toThrow('has changed');
  });

  it('explains itself with the terms of each option, and what it ruled out', () => {
    const battle = battleFrom('B a . C', { a: { move: 2, attack: 5 }, B: { defense: 9 }, C: { attack: 2 } });
    const { why } = battle.decide('a');
    expect(why.options[0]).toMatchObject({
      name: 'attack C from [2, 0]',
      chosen: true,
      score: expect.closeTo(battle.scores('a')[0].score),
    });
    expect(why.options[0].terms.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['damage', 'counter', 'threat']),
    );
    expect(formatWhy(why)).toMatch(/attack B from \[1, 0\] +ruled out: it does no damage/);
    battle.playPhase();
    expect(battle.explain('a')).toEqual(why);
  });

  it('can be spread over frames, with the same result', () => {
    const [sliced, whole] = [0, 1].map(() => createBattle(duel(3, { brain: 'mastermind' }, {}), { seed: 3 }));
    let slices = 0;
    for (let turn = 0; turn < 25; turn++) {
      const thinking = sliced.think();
      let decision = thinking.step();
      for (; !decision; decision = thinking.step(20), slices++) sliced.scores('r0');
      sliced.apply(decision);
      whole.playNext();
    }
    expect(slices).toBeGreaterThan(10);
    expect(sliced.save()).toEqual(whole.save());
  });

  it('does not depend on the dice to come', () => {
    const world = duel(3, { brain: 'mastermind' }, {});
    const battle = createBattle(world, { seed: 3 });
    battle.playRounds(2);
    const [one, other] = [1, 2].map((n) => restoreBattle({ ...battle.save(), dice: [n, n] }).intentions('red'));
    expect(viaJson(one)).toEqual(viaJson(other));
    expect(one.length).toBeGreaterThan(2);
  });
});

it("announces next phase's intentions, which come true when nothing changes", () => {
  const battle = battleFrom('a . . . B\n. . . . C', {
    a: player,
    B: { ...foe, move: 4, brain: 'tactician' },
    C: { ...foe, move: 4, brain: 'tactician' },
  });
  const intentions = battle.intentions('blue');
  battle.command({ type: 'endPhase' });
  expect(viaJson([battle.playNext(), battle.playNext()])).toEqual(viaJson(intentions));
});

it('tells each step in events, and queues what a listener commands', () => {
  const battle = battleFrom('a . B C', { a: { ...foe, attack: 20 }, B: {}, C: {} });
  battle.on('move', () => {
    battle.command({ type: 'setHp', unit: 'C', hp: 0 });
    expect(hp(battle, 'C')).toBe(20);
    expect(() => battle.playPhase()).toThrow('A listener cannot');
  });
  const events = listen(battle);
  battle.playNext();
  expect(events.map(({ type }) => type).join(' ')).toBe('move strike fall done phase health fall end');
});

describe('in fog', () => {
  const start = (a = player, hidden = {}) =>
    battleFrom(
      'a . . B . . .\n# # # # # # C',
      { a: { ...a, move: 4, sight: 2 }, B: { ...foe, sight: 1, ...hidden }, C: {} },
      { fog: true },
      { seed: 987654 },
    );

  it('a view holds only what the team sees, and never the seed', () => {
    const view = start().view('red');
    expect(view.units.map(({ id }) => id)).toEqual(['a']);
    expect(view.visible.slice(0, 4)).toEqual([true, true, true, false]);
    expect(JSON.stringify(view)).not.toMatch(/987654|seed|"[BC]"/);
  });

  it('a hidden unit cuts a move short, and is then seen', () => {
    const battle = start();
    const events = listen(battle);
    battle.apply({
      unit: 'a',
      steps: [battle.reach('a').pathTo({ x: 4, y: 0 })].map(({ cells }) => ({ kind: 'move', path: cells })),
    });
    expect(events[0]).toMatchObject({ ambushedBy: 'B', path: { length: 3 }, hiddenFrom: ['blue'] });
    expect(battle.view('red').units[0]).toMatchObject({ id: 'B', brain: null });
  });

  it('a team remembers where it last saw a unit', () => {
    const battle = start(player, { brain: 'idle' });
    battle.apply({ unit: 'a', steps: [move([0, 0], [1, 0], [0, 0])] });
    battle.playPhase();
    battle.apply({ unit: 'a', steps: [move([0, 0], [1, 0])] });
    battle.playPhase();
    battle.apply({ unit: 'a', steps: [move([1, 0], [0, 0])] });
    expect(battle.view('red').lastSeen).toMatchObject([{ id: 'B', at: { x: 3, y: 0 } }]);
  });

  it.each(['tactician', 'mastermind', 'chaser'])('a %s decides the same wherever the unseen stand', (brain) => {
    const cast = {
      a: { brain, move: 3, attack: 5, sight: 2, area: 1 },
      B: { attack: 2 },
      C: { attack: 30, move: 5, hp: 1 },
    };
    const [one, other] = ['. a . B C .\n. . . . . .', '. a . B . .\n. . . . . C'].map((picture) => {
      const battle = battleFrom(picture, cast, { fog: true });
      return viaJson([battle.decide('a'), battle.threat('red'), battle.actions('a', { x: 2, y: 0 })]);
    });
    expect(one).toEqual(other);
  });

  it.each(['tactician', 'chaser'])('a team of %ss searches until it finds the enemy', (brain) => {
    for (let seed = 1; seed <= 5; seed++) {
      const battle = createBattle(duel(seed, { sight: 2, brain }, { sight: 2, brain: 'guard' }, { fog: true }), {
        seed,
      });
      battle.playRounds(80);
      expect(battle.summary().ending).toBe('rout');
    }
  });
});

describe('a world', () => {
  const world = (a = {}, more = {}) => worldFrom('a # B', { a, B: {} }, more);

  it.each([
    [world({ at: [1, 0] }), 'units.a.at is a wall'],
    [world({ at: [2, 0] }), 'is taken by B'],
    [world({ at: [3, 0] }), 'outside the map'],
    [world({ size: 2 }), 'no room'],
    [world({ range: [3, 1] }), 'as [1, 3]'],
    [world({ maxHp: 3 }), 'at least its hp'],
    [world({ atack: 3 }), 'Did you mean "attack"?'],
    [world({ brain: 'tactican' }), 'Did you mean "tactician"?'],
    [world({ team: 'rde' }), 'Did you mean "red"?'],
    [world({ abilities: ['fire'] }), 'no ability'],
    [world({ movement: 'flying' }), 'no terrain has costs'],
    [world({ ward: 'Z' }), 'no unit'],
    [world({}, { teams: ['red', 'blue', 'red'] }), 'a second time'],
    [world({}, { alliances: [['red', 'blue']] }), 'two that are enemies'],
    [world({}, { brains: { shy: { fight: { thraet: 2 } } } }), 'Did you mean "threat"?'],
    [world({}, { brains: { shy: 'dance' } }), 'brains.shy'],
    [world({}, { script: { s: { round: 2, terrain: [{ at: [0, 0], to: 'x' }] } } }), 'script.s.terrain[0].to'],
  ])('is refused with what is wrong: %#', (input, words) => {
    expect(() => createBattle(input)).toThrow(refusal('bad-world', words));
    expect(() => checkBattleWorld(input, true)).toThrow(words);
  });

  it('is refused past the limit on units', () => {
    const units = Object.fromEntries(Array.from({ length: 10_001 }, (_, i) => [i, {}]));
    expect(() => createBattle({ ...world(), units })).toThrow(refusal('over-limit', '10000'));
  });

  it("may take a host's grid, and any names", () => {
    const units = JSON.parse('{ "__proto__": { "team": "red", "at": [0, 0], "hp": 5, "move": 3, "attack": 5 } }');
    units.constructor = { team: 'blue', at: [2, 0], hp: 5, move: 0, attack: 0 };
    const battle = restoreBattle(
      viaJson(createBattle({ ...world(), map: createGrid({ width: 3, height: 1 }), units }).save()),
    );
    battle.playRounds(1);
    expect(battle.summary().winner).toBe('red');
  });
});
