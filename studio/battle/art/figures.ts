// The figures of units. Each faces right, stands on the origin, and is about 50 tall.
import type { BattleView, UnitView } from 'denizen/tactics';
import { INK, mix, noiseOf, oneOf } from '../../art/color.js';
import { GOLD, IRON, oval, PAPER, type Part, STEEL, WOOD } from './pen.js';

interface Colors {
  readonly team: string;
  readonly dark: string;
  readonly skin: string;
}

const LEATHER = '#6b4a38';
const BOOTS: Part = [oval(-5, -2, 5, 3.2) + oval(6, -2, 5, 3.2), LEATHER];
const EYES: Part = [oval(2, -28, 1.5, 2.1) + oval(8, -28, 1.5, 2.1), INK, 'flat'];
const shaft = (path: string, color = WOOD): Part[] => [
  [path, INK, 5],
  [path, color, 2.4],
];
const hand = (skin: string): Part => [oval(14, -13, 3.2), skin];
const head = (skin: string): Part[] => [[oval(1, -30, 12, 11), skin], EYES];
const tunic = (color: string): Part[] => [
  BOOTS,
  ['M-8-22q-4 8-3 17q11 3 22 0q1-9-3-17z', color],
  ['M-10-10q10 2.5 20 0', LEATHER, 2.4],
];
const robe = (color: string, trim: string): Part[] => [
  ['M-7-22q-5 10-6 21q13 4 26 0q-1-11-6-21z', color],
  ['M2-19v18', trim, 4],
];
const hood = (color: string): Part => ['M-9-20q-7-8-4-17l-4-7q9 0 14-1q15 0 17 14q-4-5-10-5q-9 0-8 16z', color];
const helmet = (color: string): Part => ['M-12-24q-3-20 13-20q13 0 13 11h-18v10z', color];
const SWORD: Part[] = [['M12.5-18l3-21l4-4l2 5.5l-4 20.5z', STEEL], ...shaft('M10.5-18.5l9 2', GOLD)];

