import { describe, expect, it } from 'vitest';
import { battleFrom, hp, viaJson } from '../../battle.fixture.js';
import { createCommander, restoreCommander } from '../../index.js';
import { find, gameFrom, groundAt, play, rulesWith, unitAt } from '../host.fixture.js';

const beyond = (from, at) => ({ x: 2 * at.x - from.x, y: 2 * at.y - from.y });
const onAlly = (_game, unit, _from, target) => target.team === unit.team;
const onFoe = (_game, unit, _from, target) => target.team !== unit.team;

const skills = {
  rally: { offer: onAlly, use: (_game, _unit, ally) => Object.assign(ally, { power: ally.power + 5 }) },
  haste: { offer: onAlly, use: (_game, _unit, ally) => Object.assign(ally, { move: ally.move + 3 }) },
  guard: { offer: onAlly, use: (_game, _unit, ally) => Object.assign(ally, { armor: 9 }) },
  sunder: { offer: onFoe, use: (_game, _unit, foe) => Object.assign(foe, { armor: 0 }) },
  dance: {
    offer: (game, unit, from, ally) => onAlly(game, unit, from, ally) && ally.turns === 0,
    use: (_game, _unit, ally) => ally.turns++,
  },
  swap: {
    offer: () => true,
    use(_game, unit, other) {
      [unit.at, other.at] = [other.at, unit.at];
    },
  },
  shove: {
    offer: (game, unit, from, foe) =>
      foe.team !== unit.team &&
      groundAt(game, beyond(from, foe.at)) !== '#' &&
      !unitAt(game, beyond(from, foe.at)) && [{ unit: foe.id, chance: unit.grip ?? 1 }],
    use(game, unit, foe) {
      foe.at = beyond(unit.at, foe.at);
      if (groundAt(game, foe.at) === '~') foe.hp = 0;
    },
  },
};
const rules = rulesWith({ skills });
const sword = { move: 3, power: 5 };
const rally = () =>
  gameFrom('a . . .\n. b . K\nC . . .', {
    a: { ...sword, power: 2, skill: 'rally' },
    b: sword,
    K: { hp: 10, leader: true },
    C: {},
  });

// Each is a kill that needs the twist. A crowd of far enemies makes it the middle of a battle, with no leader in it.
const KILLS = [
  ['a rally', 'a . . .\n. b . K', { a: { move: 2, skill: 'rally' }, b: sword, K: { hp: 10 } }],
  ['haste', 'a b . . . . . K', { a: { skill: 'haste' }, b: sword, K: { hp: 5 } }],
  ['a broken guard', 'b . . .\n. a . K', { a: { move: 2, skill: 'sunder' }, b: sword, K: { hp: 5, armor: 5 } }],
  ['a dance', 'a . . .\n. b . K', { a: { move: 3, skill: 'dance' }, b: sword, K: { hp: 10 } }],
  ['a shove into lava', '. . . .\na . K .\n. . ~ .', { a: { ...sword, skill: 'shove' }, K: { hp: 50 } }],
  ['a shove into reach', 'b . . . . K a', { a: { skill: 'shove' }, b: sword, K: { hp: 5 } }],
  ['a swap out of a nook', '# # # #\nb . a K', { a: { skill: 'swap' }, b: sword, K: { hp: 5 } }],
];

describe.each(['tactician', 'mastermind'])('a %s', (brain) => {
  it.each(KILLS)('kills by %s, in the middle of a battle', (_, picture, cast) => {
    const far = Object.fromEntries([...'VWXYZ'].map((id) => [id, {}]));
    const brained = Object.fromEntries(Object.entries(cast).map(([id, unit]) => [id, { ...unit, brain }]));
    const start = gameFrom(`${picture}\n${'# # # # # # # #\n'.repeat(3)}V W X Y Z`, { ...brained, ...far });
    const padded = { ...start, rows: start.rows.map((row) => [...row, ...'########'].slice(0, 8)) };
    expect(find(play(rules, padded).game, 'K').hp).toBeLessThanOrEqual(0);
  });
});

it('closes a pincer with a unit that does no damage itself', () => {
  const bonus = (game, unit, from, at) =>
    unitAt(game, beyond(from, at))?.team === unit.team ? 5 * Math.sign(unit.power) : 0;
  const start = gameFrom('. . . . a\nb . K . .', {
    a: { move: 2 },
    b: { ...sword, move: 1 },
    K: { hp: 10, leader: true },
  });
  expect(find(play(rulesWith({ bonus }), start).game, 'K').hp).toBe(0);
});

it('goes out of its way over a rune that wins', () => {
  const enter = (game, unit) => Object.assign(unit, { power: groundAt(game, unit.at) === 'R' ? 10 : unit.power });
  const start = gameFrom('a . . K\n. R . #', { a: { ...sword, move: 4 }, K: { hp: 10, leader: true } });
  expect(find(play(rulesWith({ enter }), start).game, 'K').hp).toBe(0);
});

it('finds a trap that only the outcome tells of, and walks around it', () => {
  const enter = (game, unit) => Object.assign(unit, { hp: groundAt(game, unit.at) === '^' ? 0 : unit.hp });
  const { game } = play(rulesWith({ enter }), gameFrom('a ^ . . B\n. . . . .', { a: { ...sword, move: 5 }, B: {} }));
  expect([find(game, 'a').hp, find(game, 'B').hp]).toEqual([20, 15]);
});

