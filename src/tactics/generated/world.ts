// Written by `npm run types`. To change it, change the schemas or the events, and run that again.

import type { MindData } from '../../schema/plain-types.js';

/** A battle's world with its defaults filled in. */
export type BattleWorld = {
  /** The version of the file format. */
  denizen: 1;
  /** What the world describes: a market or a battle. */
  kind: 'battle';
  /** The name that the studio shows. */
  title?: string | undefined;
  /** A sentence or two about the world. */
  description?: string | undefined;
  /** The board. */
  map: MapSettings;
  /**
   * Only the map's links join cells, and range counts links.
   * @default false
   */
  graph: boolean;
  /** The teams, in the order of their phases. */
  teams: string[];
  /** Lists of teams that fight, see and win together. */
  alliances: string[][];
  /** Teams that are nobody's enemy, and neither win nor lose. */
  neutral: string[];
  /** Settings for units to inherit, and units to summon, by name. */
  classes: Record<string, ClassSettings>;
  /** The units, by id. */
  units: Record<string, UnitSettings>;
  /** Brains of your own, by name. One may take the place of a built-in one. */
  brains: Record<string, MindData>;
  /** What units can do besides attack, by name. */
  abilities: Record<string, AbilitySettings>;
  /** What abilities leave behind for a while, by name. */
  effects: Record<string, EffectSettings>;
  /** What units can open for a reward, by name. */
  chests: Record<string, ChestSettings>;
  /** Ways to win besides a rout, by name. */
  objectives: Record<
    string,
    SeizeObjectiveSettings | DefendObjectiveSettings | EscortObjectiveSettings | SurviveObjectiveSettings
  >;
  /** What happens in mid-battle, by name. */
  script: Record<string, ScriptSettings>;
  /**
   * Whether walls block attacks.
   * @default false
   */
  lineOfSight: boolean;
  /**
   * Whether a step beside an enemy ends a move.
   * @default false
   */
  zoneOfControl: boolean;
  /**
   * Whether a team knows only what its units see.
   * @default false
   */
  fog: boolean;
  /**
   * Added to the damage of an attack from higher ground.
   * @default 1
   */
  heightBonus: number;
  /**
   * How well brains decide, from 0 to 1. It changes no numbers.
   * @default 1
   */
  difficulty: number;
};

type MapLegendSettings = {
  /** What the terrain is called, such as forest. */
  name?: string | undefined;
  /** What a step onto it costs; 1 if left out. */
  cost?: number | undefined;
  /** Nobody can enter it, except the classes in `costs`. */
  wall?: boolean | undefined;
  /** Whether it blocks sight. If left out, walls do and nothing else does. */
  opaque?: boolean | undefined;
  /** What a step costs for a movement class, in place of `cost`: a number, or wall. */
  costs?: Record<string, number | 'wall'> | undefined;
  /** Makes it one-way: the only sides by which it can be entered. */
  enter?: ('north' | 'east' | 'south' | 'west' | 'northeast' | 'southeast' | 'southwest' | 'northwest')[] | undefined;
  /** Makes it one-way: the only sides by which it can be left. */
  leave?: ('north' | 'east' | 'south' | 'west' | 'northeast' | 'southeast' | 'southwest' | 'northwest')[] | undefined;
  /** Taken off the damage of each attack on a unit that stands here. */
  cover?: number | undefined;
  /** Taken off the accuracy of each attack on a unit that stands here. */
  evade?: number | undefined;
  /** How high it stands. See `climb` and `heightBonus`. */
  height?: number | undefined;
  /** Hit points lost by a unit that is here as its phase ends. */
  damage?: number | undefined;
  /** Hit points restored to a unit that is here as its phase ends. */
  heal?: number | undefined;
  /** Damage to a unit that steps or is pushed onto it. */
  stepDamage?: number | undefined;
  /** The movement classes that it neither hurts nor heals. */
  spares?: string[] | undefined;
  /** Makes this wall a door: the character of the terrain that it opens into. */
  opens?: string | undefined;
  /** The teams that can open it; any if left out. */
  openedBy?: string[] | undefined;
};