/** Each with the words in a unit's name that call for it. */
const FIGURES = {
  dragon: {
    words: /dragon|whelp|fly|wyrm|wyvern|drake|griff|\bbat\b|hawk|harpy/,
    parts: ({ team, dark }) => [
      ['M-3-22q-4-20-22-22q3 7-1 13q7 0 6 8q7-2 9 5z', dark],
      ['M-10-12q-9 5-16-5q0 16 18 14z', team],
      [oval(-6, -2, 6, 3.5) + oval(8, -2, 6, 3.5), dark],
      [oval(0, -15, 13), team],
      [oval(5, -13, 6.5, 9), '#f3dca8', 'flat'],
      ['M1-38l-6-10l11 6zM7-40l-1-10l7 9z', PAPER],
      ['M-2-32q0-10 11-10q7 0 9 6q8 0 8 6q0 7-14 7q-14 0-14-9z', team],
      [oval(10, -34, 2.8), GOLD],
      ['M10.5-35.5v3M22-32h.1M13-27q5 1.5 11-.5', INK, 1.4],
    ],
  },
  beast: {
    words: /wolf|hound|\bdog|warg|\brat\b|boar|bear|beast/,
    parts: ({ team }) => [
      ['M-14-17q-10-1-11-13q10 2 14 8z', '#8d8795'],
      ['M-15 0q-4-24 8-24h14l6 24h-7l-2-8h-10l-2 8z', '#8d8795'],
      ['M0-25l9 14l7-8z', team],
      ['M1-30l1-13l7 7l6-6l2 10l9 5q0 8-13 8q-12 0-12-11z', '#a9a3b0'],
      [oval(13, -29, 1.6, 2) + oval(25, -26, 2), INK, 'flat'],
      ['M-10-24h9v10h-9z', team],
    ],
  },
  rider: {
    words: /rider|cavalry|cavalier|horse|mounted/,
    parts: ({ team, skin }) => [
      ['M-16-20q-9 0-8 14q6-2 8-8z', LEATHER],
      ['M-17 0q-4-23 7-23h16l4-12l3-5l2 5q6 2 11 11q-2 6-10 2q1 10-2 22h-6l-1-9h-16l-2 9z', '#c08a58'],
      [oval(17, -29, 1.4, 1.8), INK, 'flat'],
      ['M-12-23h17v13q-8 4-17 0z', team],
      ['M-9-32h11l1 12h-13z', team],
      [oval(-3, -38, 9, 8.5), skin],
      ['M-12-35q-2-14 9-14q9 0 9 9h-12v6z', STEEL],
      [oval(-1, -36.5, 1.2, 1.7) + oval(3.5, -36.5, 1.2, 1.7), INK, 'flat'],
      ['M-5-49q-4-7-12-1q6 0 7 4z', team],
    ],
  },
  brute: {
    words: /ogre|troll|giant|brute|golem|warlord|boss/,
    parts: ({ team, dark, skin }) => [
      [oval(-8, -2, 7, 3.5) + oval(8, -2, 7, 3.5), LEATHER],
      [oval(0, -19, 16, 15), skin],
      ['M-15-14q15 5 30 0l-2 10l-6-2l-7 3l-7-3l-6 2z', team],
      ['M-11-28l20 15', dark, 4],
      [oval(-15, -16, 4.5, 7), skin],
      ['M-21-23q0-11 12-9q1 9-12 9z', team],
      ['M-5-39q-7-2-7-10q4 5 10 5zM11-39q7-2 7-10q-4 5-10 5z', PAPER],
      [oval(3, -34, 10.5, 9.5), skin],
      ['M-7.5-36q1-9 10.5-9t10.5 9z', team],
      [oval(2, -33, 1.3, 1.6) + oval(8.5, -33, 1.3, 1.6), INK, 'flat'],
      ['M0-28h10', INK, 1.3],
      ['M0-28v-2M10-28v-2', PAPER, 1.8],
      ['M16-11l2-24q2-7 8-5q4 2 2 7l-8 23z', WOOD],
      [oval(18, -15, 4.5), skin],
    ],
  },
  healer: {
    words: /heal|cleric|priest|monk|medic|\bnun\b|acolyte|druid/,
    parts: ({ team, skin }) => [
      ...robe(team, PAPER),
      ...head(skin),
      hood(PAPER),
      ['M-4-22q-1-14 8-14q6 0 9 4', team, 2.2],
      ...shaft('M15-1l2-33'),
      ['M15-45h4.5v4h4v4.5h-4v4H15v-4h-4V-41h4z', '#9ff0b0'],
      hand(skin),
    ],
  },
  mage: {
    words: /mage|wizard|witch|sorcer|warlock|shaman|necro|lich|mancer/,
    parts: ({ team, dark, skin }) => [
      ...robe(team, GOLD),
      ...head(skin),
      ['M-9-37q3-11-3-16q15-3 22 16z', team],
      ['M-17-33q17-10 34-2q-17 3-34 2z', dark],
      ...shaft('M15-1l4-27'),
      [oval(19.5, -30, 4.5), '#ffd76a'],
      hand(skin),
    ],
  },
  archer: {
    words: /archer|bow|ranger|hunter|sniper|slinger/,
    parts: ({ team, skin }) => [
      ['M-17-27l5-2l6 16l-5 2z', LEATHER],
      ...tunic(team),
      ...head(skin),
      ['M-11-33q-3 8 2 12q4-4 5-12z', '#a8683a'],
      ['M-4-40q-6-11-13-10q1 8 10 13z', PAPER],
      ['M-14-32q4-13 14-12q8 1 17 11z', team],
      ['M15-32v33', PAPER, 1],
      ...shaft('M15-32q15 16 0 33'),
      [oval(21, -15, 3.2), skin],
    ],
  },
  rogue: {
    words: /rogue|thief|assassin|scout|ninja|stalker|cutthroat/,
    parts: ({ team, dark, skin }) => [
      ['M-6-21q-9-3-16 3q6 1 7 6q4-6 10-6z', team],
      ...tunic(dark),
      ...head(skin),
      hood(dark),
      ['M-9-25q11 3 22 0q-1 8-11 8t-11-8z', team],
      ['M15-16l10-8l-1 6l-7 6z', STEEL],
      hand(skin),
    ],
  },
  lancer: {
    words: /spear|lanc|pike|sentry|watch/,
    parts: ({ team, skin }) => [
      ...tunic(team),
      ...head(skin),
      ['M-10-35q1-11 11-11t11 11z', team],
      ['M-15-32l3-4h26l3 4z', STEEL],
      ...shaft('M14 0l4-38'),
      ['M18-36q-6-5 1.5-15q5 11-1.5 15z', STEEL],
      hand(skin),
    ],
  },
  knight: {
    words: /knight|paladin|guard|armor|shield|captain/,
    parts: ({ team, skin }) => [
      ...tunic(team),
      ['M2-42q-2-12-17-7q5 2 3 9z', team],
      ['M-11-22v-10a12 11 0 0 1 24 0v10q-12 5-24 0z', STEEL],
      ['M-1-31h12M6-31v7', INK, 2.6],
      ...SWORD,
      hand(skin),
      ['M-17-21h17v9q0 8-8.5 12q-8.5-4-8.5-12z', team],
      ['M-8.5-18v14M-14-13h11', PAPER, 2],
    ],
  },
  raider: {
    words: /raider|bandit|brigand|axe|berserk|\borc|goblin|grunt/,
    parts: ({ team, skin }) => [
      ...tunic(team),
      ['M-8-36q-9-2-8-13q3 6 10 6zM10-36q9-2 8-13q-3 6-10 6z', PAPER],
      ...head(skin),
      ['M-11-33q1-11 12-11t12 11z', team],
      ...shaft('M13-7l7-24'),
      ['M19-29l7-3q5 8-1 15l-8-6z', STEEL],
      hand(skin),
    ],
  },
  dancer: {
    words: /dancer|bard|minstrel/,
    parts: ({ team, skin }) => [
      ['M-13-22q-16 2-12 12t-3 9M15-24q14-6 10-16', GOLD, 2.5],
      ...robe(team, GOLD),
      [oval(-11, -34, 6, 9), '#7a3b2e'],
      ...head(skin),
      ['M-11-27q-4-16 12-16q12 0 12 10q-9 0-13-4q-2 8-11 10z', '#7a3b2e'],
      [oval(-7, -40, 3.2), '#ff8fb1'],
      [oval(15, -23, 3.2) + oval(-13, -20, 3.2), skin],
    ],
  },
  villager: {
    words: /villager|merchant|peasant|envoy|child|farmer|pilgrim|civilian/,
    parts: ({ team, skin }) => [
      [oval(-11, -16, 7, 8), '#d9b77e'],
      ...tunic(team),
      ...head(skin),
      ['M-11-27q-4-16 12-16q12 0 12 10q-9 0-13-4q-2 8-11 10z', '#a8683a'],
      [oval(11, -12, 3.2), skin],
    ],
  },
  soldier: {
    words: /soldier|sword|fighter|warrior/,
    parts: ({ team, dark, skin }) => [
      ...tunic(team),
      ...head(skin),
      helmet(team),
      ['M-4-34h17', STEEL, 2.4],
      ...SWORD,
      hand(skin),
      [oval(-9, -13, 7.5), dark],
      [oval(-9, -13, 2.5), IRON],
    ],
  },
} as const satisfies Record<string, { words: RegExp; parts(colors: Colors): Part[] }>;

