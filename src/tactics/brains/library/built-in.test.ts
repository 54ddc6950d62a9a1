import { expect, it } from 'vitest';
import { at, battleFrom, duel, hp, listen } from '../../battle.fixture.js';
import { BRAINS, createBattle } from '../../index.js';

const sword = { move: 3, attack: 5 };
const foe = { brain: 'chaser', move: 2, attack: 4 };

function trail(battle, id, rounds) {
  return Array.from({ length: rounds }, () => {
    battle.playRounds(1);
    return at(battle, id)[0];
  });
}

it('a guard stays put until it can attack, and then attacks even at a loss', () => {
  const battle = battleFrom('a . . . . . . B', {
    a: { ...sword, brain: 'guard', attack: 1 },
    B: { ...foe, attack: 5 },
  });
  expect(trail(battle, 'a', 3)).toEqual([0, 0, 2]);
  expect(hp(battle, 'B')).toBe(18);
});

it('a patrol walks its route until it meets someone', () => {
  const a = {
    ...sword,
    brain: 'patrol',
    move: 2,
    route: [
      [4, 0],
      [0, 0],
    ],
  };
  const battle = battleFrom('a . . . . . . . . . . B', { a, B: {} });
  expect(trail(battle, 'a', 5)).toEqual([2, 4, 2, 0, 2]);
  battle.command({ type: 'addUnit', unit: 'C', settings: { team: 'blue', at: [0, 0], hp: 5, move: 0, attack: 0 } });
  battle.playRounds(1);
  expect(hp(battle, 'C')).toBe(0);
});

it('a skirmisher shoots from out of reach', () => {
  const battle = battleFrom('. . . . . . . . a B', { a: { ...sword, brain: 'skirmisher', range: [1, 4] }, B: foe });
  battle.playRounds(4);
  expect([hp(battle, 'a'), hp(battle, 'B')]).toEqual([20, 0]);
});

it('a healer heals where a tactician would attack', () => {
  const healed = (brain) => {
    const battle = battleFrom('b a C', {
      a: { brain, attack: 6, heal: 5 },
      b: { brain: 'idle', hp: 14, maxHp: 20 },
      C: {},
    });
    battle.playPhase();
    return hp(battle, 'b');
  };
  expect(['tactician', 'healer'].map(healed)).toEqual([14, 19]);
});

it('a coward fights until it is hurt, and then runs', () => {
  const x = (health) =>
    trail(
      battleFrom('b . . . a . C', { a: { ...sword, brain: 'coward', hp: health, maxHp: 20 }, b: {}, C: { attack: 1 } }),
      'a',
      1,
    )[0];
  expect([x(20), x(9)]).toEqual([5, 1]);
});

it('an assassin passes the front line to reach the healer', () => {
  const battle = battleFrom('a . B . . . . C\n. . . . . . . .', {
    a: { ...sword, brain: 'assassin', move: 4 },
    B: { attack: 2 },
    C: { heal: 5, hp: 10 },
  });
  battle.playRounds(3);
  expect([hp(battle, 'B'), hp(battle, 'C')]).toEqual([20, 0]);
});

it('a bodyguard keeps to its ward', () => {
  const battle = battleFrom('w . . . . . a . . . . . B', {
    a: { ...sword, brain: 'bodyguard', ward: 'w' },
    w: {},
    B: {},
  });
  expect(trail(battle, 'a', 9)).toEqual([3, 1, 1, 1, 1, 1, 1, 1, 1]);
});

it('a boss keeps out of a dead end, where a tactician would shoot from', () => {
  const x = (brain) => {
    const cast = { a: { brain, move: 3, attack: 6, range: [2, 2] }, B: { ...foe, move: 9, attack: 1, hp: 40 } };
    return trail(battleFrom('# # # . . .\n. a B . . .\n# . . . . .', cast), 'a', 1)[0];
  };
  expect([x('tactician'), x('boss') > 0]).toEqual([0, true]);
});

it.each(['tactician', 'mastermind'])('a slow %s takes the middle against an enemy that kites', (brain) => {
  const row = '. '.repeat(11);
  const picture = `${`${row}\n`.repeat(4)}a ${'. '.repeat(9)}B\n${`${row}\n`.repeat(4)}`;
  const B = { brain: 'skirmisher', hp: 30, move: 30, attack: 5, range: [2, 30] };
  const battle = battleFrom(picture, { a: { brain, hp: 100, move: 8, attack: 30 }, B });
  battle.playRounds(6);
  expect(battle.summary().winner).toBe('red');
});

it('an archer keeps behind its spears', () => {
  const battle = battleFrom('a b . . . . . . . . . . . . . . . . C', {
    a: { move: 6, attack: 5, range: [2, 3] },
    b: { move: 2, attack: 5 },
    C: { ...foe, brain: 'guard' },
  });
  for (let round = 0; round < 4; round++) {
    battle.playRounds(1);
    expect(at(battle, 'a')[0]).toBeLessThan(at(battle, 'b')[0]);
  }
});

it('against an enemy that waits, a team risks wounds before it risks lives', () => {
  const guard = { ...foe, brain: 'guard', attack: 8 };
  const battle = battleFrom('a . . . . . . C\nb . . . . . . .', {
    a: { ...sword, hp: 8 },
    b: { ...sword, hp: 30 },
    C: guard,
  });
  const events = listen(battle);
  battle.playRounds(8);
  expect(events.find(({ type, unit }) => type === 'strike' && unit === 'C').target).toBe('b');
});