type MapSettings = {
  /**
   * The steps from a cell: four, eight, or a hex layout.
   * @default "four"
   */
  moves: 'four' | 'eight' | 'hex-odd-rows' | 'hex-even-rows' | 'hex-odd-columns' | 'hex-even-columns';
  /** Whether a diagonal step must avoid the corners of walls, may cut past one, or may squeeze between two. */
  corners?: 'avoid' | 'cut' | 'squeeze' | undefined;
  /** The map from the top down, one character for each cell. */
  rows: string[];
  /** Doors, stairs and portals: steps between cells that need not touch. */
  links?:
    | {
        /** One end. */
        from: [number, number];
        /** The other end. */
        to: [number, number];
        /** What the step costs; that of the cell entered if left out. */
        cost?: number | undefined;
        /** It cannot be taken backward. */
        oneWay?: boolean | undefined;
      }[]
    | undefined;
  /** Thin walls between cells, which stop steps and sight. */
  fences?:
    | {
        /** A cell beside it. */
        at: [number, number];
        /** The side of that cell that it stands on. */
        side: 'north' | 'east' | 'south' | 'west' | 'northeast' | 'southeast' | 'southwest' | 'northwest';
      }[]
    | undefined;
  /** The terrain that each character stands for. Unless it says otherwise, "." costs 1 and "#" is a wall. */
  legend: Record<string, MapLegendSettings>;
};

type ClassSettings = {
  /** The class from which it takes each setting that it leaves out. */
  class?: string | undefined;
  /** What to call it on screen, in place of its id. */
  name?: string | undefined;
  /** The team that its units fight for. */
  team?: string | undefined;
  /**
   * A built-in brain, one from `brains`, or player.
   * @default "tactician"
   */
  brain: string;
  /** Its hit points. */
  hp?: number | undefined;
  /** The most that healing restores; `hp` if left out. */
  maxHp?: number | undefined;
  /** The movement cost that it can spend in a turn. */
  move?: number | undefined;
  /** Its damage, before defense and cover. */
  attack?: number | undefined;
  /**
   * Taken off the damage of each attack on it.
   * @default 0
   */
  defense: number;
  /**
   * The least and most steps to a target, on an empty board.
   * @default [1,1]
   */
  range: [number, number];
  /**
   * Its chance to hit in percent, before evade.
   * @default 100
   */
  accuracy: number;
  /**
   * Its attack also strikes every other unit within this many steps of the target.
   * @default 0
   */
  area: number;
  /**
   * The hit points that it can restore to another ally in range.
   * @default 0
   */
  heal: number;
  /**
   * It covers this many cells a side.
   * @default 1
   */
  size: number;
  /**
   * Its team loses if it falls.
   * @default false
   */
  leader: boolean;
  /** It cannot be pushed or pulled. */
  anchored?: boolean | undefined;
  /** Its movement class, as named in the `costs` of a terrain. */
  movement?: string | undefined;
  /** The most that it can rise or drop in a step; 1 if left out. */
  climb?: number | undefined;
  /** How many steps it sees in fog; 5 if left out. */
  sight?: number | undefined;
  /** What it can do besides attack. */
  abilities?: string[] | undefined;
  /** What it has to spend on abilities, and the most that it can hold. */
  energy?: number | undefined;
  /** The energy that it gets back each round. */
  regain?: number | undefined;
  /** It sleeps until a unit of this group is hurt or could attack. Then all of them wake. */
  group?: string | undefined;
  /** The cells that a patrol visits in turn. */
  route?: [number, number][] | undefined;
  /** The unit that a bodyguard protects; the nearest leader if left out. */
  ward?: string | undefined;
  /** What brains think it is worth, where an ordinary unit is 1. */
  value?: number | undefined;
  /** How well it decides, in place of the world's `difficulty`. */
  difficulty?: number | undefined;
};

