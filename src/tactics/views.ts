// The views and the summary of a battle, as plain data.
import type { Point } from '../nav/grid/types.js';
import type { Ending } from './events.js';
import type { BattleWorld } from './generated/world.js';

/** How a battle stands. */
export interface BattleSummary {
  readonly kind: 'battle';
  readonly seed: number;
  /** Rounds begun. */
  readonly round: number;
  /** Null while the battle is open, and after a draw. Allies win together, under the name of the first. */
  readonly winner: string | null;
  /** Null while the battle is open. */
  readonly ending: Ending | null;
  /** In id order. One that has fallen stays listed with 0 hit points, and one that has left is marked. */
  readonly units: readonly {
    readonly id: string;
    readonly team: string;
    readonly at: readonly [x: number, y: number];
    readonly hp: number;
    readonly left?: true;
  }[];
}

export interface BoardView {
  readonly width: number;
  readonly height: number;
  /** As in the world's map, or `'links'` for a general graph. */
  readonly moves: BattleWorld['map']['moves'] | 'links';
  readonly terrains: readonly TerrainView[];
  /** Each cell's index in `terrains`, at y × width + x. */
  readonly cells: readonly number[];
  readonly links: readonly { readonly from: Point; readonly to: Point; readonly oneWay: boolean }[];
  readonly fences: readonly (readonly [Point, Point])[];
}

/** A unit on the board. */
export interface UnitView {
  readonly id: string;
  readonly name: string;
  readonly team: string;
  /** Null for a unit that the viewing team does not command or fight beside. */
  readonly brain: string | null;
  readonly at: Point;
  readonly hp: number;
  readonly maxHp: number;
  readonly move: number;
  readonly attack: number;
  readonly defense: number;
  readonly range: readonly [min: number, max: number];
  readonly accuracy: number;
  readonly area: number;
  readonly heal: number;
  readonly size: number;
  readonly leader: boolean;
  readonly movement: string | null;
  readonly energy: number;
  readonly maxEnergy: number;
  readonly asleep: boolean;
  /** It has moved in a `partial` turn, and may still act. */
  readonly moved: boolean;
  /** `rounds` and `shield` are what is left of them. */
  readonly effects: readonly { readonly name: string; readonly rounds: number; readonly shield: number }[];
  /** `wait` is the turns until it can be used again, and `uses` those left, or null for any number. */
  readonly abilities: readonly {
    readonly name: string;
    readonly ready: boolean;
    readonly wait: number;
    readonly uses: number | null;
  }[];
}

/** A battle as one team may know it. It never holds the seed. */
export interface BattleView {
  /** Whose view it is, or null for one that sees everything. */
  readonly team: string | null;
  readonly teams: readonly string[];
  readonly alliances: BattleWorld['alliances'];
  readonly neutral: BattleWorld['neutral'];
  /** The round under way, from 1. */
  readonly round: number;
  /** The team whose phase it is, or null once the battle is over. */
  readonly phase: string | null;
  /** The units that have yet to act in this phase. */
  readonly ready: readonly string[];
  readonly winner: string | null;
  readonly ending: Ending | null;
  readonly difficulty: number;
  readonly board: BoardView;
  /** In id order. */
  readonly units: readonly UnitView[];
  /** In fog, these and the board's doors are as the team last saw them. */
  readonly chests: readonly { readonly name: string; readonly at: Point; readonly open: boolean }[];
  readonly zoneOfControl: boolean;
  /** In fog, whether the team sees each cell, at y × width + x. Null when it sees them all. */
  readonly visible: readonly boolean[] | null;
  /** In fog, where the team last saw each unit that it has lost sight of. */
  readonly lastSeen: readonly { readonly id: string; readonly at: Point; readonly round: number }[];
  readonly objectives: BattleWorld['objectives'];
  readonly abilities: BattleWorld['abilities'];
  readonly effects: BattleWorld['effects'];
}

export interface TerrainView {
  /** Its character in the map's rows. */
  readonly symbol: string;
  readonly name: string;
  /** For a unit with no movement class. */
  readonly cost: number;
  /** For the movement classes that have their own. */
  readonly costs: Readonly<Record<string, number | 'wall'>>;
  readonly wall: boolean;
  readonly opaque: boolean;
  readonly cover: number;
  readonly evade: number;
  readonly height: number;
  /** Hit points lost and restored as a unit's phase ends here, and the damage for each step onto it. */
  readonly damage: number;
  readonly heal: number;
  readonly stepDamage: number;
  /** The movement classes that it neither hurts nor heals. */
  readonly spares: readonly string[];
  /** For a door, the character that it opens into, and the teams that can open it, or null for any. */
  readonly opens: string | null;
  readonly openedBy: readonly string[] | null;
}