export type Role = keyof typeof FIGURES;

const SKINS: readonly [RegExp, string][] = [
  [/\borc|goblin|ogre|troll/, '#a3c26b'],
  [/skeleton|lich|ghost|zombie|wight/, '#e6e6dc'],
  [/golem/, '#aaa6b2'],
];
const HUMAN_SKINS = ['#f6d2ae', '#e5b388', '#c58d62'];

/** What a figure is drawn from. */
export interface Casting {
  readonly role: Role;
  readonly skin: string;
}

function roleByNumbers(unit: UnitView, abilities: BattleView['abilities']): Role {
  const own = unit.abilities.map(({ name }) => abilities[name]);
  if (unit.size > 1) return 'brute';
  if (unit.heal > 0 || own.some(({ heal, on }) => heal > 0 && on === 'ally')) return 'healer';
  if (own.some(({ again, on }) => again && on === 'ally')) return 'dancer';
  if (unit.area > 0 || own.some(({ area, shape, summon }) => area > 0 || shape || summon)) return 'mage';
  if (unit.attack === 0) return 'villager';
  if (unit.range[1] > 1) return 'archer';
  if (unit.defense >= 2) return 'knight';
  return unit.move >= 6 ? 'rogue' : 'soldier';
}

/** Chooses a figure by the words in a unit's name, id and movement class, or else by its numbers. */
export function cast(unit: UnitView, abilities: BattleView['abilities']): Casting {
  const names = [unit.name, unit.id, unit.movement ?? ''].map((name) => name.toLowerCase());
  const roles = Object.keys(FIGURES) as Role[];
  // The last word counts most: a dragon knight is a knight.
  const [named] = names.flatMap((name) => {
    const place = (role: Role): number => name.search(FIGURES[role].words);
    return roles.filter((role) => place(role) >= 0).sort((a, b) => place(b) - place(a));
  });
  return {
    role: named ?? roleByNumbers(unit, abilities),
    skin: SKINS.find(([words]) => words.test(names.join(' ')))?.[1] ?? oneOf(HUMAN_SKINS, noiseOf(unit.id)),
  };
}

export function figure({ role, skin }: Casting, color: string): Part[] {
  return FIGURES[role].parts({ team: color, dark: mix(color, INK, 0.42), skin });
}
