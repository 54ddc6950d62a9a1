// Small battles with one sensible outcome. Each is played in four orientations, with its ids in both orders, at two
// scales of hit points, and by both a tactician and a mastermind.
import { expect, it } from 'vitest';
import { worldFrom } from '../battle.fixture.js';
import { createBattle } from '../index.js';

const sword = { move: 4, attack: 5 };
const still = { brain: 'idle' };
const foe = { brain: 'chaser', move: 4, attack: 6 };
const ability = (it, effect?) => ({
  abilities: { it: { ...it, ...(effect && { effect: 'after' }) } },
  effects: effect ? { after: effect } : {},
});

/** A name, a picture, its cast, the hit points wanted afterward, and more settings; `rounds` plays that many. */
const PUZZLES = [
  ['kills rather than wounds', 'B a . . . C', { a: sword, B: { attack: 1 }, C: { hp: 5, attack: 1 } }, { C: 0 }],
  [
    'kills the deadlier of two',
    'B . a . . C',
    { a: sword, B: { hp: 5, attack: 1 }, C: { hp: 5, attack: 9 } },
    { C: 0 },
  ],
  [
    'kills the leader before anyone',
    'B a . . . C',
    { a: sword, B: { hp: 5, attack: 9 }, C: { hp: 5, leader: true } },
    { C: 0 },
  ],
  [
    'kills the healer before its equal',
    'B . a . C',
    { a: sword, B: { hp: 5, attack: 4 }, C: { hp: 5, attack: 4, heal: 6 } },
    { C: 0 },
  ],
  ['strikes soft before armored', 'B a . . C', { a: sword, B: { defense: 4 }, C: {} }, { C: 15 }],
  [
    'strikes who cannot strike back',
    'B a . . C',
    { a: sword, B: { attack: 5 }, C: { attack: 5, range: [2, 2] } },
    { a: 20, C: 15 },
  ],
  ['does not attack for nothing', 'a B', { a: sword, B: { defense: 9, attack: 3 } }, { a: 20 }],
  ['does not attack into a fatal counterstrike', '. a B', { a: { ...sword, hp: 6 }, B: { attack: 8 } }, { a: 6 }],
  [
    'takes a kill that would be fatal to miss, if it cannot miss',
    'a . B',
    { a: { ...sword, hp: 2, leader: true }, B: { hp: 5, attack: 9 } },
    { B: 0 },
  ],
  [
    'closes in on an archer',
    'a . B',
    { a: { ...sword, range: [1, 2] }, B: { attack: 6, range: [2, 3] } },
    { a: 20, B: 15 },
  ],
  [
    'outranges a mage',
    '. . a . B',
    { a: { ...sword, range: [2, 3] }, B: { attack: 6, range: [1, 2] } },
    { a: 20, B: 15 },
  ],
  ['attacks from cover', 'a . .\n. . B\n. . f', { a: sword, B: { attack: 6 } }, { a: 17, B: 15 }],
  ['attacks a tower at an even trade', 'a . B', { a: sword, B: { attack: 6 } }, { B: 15 }],
  ['attacks from high ground', 'a . .\n. . B\n. . ^', { a: sword, B: {} }, { B: 14 }],
  [
    'three join on one kill',
    'a . . .\nD b . E\nc . . .',
    { a: sword, b: sword, c: sword, D: { hp: 40, attack: 1 }, E: { hp: 15, attack: 2 } },
    { E: 0 },
  ],
  [
    'four surround a target',
    'a . . . .\nb . . . .\n. . . E .\nc . . . .\nd . . . .',
    { a: { ...sword, move: 7 }, b: sword, c: sword, d: { ...sword, move: 5 }, E: { attack: 1 } },
    { E: 0 },
  ],
  [
    'leaves the small kill to the weak unit',
    'C . a . D\n. . b . .',
    { a: { move: 3, attack: 10 }, b: { move: 3, attack: 3 }, C: { hp: 3, attack: 6 }, D: { hp: 10, attack: 1 } },
    { C: 0, D: 0 },
  ],
  [
    'leaves a kill to the unit that has no other',
    'b C . a . D',
    { a: sword, b: { attack: 5 }, C: { hp: 5, attack: 8 }, D: { hp: 5 } },
    { C: 0, D: 0 },
  ],
  [
    'pairs up for two kills',
    '. a b .\nE . . F\n. c d .',
    {
      a: { ...sword, attack: 7 },
      b: { ...sword, attack: 7 },
      c: { ...sword, attack: 3 },
      d: { ...sword, attack: 3 },
      E: { hp: 10 },
      F: { hp: 10 },
    },
    { E: 0, F: 0 },
  ],
  [
    'softens from afar, so that the finisher takes no counterstrike',
    'b a . . C',
    { a: sword, b: { ...sword, range: [2, 2] }, C: { hp: 10, attack: 8 } },
    { a: 20, b: 20, C: 0 },
  ],
  [
    'steps out of the only melee cell',
    'a . b C',
    { a: sword, b: { ...sword, range: [1, 2] }, C: { hp: 10, attack: 1, range: [1, 2] } },
    { C: 0 },
  ],
  [
    'gives way to the ally that can kill',
    '. a b C',
    { a: { ...sword, attack: 12 }, b: { ...sword, attack: 2 }, C: { hp: 12, attack: 1 } },
    { C: 0 },
  ],
  [
    'leaves a cell to an ally even when there is no kill',
    'b a . . C',
    { a: { ...sword, range: [1, 2] }, b: sword, C: { hp: 40, attack: 1, range: [1, 2] } },
    { C: 30 },
  ],
  [
    'kills the blocker first, and goes through',
    'a b C . D',
    { a: sword, b: { attack: 5 }, C: { hp: 5 }, D: { hp: 5 } },
    { C: 0, D: 0 },
  ],
  [
    'aims an area at the crowd',
    'B . a . C D',
    { a: { attack: 6, range: [2, 2], area: 1 }, B: {}, C: {}, D: {} },
    { C: 14, D: 14 },
  ],
  [
    'holds its fire rather than kill an ally',
    'a . B c',
    { a: { attack: 6, range: [2, 2], area: 1 }, B: {}, c: { ...still, hp: 5 } },
    { c: 5 },
  ],
  [
    'kills by splash what it cannot reach',
    'B . a . C D',
    { a: { attack: 6, range: [2, 2], area: 1 }, B: { hp: 8 }, C: {}, D: { hp: 6 } },
    { D: 0 },
  ],
  [
    'heals the threatened before the more hurt',
    'b . a . c D',
    { a: { move: 2, heal: 8 }, b: { ...still, hp: 2, maxHp: 20 }, c: { ...still, hp: 5, maxHp: 20 }, D: { attack: 6 } },
    { c: 13 },
  ],
  [
    'saves an ally rather than scratch an enemy',
    'B a . c D',
    { a: { ...sword, attack: 2, heal: 8 }, B: {}, c: { ...still, hp: 3, maxHp: 20 }, D: { attack: 6 } },
    { c: 11 },
  ],
  [
    'kills rather than heal a scratch',
    'B . a c',
    { a: { ...sword, heal: 8 }, B: { hp: 5 }, c: { ...still, hp: 18, maxHp: 20 } },
    { B: 0 },
  ],
  [
    'walks to a wounded ally',
    'a . . . . . . b # C',
    { a: { move: 3, heal: 8 }, b: { ...still, hp: 4, maxHp: 20 }, C: {} },
    { b: 12 },
    { rounds: 2 },
  ],
  [
    'keeps a leader out of reach',
    '. . . . a . B',
    { a: { ...sword, hp: 6, leader: true }, B: { ...foe, move: 3 } },
    { a: 6 },
    { rounds: 1 },
  ],
  [
    'keeps a leader from a kill that would cost its life',
    '. . . a . B\n. . . . . C',
    { a: { ...sword, hp: 6, leader: true }, B: { hp: 5 }, C: { ...foe, move: 2 } },
    { a: 6 },
    { rounds: 1 },
  ],
  [
    'blocks the door to its leader',
    '. . # . .\nl . . . B\n. a # . .',
    { l: { ...still, hp: 5, leader: true }, a: { move: 2 }, B: foe },
    { l: 5 },
    { rounds: 1 },
  ],
  [
    'blocks the door to its healer',
    '. . # . .\nl . . . B\n. a # . .',
    { l: { ...still, hp: 5, heal: 5 }, a: { move: 2 }, B: foe },
    { l: 5 },
    { rounds: 1 },
  ],
  [
    'kills the one that would kill its leader',
    'l . B a C',
    { l: { ...still, hp: 5, leader: true }, a: { attack: 5 }, B: { ...foe, hp: 5, move: 1 }, C: { hp: 5, attack: 8 } },
    { l: 5 },
    { rounds: 1 },
  ],
  [
    'meets a crowd in the doorway',
    '# # . . B\n. . a . C\n# # . . D',
    { a: { move: 2, hp: 13 }, B: foe, C: foe, D: foe },
    { a: 7 },
    { rounds: 1 },
  ],
  ['goes the long way around', 'a # B\n. # .\n. # .\n. . .', { a: sword, B: { hp: 5 } }, { B: 0 }, { rounds: 2 }],
  [
    'passes by an enemy that it cannot hurt',
    'B a . . . . . . . . C',
    { a: sword, B: { defense: 9 }, C: { hp: 5 } },
    { C: 0 },
    { rounds: 2 },
  ],
  ['shoots over a wall', 'a . . . . . # B', { a: { ...sword, range: [2, 2] }, B: { hp: 5 } }, { B: 0 }, { rounds: 2 }],
  [
    'finds a line of sight',
    'a # B\n. . .\n. . .',
    { a: { ...sword, move: 2, range: [2, 2] }, B: { hp: 5 } },
    { B: 0 },
    { rounds: 1, lineOfSight: true },
  ],
  [
    'fits a large unit through the wide gap',
    'a . . # . B\n. . . . . .\n. . . # . .\n. . . . . .\n. . . . . .',
    { a: { ...sword, size: 2 }, B: { hp: 5 } },
    { B: 0 },
    { rounds: 3 },
  ],
  [
    'does not jam in a corridor',
    'c b a . . . . D',
    { a: { ...sword, range: [2, 3] }, b: { ...sword, range: [1, 2] }, c: sword, D: { hp: 30 } },
    { D: 0 },
    { rounds: 3 },
  ],
  [
    'fights a duel that it would win',
    'a . . . B',
    { a: { ...sword, hp: 30 }, B: { hp: 15, attack: 9 } },
    { B: 0 },
    { rounds: 9 },
  ],
  [
    'saves its one blast when a sword will do',
    'a B . . . C',
    { a: { ...sword, abilities: ['it'] }, B: { hp: 5 }, C: { hp: 12 } },
    { B: 0, C: 0 },
    { rounds: 2, ...ability({ attack: 12, uses: 1 }) },
  ],
  [
    'saves its one blast for a crowd',
    'a B',
    { a: { ...sword, abilities: ['it'] }, B: { hp: 60 } },
    { B: 55 },
    ability({ attack: 8, area: 1, uses: 1 }),
  ],
  [
    'spends its one blast on a crowd',
    'a B C\n. D .',
    { a: { attack: 5, abilities: ['it'] }, B: {}, C: {}, D: {} },
    { D: 12 },
    ability({ attack: 8, area: 1, uses: 1 }),
  ],
  [
    'stuns what would kill it',
    'a B',
    { a: { attack: 5, hp: 6, abilities: ['it'] }, B: foe },
    { a: 6 },
    { rounds: 1, ...ability({ cooldown: 2 }, { rounds: 1, stun: true }) },
  ],
  [
    'shields the ally that is about to fall',
    'c a b D',
    { a: { abilities: ['it'] }, b: { ...still, hp: 4 }, c: { ...still, hp: 2 }, D: foe },
    { b: 4 },
    { rounds: 1, ...ability({ on: 'ally', cooldown: 2 }, { rounds: 1, shield: 6 }) },
  ],
  [
    'spreads out against an area attack',
    '. . . . .\nb a . . C\n. . . . .',
    { a: { move: 1 }, b: still, C: { ...foe, move: 0, range: [2, 6], area: 1 } },
    { sum: 34 },
    { rounds: 1 },
  ],
  [
    'stands in the way of a seizer',
    '. . # . .\n. . . . B\n. a # . .',
    { a: { move: 2 }, B: { brain: 'tactician', move: 4 } },
    { winner: null },
    { rounds: 3, goal: [0, 1] },
  ],
  [
    'lets the frail one finish',
    'a . . .\n. . C .\nb . . .',
    { a: { ...sword, hp: 3 }, b: sword, C: { hp: 10, attack: 6 } },
    { a: 3, C: 0 },
  ],
  [
    'heals an ally before it takes a counterstrike',
    'h a B',
    { h: { heal: 8, move: 1 }, a: { attack: 6, move: 1, hp: 4, maxHp: 20 }, B: { hp: 30, attack: 5 } },
    { a: 7, B: 24 },
  ],
  [
    'stuns before an ally closes in',
    'b C a',
    { a: { attack: 1, abilities: ['it'] }, b: { attack: 6, hp: 8 }, C: { ...foe, hp: 40, attack: 9 } },
    { b: 8, C: 34 },
    { rounds: 1, ...ability({ cooldown: 2 }, { rounds: 1, stun: true }) },
  ],
  [
    'makes way, though it has no attack of its own',
    'a . h B',
    { a: sword, h: { move: 3 }, B: { hp: 30, attack: 1 } },
    { B: 25 },
  ],
  [
    'steps out from under a blast',
    '. . . . .\na . C b .\n. . . . .',
    { a: { attack: 6, range: [2, 2], area: 1 }, b: { move: 3, hp: 5, attack: 2, range: [1, 2] }, C: { hp: 8 } },
    { b: 5, C: 0 },
  ],
  [
    'finishes what a splash has softened',
    'a . C D . b',
    { a: { attack: 6, range: [2, 2], area: 1 }, b: { move: 1, attack: 4 }, C: { hp: 6 }, D: { hp: 10, attack: 5 } },
    { b: 20, C: 0, D: 0 },
  ],
  [
    'does not fell both leaders with one blast',
    'a . B\n. . d',
    { a: { attack: 6, range: [2, 2], area: 1 }, B: { hp: 6, leader: true }, d: { ...still, hp: 5, leader: true } },
    { d: 5 },
  ],
  [
    'breaks through to the leader, past a better kill',
    'E a b C . D',
    { a: sword, b: sword, C: { hp: 5, attack: 1 }, D: { hp: 5, leader: true }, E: { hp: 5, attack: 8 } },
    { D: 0 },
  ],
  [
    'leaves room for a large ally at the end of its move',
    'a . . . . . .\n. . . b . . C',
    { a: { ...sword, size: 2 }, b: sword, C: { hp: 10, attack: 1 } },
    { C: 0 },
  ],
  [
    'takes the kill that it will survive',
    'B . . a . . C D',
    { a: { ...sword, hp: 6 }, B: { hp: 5, attack: 3 }, C: { hp: 5, attack: 3 }, D: { ...foe, move: 2 } },
    { a: 6, B: 0 },
    { rounds: 1 },
  ],
  [
    'kills the one that would kill an ally',
    'B . a . C b',
    { a: sword, b: { ...still, hp: 4 }, B: { ...foe, hp: 5, move: 0 }, C: { ...foe, hp: 5, attack: 5, move: 0 } },
    { b: 4 },
    { rounds: 1 },
  ],
  [
    'joins on the kill that saves its leader',
    'E . a . C l\n. . b . . #',
    {
      a: sword,
      b: sword,
      l: { ...still, hp: 4, leader: true },
      E: { ...foe, hp: 5, attack: 9, move: 0 },
      C: { ...foe, hp: 10, attack: 5, move: 0 },
    },
    { l: 4 },
    { rounds: 1 },
  ],
  [
    'stuns the one that would kill its leader',
    'B a C l',
    {
      a: { attack: 3, abilities: ['it'] },
      l: { ...still, hp: 4, leader: true },
      B: { attack: 9 },
      C: { ...foe, move: 0 },
    },
    { l: 4 },
    { rounds: 1, ...ability({ cooldown: 2 }, { rounds: 1, stun: true }) },
  ],
  [
    'two wall their leader into a corner',
    'l . . . C\n. . . . .\n. a b . .',
    { l: { ...still, hp: 5, leader: true }, a: { move: 3 }, b: { move: 3 }, C: { ...foe, move: 6 } },
    { l: 5 },
    { rounds: 1 },
  ],
  [
    'blocks the door to a dying ally',
    '. . # . .\nl . . . B\n. a # . .',
    { l: { ...still, hp: 4, attack: 6, range: [2, 2] }, a: { move: 2, defense: 3 }, B: foe },
    { l: 4 },
    { rounds: 1 },
  ],
  [
    'gives up a target whose only cell an ally will never leave',
    'B b . a . . . . . . . . . . C',
    { a: sword, b: still, B: {}, C: { hp: 5 } },
    { C: 0 },
    { rounds: 4 },
  ],
  [
    'goes around more allies than it can pass in a turn',
    'a b c d . E\n. # # # . #\n. . . . . #',
    { a: { ...sword, move: 2 }, b: still, c: still, d: still, E: { hp: 5 } },
    { E: 0 },
    { rounds: 6 },
  ],
  [
    'goes around a cell that costs more than its move',
    'a s . B\n. # . #\n. # . #\n. # . #\n. . . #',
    { a: { ...sword, move: 3 }, B: { hp: 5 } },
    { B: 0 },
    { rounds: 6 },
  ],
  [
    'spends a scarce ability when nothing else hurts',
    'a B',
    { a: { attack: 1, move: 1, abilities: ['it'] }, B: { hp: 12, defense: 5 } },
    { B: 0 },
    { rounds: 10, ...ability({ attack: 11, uses: 2 }) },
  ],
  [
    'spends a scarce ability on its last turn alive',
    'a B .',
    { a: { attack: 3, hp: 3, abilities: ['it'] }, B: { ...foe, range: [2, 2], hp: 30 } },
    { B: 20 },
    ability({ attack: 10, uses: 1 }),
  ],
  [
    'takes turns to wear down two towers',
    'c b a . . D . E',
    {
      a: { ...sword, hp: 8 },
      b: { ...sword, hp: 8 },
      c: { ...sword, hp: 8 },
      D: { hp: 15, attack: 3 },
      E: { hp: 15, attack: 3 },
    },
    { E: 0 },
    { rounds: 10 },
  ],
  [
    'has a cornered leader move first, and closes the way behind it',
    '. # a B\n# . l .',
    { l: { hp: 5, move: 2, attack: 3, leader: true }, a: { ...sword, move: 2, range: [1, 2] }, B: foe },
    { l: 5 },
    { rounds: 1 },
  ],
  [
    'does not stall with two blasts that would each strike the other',
    '. . a C b . .',
    { a: { move: 2, attack: 5, area: 1 }, b: { move: 2, attack: 5, area: 1 }, C: { hp: 3, defense: 4 } },
    { C: 0 },
    { rounds: 4 },
  ],
];