it('in fog, a unit still minds an enemy that it has lost sight of', () => {
  const cast = { a: { ...sword, hp: 8, sight: 3 }, C: { ...foe, brain: 'guard', attack: 9, move: 3, sight: 3 } };
  const battle = battleFrom('. . . . . a . . C', cast, { fog: true });
  expect(Math.max(...trail(battle, 'a', 4))).toBeLessThan(4);
});

it('an enraged boss attacks, though it cannot live through the reply', () => {
  const a = { brain: 'boss', leader: true, move: 5, attack: 6, hp: 12, maxHp: 40 };
  const battle = battleFrom('. . . . . . a . . . . . . . . B', {
    a,
    B: { hp: 60, attack: 20, move: 2, range: [2, 2] },
  });
  battle.playRounds(8);
  expect(hp(battle, 'B')).toBeLessThan(60);
});

it('a team is as careful after a long march as at its start, even with a unit that cannot move', () => {
  const picture = `b a ${'. '.repeat(26)}C`;
  const battle = battleFrom(picture, {
    a: { ...sword, hp: 9 },
    b: { attack: 5 },
    C: { ...foe, brain: 'guard', attack: 9 },
  });
  expect(trail(battle, 'a', 9).at(-1)).toBe(24);
});

it('a team that has only to survive keeps away from a stronger enemy', () => {
  const objectives = { dawn: { kind: 'survive', team: 'red', rounds: 2 } };
  const cast = { a: { ...sword, hp: 7, move: 4 }, B: { ...foe, move: 2, attack: 5, hp: 50 } };
  const battle = battleFrom('. . . . a . . . . B', cast, { objectives });
  battle.playRounds(2);
  expect([battle.summary().winner, hp(battle, 'a')]).toEqual(['red', 7]);
});

it('a boss retreats to recover, and comes back', () => {
  const a = { brain: 'boss', move: 5, attack: 6, hp: 40, abilities: ['mend'] };
  const battle = battleFrom(
    '. . . . . . . . . a B',
    { a, B: { hp: 60, attack: 5 } },
    { abilities: { mend: { on: 'self', heal: 8, uses: 2 } } },
  );
  battle.command({ type: 'setHp', unit: 'a', hp: 15 });
  const story = [1, 2, 3, 4].map(() => {
    battle.playRounds(1);
    return [battle.explain('a').branch.at(-2).label, at(battle, 'a')[0], hp(battle, 'a')];
  });
  expect(story).toEqual([
    ['recovering', 4, 23],
    ['recovering', 0, 31],
    ['enraged', 5, 31],
    ['enraged', 9, 26],
  ]);
});

it("a world can change a brain, with the host's own conditions and actions", () => {
  const brains = { guard: { if: { night: 2 }, do: 'goHome', else: BRAINS.guard } };
  const battle = battleFrom(
    '. . a B',
    { a: { ...sword, brain: 'guard' }, B: {} },
    { brains },
    {
      conditions: { night: (turn, from) => turn.round >= from },
      actions: { goHome: (turn) => turn.walkToward({ x: 0, y: 0 }) },
    },
  );
  expect([trail(battle, 'a', 2), hp(battle, 'B')]).toEqual([[2, 0], 15]);
});

it('a brain can use a built-in one by name, and a slip in it is placed where it was written', () => {
  const sentry = { if: { healthBelow: 0.3 }, do: 'flee', else: { use: 'guard' } };
  const start = (hp, brains) =>
    battleFrom('. . . . a B', { a: { ...sword, hp, maxHp: 20, brain: 'sentry' }, B: {} }, { brains });
  expect([trail(start(20, { sentry }), 'a', 1), trail(start(5, { sentry }), 'a', 1)]).toEqual([[4], [1]]);
  expect(() => start(20, { sentry: { ...sentry, do: 'flea' } })).toThrow('brains.sentry.do is "flea"');
});

it.each(Object.keys(BRAINS).filter((brain) => brain !== 'player'))(
  'a copy of %s plays as the original does',
  (brain) => {
    const brains = { copied: BRAINS[brain], used: { use: brain } };
    const [original, ...others] = [brain, 'copied', 'used'].map((name) => {
      const battle = createBattle(duel(1, { brain: name }, { brain: 'chaser' }, { brains }), { seed: 1 });
      battle.playRounds(3);
      return battle.summary();
    });
    expect(others).toEqual([original, original]);
  },
);

it("an exception in a host's action names the unit, and changes nothing", () => {
  const actions = { trip: () => JSON.parse('{') };
  const battle = battleFrom('a B', { a: { brain: 'clumsy' }, B: {} }, {}, { actions, brains: { clumsy: 'trip' } });
  const [before, events] = [battle.save(), listen(battle)];
  expect(() => battle.playPhase()).toThrow('"trip" failed for a');
  expect([battle.save(), events]).toEqual([before, []]);
});

function wins(ours, theirs, maps) {
  let count = 0;
  for (let seed = 1; seed <= maps; seed++) {
    for (const [side, world] of [
      ['red', duel(seed, ours, theirs)],
      ['blue', duel(seed, theirs, ours)],
    ]) {
      const battle = createBattle(world, { seed });
      battle.playRounds(60);
      expect(battle.summary().ending).not.toBeNull();
      count += Number(battle.summary().winner === side);
    }
  }
  return count;
}

it('the win rate rises with difficulty, and no battle stalls', () => {
  const [easy, middling, hard] = [0, 0.5, 1].map((difficulty) => wins({ difficulty }, { difficulty: 0.5 }, 25));
  expect([easy < middling - 5, middling < hard - 5]).toEqual([true, true]);
});
