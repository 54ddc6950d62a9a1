// Written by `npm run types`. To change it, change the schemas or the events, and run that again.

import type { Grid } from '../../nav/grid/types.js';
import type { MindData } from '../../schema/plain-types.js';

/** A battle's world as it is written. Its map may be a grid that the host has already loaded. */
export type BattleWorldInput = {
  /** The version of the file format. */
  readonly denizen: 1;
  /** What the world describes: a market or a battle. */
  readonly kind: 'battle';
  /** The name that the studio shows. */
  readonly title?: string | undefined;
  /** A sentence or two about the world. */
  readonly description?: string | undefined;
  /** The board. */
  readonly map: MapInput | Grid;
  /**
   * Only the map's links join cells, and range counts links.
   * @default false
   */
  readonly graph?: boolean | undefined;
  /** The teams, in the order of their phases. */
  readonly teams: readonly string[];
  /** Lists of teams that fight, see and win together. */
  readonly alliances?: readonly (readonly string[])[] | undefined;
  /** Teams that are nobody's enemy, and neither win nor lose. */
  readonly neutral?: readonly string[] | undefined;
  /** Settings for units to inherit, and units to summon, by name. */
  readonly classes?: Readonly<Record<string, ClassInput>> | undefined;
  /** The units, by id. */
  readonly units: Readonly<Record<string, WithClass<UnitInput>>>;
  /** Brains of your own, by name. One may take the place of a built-in one. */
  readonly brains?: Readonly<Record<string, MindData>> | undefined;
  /** What units can do besides attack, by name. */
  readonly abilities?: Readonly<Record<string, AbilityInput>> | undefined;
  /** What abilities leave behind for a while, by name. */
  readonly effects?: Readonly<Record<string, EffectInput>> | undefined;
  /** What units can open for a reward, by name. */
  readonly chests?: Readonly<Record<string, ChestInput>> | undefined;
  /** Ways to win besides a rout, by name. */
  readonly objectives?:
    | Readonly<
        Record<string, SeizeObjectiveInput | DefendObjectiveInput | EscortObjectiveInput | SurviveObjectiveInput>
      >
    | undefined;
  /** What happens in mid-battle, by name. */
  readonly script?: Readonly<Record<string, ScriptInput>> | undefined;
  /**
   * Whether walls block attacks.
   * @default false
   */
  readonly lineOfSight?: boolean | undefined;
  /**
   * Whether a step beside an enemy ends a move.
   * @default false
   */
  readonly zoneOfControl?: boolean | undefined;
  /**
   * Whether a team knows only what its units see.
   * @default false
   */
  readonly fog?: boolean | undefined;
  /**
   * Added to the damage of an attack from higher ground.
   * @default 1
   */
  readonly heightBonus?: number | undefined;
  /**
   * How well brains decide, from 0 to 1. It changes no numbers.
   * @default 1
   */
  readonly difficulty?: number | undefined;
};

type MapLegendInput = {
  /** What the terrain is called, such as forest. */
  readonly name?: string | undefined;
  /** What a step onto it costs; 1 if left out. */
  readonly cost?: number | undefined;
  /** Nobody can enter it, except the classes in `costs`. */
  readonly wall?: boolean | undefined;
  /** Whether it blocks sight. If left out, walls do and nothing else does. */
  readonly opaque?: boolean | undefined;
  /** What a step costs for a movement class, in place of `cost`: a number, or wall. */
  readonly costs?: Readonly<Record<string, number | 'wall'>> | undefined;
  /** Makes it one-way: the only sides by which it can be entered. */
  readonly enter?:
    | readonly ('north' | 'east' | 'south' | 'west' | 'northeast' | 'southeast' | 'southwest' | 'northwest')[]
    | undefined;
  /** Makes it one-way: the only sides by which it can be left. */
  readonly leave?:
    | readonly ('north' | 'east' | 'south' | 'west' | 'northeast' | 'southeast' | 'southwest' | 'northwest')[]
    | undefined;
  /** Taken off the damage of each attack on a unit that stands here. */
  readonly cover?: number | undefined;
  /** Taken off the accuracy of each attack on a unit that stands here. */
  readonly evade?: number | undefined;
  /** How high it stands. See `climb` and `heightBonus`. */
  readonly height?: number | undefined;
  /** Hit points lost by a unit that is here as its phase ends. */
  readonly damage?: number | undefined;
  /** Hit points restored to a unit that is here as its phase ends. */
  readonly heal?: number | undefined;
  /** Damage to a unit that steps or is pushed onto it. */
  readonly stepDamage?: number | undefined;
  /** The movement classes that it neither hurts nor heals. */
  readonly spares?: readonly string[] | undefined;
  /** Makes this wall a door: the character of the terrain that it opens into. */
  readonly opens?: string | undefined;
  /** The teams that can open it; any if left out. */
  readonly openedBy?: readonly string[] | undefined;
};