const SCALED = ['hp', 'maxHp', 'attack', 'defense', 'heal', 'cover', 'shield', 'heightBonus'];
const scaled = (value, by) =>
  JSON.parse(JSON.stringify(value), (key, each) => (SCALED.includes(key) ? each * by : each));

function variant(world, { flip, turn, reverse, scale, brain }) {
  const width = world.map.rows[0].length;
  const place = ([x, y], size = 1) => {
    const cell = [flip ? width - size - x : x, y];
    return turn ? cell.toReversed() : cell;
  };
  const flipped = world.map.rows.map((row) => (flip ? [...row].reverse() : [...row]));
  const rows = (turn ? flipped[0].map((_, x) => flipped.map((row) => row[x])) : flipped).map((row) => row.join(''));
  const idOf = (id) => (reverse ? `${999 - id.charCodeAt(0)}` : id);
  const units = Object.entries(world.units).map(([id, unit]) => [
    idOf(id),
    { brain, ...unit, at: place(unit.at, unit.size) },
  ]);
  return {
    idOf,
    place,
    world: scaled({ ...world, map: { ...world.map, rows }, units: Object.fromEntries(units) }, scale),
  };
}

const VARIANTS = Array.from({ length: 16 }, (_, i) => ({
  flip: Boolean(i & 1),
  turn: Boolean(i & 2),
  reverse: Boolean(i & 4),
  scale: i % 3 === 0 ? 50 : 1,
  brain: i & 8 ? 'mastermind' : 'tactician',
}));

it.each(PUZZLES)('%s', (_, picture, cast, wanted, { rounds, goal, ...more } = {}) => {
  const map = { legend: { f: { cover: 3 }, s: { cost: 5 }, '^': { height: 1 } } };
  for (const how of VARIANTS) {
    const { world, idOf, place } = variant(worldFrom(picture, cast, { map, heightBonus: 1, ...more }), how);
    const objectives = goal ? { goal: { kind: 'seize', team: 'blue', cells: [place(goal)] } } : {};
    const battle = createBattle({ ...world, objectives }, { seed: 1 });
    if (rounds) battle.playRounds(rounds);
    else battle.playPhase();
    const { units, winner } = battle.summary();
    const hpOf = (id) => units.find((unit) => unit.id === idOf(id)).hp / how.scale;
    const read = (key) => (key === 'winner' ? winner : key === 'sum' ? hpOf('a') + hpOf('b') : hpOf(key));
    expect(Object.fromEntries(Object.keys(wanted).map((key) => [key, read(key)])), JSON.stringify(how)).toEqual(wanted);
  }
});