it('armors a leader that cannot get away', () => {
  const cast = { l: { hp: 5, leader: true }, a: { ...sword, skill: 'guard' }, B: { power: 8 } };
  expect(play(rules, gameFrom('a l B\n. . .', cast)).decisions.flatMap(({ steps }) => steps)).toContainEqual({
    kind: 'guard',
    target: 'l',
  });
});

it('keeps its leader from where the enemy would shove it into lava', () => {
  const cast = {
    l: { move: 1, power: 5, leader: true },
    B: { power: 1, skill: 'shove' },
  };
  const free = play(rules, gameFrom('# # #\n# . .\n~ l B', cast)).game;
  expect(find(free, 'l').at).toEqual({ x: 1, y: 1 });
});

it('judges a plan by its chance', () => {
  const kindFor = (grip) => {
    const cast = { a: { power: 5, chance: 0.8, skill: 'shove', grip }, K: { hp: 5, leader: true } };
    return createCommander(rules, { seed: 1 }).decide(gameFrom('a K ~', cast)).steps[0].kind;
  };
  expect([0.6, 0.95].map(kindFor)).toEqual(['attack', 'shove']);
});

it('counts a blow as only as likely as the setup that it needs', () => {
  const kindFor = (grip) => {
    const cast = { a: { power: 5, chance: 0.7, skill: 'shove', grip }, b: sword, K: { hp: 5, leader: true } };
    return createCommander(rules, { seed: 1 }).decide(gameFrom('b . . . . K a', cast), 'a').steps[0].kind;
  };
  expect([0.55, 0.9].map(kindFor)).toEqual(['attack', 'shove']);
});

it('gives up a unit to free the only cell beside a leader', () => {
  const cast = {
    a: { hp: 3, move: 1, attack: 6 },
    b: { hp: 3, move: 2, attack: 6 },
    K: { hp: 12, attack: 8, leader: true },
    C: {},
  };
  const battle = battleFrom('b a . K # C', cast);
  battle.playPhase();
  expect([hp(battle, 'K'), battle.summary().winner]).toEqual([0, 'red']);
});

it('shows its plan in the reasons, and in the scores', () => {
  const commander = createCommander(rules, { seed: 1 });
  const { why } = commander.preview(rally(), 'a');
  expect(why.because.at(-1).headline).toBe("Its team's plan: a will rally b, who can then kill K");
  expect(why.options[0].terms.map(({ name }) => name)).toContain('plan');
  expect(commander.scores(rally(), 'a')[0]).toMatchObject({
    step: { kind: 'rally' },
    score: expect.closeTo(why.options[0].score),
  });
});

it('keeps a plan across a save, and thinks it out the same in slices', () => {
  const whole = play(rules, rally()).decisions;
  const commander = createCommander(rules, { seed: 1 });
  const thinking = commander.think(rally());
  let first = thinking.step();
  while (!first) first = thinking.step();
  const next = rules.outcome(rally(), find(rally(), first.unit), first.steps);
  const second = restoreCommander(rules, viaJson(commander.save())).decide(next);
  expect(viaJson([first, second])).toEqual(viaJson(whole));
});

it('drops a plan that the battle has upset', () => {
  const commander = createCommander(rules, { seed: 1 });
  const { unit, steps } = commander.decide(rally());
  const next = rules.outcome(rally(), find(rally(), unit), steps);
  find(next, 'K').hp = 1000;
  find(next, 'C').hp = 10;
  expect(commander.decide(next).steps.at(-1)).toEqual({ kind: 'attack', target: 'C' });
});

it('asks for one outcome a turn on the march, and for none in a fog that it cannot see through', () => {
  const count = (more) => {
    let calls = 0;
    const outcome = (...given) => (++calls ? rules.outcome(...given) : undefined);
    const start = gameFrom(`a b ${'. '.repeat(20)}K`, {
      a: { ...sword, skill: 'rally' },
      b: sword,
      K: { leader: true },
    });
    play(rules, start, 1, createCommander({ ...rules, outcome, ...more }, { seed: 1 }));
    return calls;
  };
  expect([count(), count({ sees: () => true })]).toEqual([2, 0]);
});

it('ends a line in which two dancers could go on forever', () => {
  const dancer = { move: 1, power: 1, skill: 'dance' };
  const start = gameFrom('a b K', { a: dancer, b: dancer, K: { hp: 1000 } });
  const commander = createCommander(rules, { seed: 1 });
  let [game, turns] = [start, 0];
  for (; find(game, 'K').turns === 0 && turns < 50; turns++) {
    const { unit, steps } = commander.decide(game);
    game = rules.outcome(game, find(game, unit), steps);
  }
  expect(turns).toBeLessThan(50);
});

it.each([10, 28])('asks the rules a bounded number of questions in a step, with a move of %i', (move) => {
  let [asked, most] = [0, 0];
  const stepCost = (...given) => (++asked ? rules.stepCost(...given) : 0);
  const side = 2 * move;
  const start = gameFrom(
    `a b c ${'. '.repeat(side - 3)}\n${`${'. '.repeat(side)}\n`.repeat(move - 2)}K L M ${'. '.repeat(side - 3)}`,
    {
      ...Object.fromEntries([...'abcKLM'].map((id) => [id, { move, power: 8, hp: 30, brain: 'mastermind' }])),
      a: { move, power: 8, leader: true, brain: 'mastermind' },
    },
  );
  const thinking = createCommander({ ...rules, stepCost }, { seed: 1 }).think(start);
  for (let steps = 0; steps < 60 && !thinking.step(); steps++) [asked, most] = [0, Math.max(most, asked)];
  expect(most).toBeLessThan(100_000);
});