type MapInput = {
  /**
   * The steps from a cell: four, eight, or a hex layout.
   * @default "four"
   */
  readonly moves?:
    | 'four'
    | 'eight'
    | 'hex-odd-rows'
    | 'hex-even-rows'
    | 'hex-odd-columns'
    | 'hex-even-columns'
    | undefined;
  /** Whether a diagonal step must avoid the corners of walls, may cut past one, or may squeeze between two. */
  readonly corners?: 'avoid' | 'cut' | 'squeeze' | undefined;
  /** The map from the top down, one character for each cell. */
  readonly rows: readonly string[];
  /** Doors, stairs and portals: steps between cells that need not touch. */
  readonly links?:
    | readonly {
        /** One end. */
        readonly from: readonly number[];
        /** The other end. */
        readonly to: readonly number[];
        /** What the step costs; that of the cell entered if left out. */
        readonly cost?: number | undefined;
        /** It cannot be taken backward. */
        readonly oneWay?: boolean | undefined;
      }[]
    | undefined;
  /** Thin walls between cells, which stop steps and sight. */
  readonly fences?:
    | readonly {
        /** A cell beside it. */
        readonly at: readonly number[];
        /** The side of that cell that it stands on. */
        readonly side: 'north' | 'east' | 'south' | 'west' | 'northeast' | 'southeast' | 'southwest' | 'northwest';
      }[]
    | undefined;
  /** The terrain that each character stands for. Unless it says otherwise, "." costs 1 and "#" is a wall. */
  readonly legend?: Readonly<Record<string, MapLegendInput>> | undefined;
};

type ClassInput = {
  /** The class from which it takes each setting that it leaves out. */
  readonly class?: string | undefined;
  /** What to call it on screen, in place of its id. */
  readonly name?: string | undefined;
  /** The team that its units fight for. */
  readonly team?: string | undefined;
  /**
   * A built-in brain, one from `brains`, or player.
   * @default "tactician"
   */
  readonly brain?: string | undefined;
  /** Its hit points. */
  readonly hp?: number | undefined;
  /** The most that healing restores; `hp` if left out. */
  readonly maxHp?: number | undefined;
  /** The movement cost that it can spend in a turn. */
  readonly move?: number | undefined;
  /** Its damage, before defense and cover. */
  readonly attack?: number | undefined;
  /**
   * Taken off the damage of each attack on it.
   * @default 0
   */
  readonly defense?: number | undefined;
  /**
   * The least and most steps to a target, on an empty board.
   * @default [1,1]
   */
  readonly range?: readonly number[] | undefined;
  /**
   * Its chance to hit in percent, before evade.
   * @default 100
   */
  readonly accuracy?: number | undefined;
  /**
   * Its attack also strikes every other unit within this many steps of the target.
   * @default 0
   */
  readonly area?: number | undefined;
  /**
   * The hit points that it can restore to another ally in range.
   * @default 0
   */
  readonly heal?: number | undefined;
  /**
   * It covers this many cells a side.
   * @default 1
   */
  readonly size?: number | undefined;
  /**
   * Its team loses if it falls.
   * @default false
   */
  readonly leader?: boolean | undefined;
  /** It cannot be pushed or pulled. */
  readonly anchored?: boolean | undefined;
  /** Its movement class, as named in the `costs` of a terrain. */
  readonly movement?: string | undefined;
  /** The most that it can rise or drop in a step; 1 if left out. */
  readonly climb?: number | undefined;
  /** How many steps it sees in fog; 5 if left out. */
  readonly sight?: number | undefined;
  /** What it can do besides attack. */
  readonly abilities?: readonly string[] | undefined;
  /** What it has to spend on abilities, and the most that it can hold. */
  readonly energy?: number | undefined;
  /** The energy that it gets back each round. */
  readonly regain?: number | undefined;
  /** It sleeps until a unit of this group is hurt or could attack. Then all of them wake. */
  readonly group?: string | undefined;
  /** The cells that a patrol visits in turn. */
  readonly route?: readonly (readonly number[])[] | undefined;
  /** The unit that a bodyguard protects; the nearest leader if left out. */
  readonly ward?: string | undefined;
  /** What brains think it is worth, where an ordinary unit is 1. */
  readonly value?: number | undefined;
  /** How well it decides, in place of the world's `difficulty`. */
  readonly difficulty?: number | undefined;
};