type UnitSettings = {
  /** The class from which it takes each setting that it leaves out. */
  class?: string | undefined;
  /** What to call it on screen, in place of its id. */
  name?: string | undefined;
  /** The team that it fights for. */
  team: string;
  /** Its cell; for a large unit, the top left one. */
  at: [number, number];
  /**
   * A built-in brain, one from `brains`, or player.
   * @default "tactician"
   */
  brain: string;
  /** Its hit points. */
  hp: number;
  /** The most that healing restores; `hp` if left out. */
  maxHp?: number | undefined;
  /** The movement cost that it can spend in a turn. */
  move: number;
  /** Its damage, before defense and cover. */
  attack: number;
  /**
   * Taken off the damage of each attack on it.
   * @default 0
   */
  defense: number;
  /**
   * The least and most steps to a target, on an empty board.
   * @default [1,1]
   */
  range: [number, number];
  /**
   * Its chance to hit in percent, before evade.
   * @default 100
   */
  accuracy: number;
  /**
   * Its attack also strikes every other unit within this many steps of the target.
   * @default 0
   */
  area: number;
  /**
   * The hit points that it can restore to another ally in range.
   * @default 0
   */
  heal: number;
  /**
   * It covers this many cells a side.
   * @default 1
   */
  size: number;
  /**
   * Its team loses if it falls.
   * @default false
   */
  leader: boolean;
  /** It cannot be pushed or pulled. */
  anchored?: boolean | undefined;
  /** Its movement class, as named in the `costs` of a terrain. */
  movement?: string | undefined;
  /** The most that it can rise or drop in a step; 1 if left out. */
  climb?: number | undefined;
  /** How many steps it sees in fog; 5 if left out. */
  sight?: number | undefined;
  /** What it can do besides attack. */
  abilities?: string[] | undefined;
  /** What it has to spend on abilities, and the most that it can hold. */
  energy?: number | undefined;
  /** The energy that it gets back each round. */
  regain?: number | undefined;
  /** It sleeps until a unit of this group is hurt or could attack. Then all of them wake. */
  group?: string | undefined;
  /** The cells that a patrol visits in turn. */
  route?: [number, number][] | undefined;
  /** The unit that a bodyguard protects; the nearest leader if left out. */
  ward?: string | undefined;
  /** What brains think it is worth, where an ordinary unit is 1. */
  value?: number | undefined;
  /** How well it decides, in place of the world's `difficulty`. */
  difficulty?: number | undefined;
};

type AbilitySettings = {
  /**
   * Whom it is aimed at. An ally may be the user.
   * @default "enemy"
   */
  on: 'enemy' | 'ally' | 'self';
  /** The least and most steps to the target; the unit's own range if left out. */
  range?: [number, number] | undefined;
  /**
   * Aims it at a cell: a blast of its `area` there, or a line or a cone from its user to the end of its
   * range.
   */
  shape?: 'blast' | 'line' | 'cone' | undefined;
  /**
   * It also touches the units within this many steps of the target.
   * @default 0
   */
  area: number;
  /** Its damage, before defense and cover. If left out, it does none. */
  attack?: number | undefined;
  /** Its chance to hit an enemy in percent; the unit's own if left out. */
  accuracy?: number | undefined;
  /** The cells that it drives each unit that it hits away from its user, or from the middle of its blast. */
  push?: number | undefined;
  /** The cells that it draws each unit that it hits toward its user, or the middle of its blast. */
  pull?: number | undefined;
  /** The damage to a unit whose push is cut short. Defense does not lessen it. */
  collision?: number | undefined;
  /**
   * The hit points that it restores.
   * @default 0
   */
  heal: number;
  /** What it leaves on each unit that it hits. */
  effect?: string | undefined;
  /** Gives another turn to each teammate that has acted or, with "on: self", to its user. */
  again?: boolean | undefined;
  /** The class of a unit that it brings to a free cell in range. */
  summon?: string | undefined;
  /**
   * The energy that it takes.
   * @default 0
   */
  cost: number;
  /**
   * The turns that its user must wait to use it again.
   * @default 0
   */
  cooldown: number;
  /** How many times a unit can use it in a battle; any number if left out. */
  uses?: number | undefined;
};