type UnitInput = {
  /** The class from which it takes each setting that it leaves out. */
  readonly class?: string | undefined;
  /** What to call it on screen, in place of its id. */
  readonly name?: string | undefined;
  /** The team that it fights for. */
  readonly team: string;
  /** Its cell; for a large unit, the top left one. */
  readonly at: readonly number[];
  /**
   * A built-in brain, one from `brains`, or player.
   * @default "tactician"
   */
  readonly brain?: string | undefined;
  /** Its hit points. */
  readonly hp: number;
  /** The most that healing restores; `hp` if left out. */
  readonly maxHp?: number | undefined;
  /** The movement cost that it can spend in a turn. */
  readonly move: number;
  /** Its damage, before defense and cover. */
  readonly attack: number;
  /**
   * Taken off the damage of each attack on it.
   * @default 0
   */
  readonly defense?: number | undefined;
  /**
   * The least and most steps to a target, on an empty board.
   * @default [1,1]
   */
  readonly range?: readonly number[] | undefined;
  /**
   * Its chance to hit in percent, before evade.
   * @default 100
   */
  readonly accuracy?: number | undefined;
  /**
   * Its attack also strikes every other unit within this many steps of the target.
   * @default 0
   */
  readonly area?: number | undefined;
  /**
   * The hit points that it can restore to another ally in range.
   * @default 0
   */
  readonly heal?: number | undefined;
  /**
   * It covers this many cells a side.
   * @default 1
   */
  readonly size?: number | undefined;
  /**
   * Its team loses if it falls.
   * @default false
   */
  readonly leader?: boolean | undefined;
  /** It cannot be pushed or pulled. */
  readonly anchored?: boolean | undefined;
  /** Its movement class, as named in the `costs` of a terrain. */
  readonly movement?: string | undefined;
  /** The most that it can rise or drop in a step; 1 if left out. */
  readonly climb?: number | undefined;
  /** How many steps it sees in fog; 5 if left out. */
  readonly sight?: number | undefined;
  /** What it can do besides attack. */
  readonly abilities?: readonly string[] | undefined;
  /** What it has to spend on abilities, and the most that it can hold. */
  readonly energy?: number | undefined;
  /** The energy that it gets back each round. */
  readonly regain?: number | undefined;
  /** It sleeps until a unit of this group is hurt or could attack. Then all of them wake. */
  readonly group?: string | undefined;
  /** The cells that a patrol visits in turn. */
  readonly route?: readonly (readonly number[])[] | undefined;
  /** The unit that a bodyguard protects; the nearest leader if left out. */
  readonly ward?: string | undefined;
  /** What brains think it is worth, where an ordinary unit is 1. */
  readonly value?: number | undefined;
  /** How well it decides, in place of the world's `difficulty`. */
  readonly difficulty?: number | undefined;
};

type AbilityInput = {
  /**
   * Whom it is aimed at. An ally may be the user.
   * @default "enemy"
   */
  readonly on?: 'enemy' | 'ally' | 'self' | undefined;
  /** The least and most steps to the target; the unit's own range if left out. */
  readonly range?: readonly number[] | undefined;
  /**
   * Aims it at a cell: a blast of its `area` there, or a line or a cone from its user to the end of its
   * range.
   */
  readonly shape?: 'blast' | 'line' | 'cone' | undefined;
  /**
   * It also touches the units within this many steps of the target.
   * @default 0
   */
  readonly area?: number | undefined;
  /** Its damage, before defense and cover. If left out, it does none. */
  readonly attack?: number | undefined;
  /** Its chance to hit an enemy in percent; the unit's own if left out. */
  readonly accuracy?: number | undefined;
  /** The cells that it drives each unit that it hits away from its user, or from the middle of its blast. */
  readonly push?: number | undefined;
  /** The cells that it draws each unit that it hits toward its user, or the middle of its blast. */
  readonly pull?: number | undefined;
  /** The damage to a unit whose push is cut short. Defense does not lessen it. */
  readonly collision?: number | undefined;
  /**
   * The hit points that it restores.
   * @default 0
   */
  readonly heal?: number | undefined;
  /** What it leaves on each unit that it hits. */
  readonly effect?: string | undefined;
  /** Gives another turn to each teammate that has acted or, with "on: self", to its user. */
  readonly again?: boolean | undefined;
  /** The class of a unit that it brings to a free cell in range. */
  readonly summon?: string | undefined;
  /**
   * The energy that it takes.
   * @default 0
   */
  readonly cost?: number | undefined;
  /**
   * The turns that its user must wait to use it again.
   * @default 0
   */
  readonly cooldown?: number | undefined;
  /** How many times a unit can use it in a battle; any number if left out. */
  readonly uses?: number | undefined;
};

type EffectInput = {
  /** How many of its bearer's phases it lasts, not counting one that is under way. */
  readonly rounds: number;
  /**
   * Hit points lost as each of its bearer's phases ends.
   * @default 0
   */
  readonly damage?: number | undefined;
  /**
   * Hit points restored as each of its bearer's phases ends.
   * @default 0
   */
  readonly heal?: number | undefined;
  /**
   * Its bearer can neither act nor strike back.
   * @default false
   */
  readonly stun?: boolean | undefined;
  /**
   * The damage that it absorbs before it breaks.
   * @default 0
   */
  readonly shield?: number | undefined;
  /** Added to its bearer's plain attack and counterstrike. It may be below 0. */
  readonly attack?: number | undefined;
  /** Added to its bearer's defense. It may be below 0. */
  readonly defense?: number | undefined;
  /** Added to its bearer's movement. It may be below 0. */
  readonly move?: number | undefined;
  /** Added to its bearer's accuracy. It may be below 0. */
  readonly accuracy?: number | undefined;
};

type ChestInput = {
  /** Its cell. It blocks nobody. */
  readonly at: readonly number[];
  /**
   * The hit points that it restores to the unit that opens it.
   * @default 0
   */
  readonly heal?: number | undefined;
  /** What it leaves on the unit that opens it. */
  readonly effect?: string | undefined;
  /**
   * What brains think it is worth, where an ordinary unit is 1.
   * @default 0.5
   */
  readonly value?: number | undefined;
  /** The teams that can open it; any if left out. */
  readonly openedBy?: readonly string[] | undefined;
};

type SeizeObjectiveInput = {
  /** Win by ending a move on one of the cells. */
  readonly kind: 'seize';
  /** The team that wins by it. */
  readonly team: string;
  /** The cells to seize. */
  readonly cells: readonly (readonly number[])[];
};

type DefendObjectiveInput = {
  /** Win by keeping enemies off the cells, and lose if one ends a move there. */
  readonly kind: 'defend';
  /** The team that wins by it. */
  readonly team: string;
  /** The cells to defend. */
  readonly cells: readonly (readonly number[])[];
  /** The round at whose end the team wins. */
  readonly rounds: number;
};

type EscortObjectiveInput = {
  /** Win by bringing a unit to one of the cells, and lose if it falls. */
  readonly kind: 'escort';
  /** The team that wins by it. */
  readonly team: string;
  /** The unit to escort. */
  readonly unit: string;
  /** Where it must go. */
  readonly cells: readonly (readonly number[])[];
};

type SurviveObjectiveInput = {
  /** Win by lasting. */
  readonly kind: 'survive';
  /** The team that wins by it. */
  readonly team: string;
  /** The round at whose end the team wins. */
  readonly rounds: number;
};

type ScriptInput = {
  /**
   * It happens as this round begins or, with `when`, no sooner.
   * @default 1
   */
  readonly round?: number | undefined;
  /** It happens once, as soon as all of these hold. */
  readonly when?:
    | {
        /** All of these units have fallen. */
        readonly fallen?: readonly string[] | undefined;
        /** A unit is on the board, and low on hit points. */
        readonly hurt?:
          | {
              /** The unit. */
              readonly unit: string;
              /** The share of its `maxHp` that it must be under. */
              readonly below: number;
            }
          | undefined;
        /** A unit stands on one of some cells. */
        readonly reached?:
          | {
              /** The cells. */
              readonly cells: readonly (readonly number[])[];
              /** Only this team's units count. */
              readonly team?: string | undefined;
              /** Only this unit counts. */
              readonly unit?: string | undefined;
            }
          | undefined;
        /** This chest has been opened. */
        readonly opened?: string | undefined;
        /** A team has few units on the board. */
        readonly left?:
          | {
              /** The team. */
              readonly team: string;
              /** How many. */
              readonly atMost: number;
            }
          | undefined;
      }
    | undefined;
  /** A line for the game to show. */
  readonly say?: string | undefined;
  /** Units that join, each at its cell or the nearest free one. */
  readonly arrive?: Readonly<Record<string, WithClass<UnitInput>>> | undefined;
  /** Units that leave the board unharmed. */
  readonly leave?: readonly string[] | undefined;
  /** Units that change sides, each with its new team. */
  readonly defect?: Readonly<Record<string, string>> | undefined;
  /** Groups that wake. */
  readonly wake?: readonly string[] | undefined;
  /** Cells that change. */
  readonly terrain?:
    | readonly {
        /** The cell. */
        readonly at: readonly number[];
        /** The character of its new terrain, from the map's legend. */
        readonly to: string;
      }[]
    | undefined;
};

type Inherited = 'team' | 'hp' | 'move' | 'attack';

/** A unit with a class may leave out what its class gives. */
type WithClass<Unit extends Record<Inherited, unknown>> =
  Unit | (Omit<Unit, Inherited> & Partial<Pick<Unit, Inherited>> & { readonly class: string });