type EffectSettings = {
  /** How many of its bearer's phases it lasts, not counting one that is under way. */
  rounds: number;
  /**
   * Hit points lost as each of its bearer's phases ends.
   * @default 0
   */
  damage: number;
  /**
   * Hit points restored as each of its bearer's phases ends.
   * @default 0
   */
  heal: number;
  /**
   * Its bearer can neither act nor strike back.
   * @default false
   */
  stun: boolean;
  /**
   * The damage that it absorbs before it breaks.
   * @default 0
   */
  shield: number;
  /** Added to its bearer's plain attack and counterstrike. It may be below 0. */
  attack?: number | undefined;
  /** Added to its bearer's defense. It may be below 0. */
  defense?: number | undefined;
  /** Added to its bearer's movement. It may be below 0. */
  move?: number | undefined;
  /** Added to its bearer's accuracy. It may be below 0. */
  accuracy?: number | undefined;
};

type ChestSettings = {
  /** Its cell. It blocks nobody. */
  at: [number, number];
  /**
   * The hit points that it restores to the unit that opens it.
   * @default 0
   */
  heal: number;
  /** What it leaves on the unit that opens it. */
  effect?: string | undefined;
  /**
   * What brains think it is worth, where an ordinary unit is 1.
   * @default 0.5
   */
  value: number;
  /** The teams that can open it; any if left out. */
  openedBy?: string[] | undefined;
};

type SeizeObjectiveSettings = {
  /** Win by ending a move on one of the cells. */
  kind: 'seize';
  /** The team that wins by it. */
  team: string;
  /** The cells to seize. */
  cells: [number, number][];
};

type DefendObjectiveSettings = {
  /** Win by keeping enemies off the cells, and lose if one ends a move there. */
  kind: 'defend';
  /** The team that wins by it. */
  team: string;
  /** The cells to defend. */
  cells: [number, number][];
  /** The round at whose end the team wins. */
  rounds: number;
};

type EscortObjectiveSettings = {
  /** Win by bringing a unit to one of the cells, and lose if it falls. */
  kind: 'escort';
  /** The team that wins by it. */
  team: string;
  /** The unit to escort. */
  unit: string;
  /** Where it must go. */
  cells: [number, number][];
};

type SurviveObjectiveSettings = {
  /** Win by lasting. */
  kind: 'survive';
  /** The team that wins by it. */
  team: string;
  /** The round at whose end the team wins. */
  rounds: number;
};

type ScriptSettings = {
  /**
   * It happens as this round begins or, with `when`, no sooner.
   * @default 1
   */
  round: number;
  /** It happens once, as soon as all of these hold. */
  when?:
    | {
        /** All of these units have fallen. */
        fallen?: string[] | undefined;
        /** A unit is on the board, and low on hit points. */
        hurt?:
          | {
              /** The unit. */
              unit: string;
              /** The share of its `maxHp` that it must be under. */
              below: number;
            }
          | undefined;
        /** A unit stands on one of some cells. */
        reached?:
          | {
              /** The cells. */
              cells: [number, number][];
              /** Only this team's units count. */
              team?: string | undefined;
              /** Only this unit counts. */
              unit?: string | undefined;
            }
          | undefined;
        /** This chest has been opened. */
        opened?: string | undefined;
        /** A team has few units on the board. */
        left?:
          | {
              /** The team. */
              team: string;
              /** How many. */
              atMost: number;
            }
          | undefined;
      }
    | undefined;
  /** A line for the game to show. */
  say?: string | undefined;
  /** Units that join, each at its cell or the nearest free one. */
  arrive?: Record<string, UnitSettings> | undefined;
  /** Units that leave the board unharmed. */
  leave?: string[] | undefined;
  /** Units that change sides, each with its new team. */
  defect?: Record<string, string> | undefined;
  /** Groups that wake. */
  wake?: string[] | undefined;
  /** Cells that change. */
  terrain?:
    | {
        /** The cell. */
        at: [number, number];
        /** The character of its new terrain, from the map's legend. */
        to: string;
      }[]
    | undefined;
};
