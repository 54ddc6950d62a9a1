import type { Point } from '../nav/grid/types.js';

/** Why a battle ended. */
export type Ending = 'rout' | 'leader' | 'seize' | 'defend' | 'escort' | 'survive' | 'draw';

/** What happened, without the fields that every event has. */
export type Happened =
  /** A team's phase opens. There is none for the first phase of all. */
  | { readonly type: 'phase'; readonly team: string }
  /** `path` includes both ends. With `ambushedBy`, a hidden unit cut the move and the turn short. A pull, too, is `pushed`. */
  | {
      readonly type: 'move';
      readonly unit: string;
      readonly path: readonly Point[];
      readonly ambushedBy?: string;
      readonly pushed?: true;
    }
  /** A unit uses an ability. Its strikes, heals and effects follow. */
  | { readonly type: 'ability'; readonly unit: string; readonly ability: string; readonly target: string }
  /** A unit aims an ability at a cell, and it covers `cells`. What it does follows. A summoned unit `arrive`s. */
  | {
      readonly type: 'cast';
      readonly unit: string;
      readonly ability: string;
      readonly at: Point;
      readonly cells: readonly Point[];
    }
  /** A unit opens a `chest` or, without one, a door, whose `terrain` then changes. */
  | { readonly type: 'open'; readonly unit: string; readonly at: Point; readonly chest?: string }
  /** A unit is given another turn in this phase. */
  | { readonly type: 'again'; readonly unit: string }
  | {
      readonly type: 'strike';
      readonly unit: string;
      readonly target: string;
      /** `splash` is an area attack on someone other than its target. */
      readonly kind: 'attack' | 'splash' | 'counter';
      readonly hit: boolean;
      /** Hit points lost, after any that shields `absorbed`. */
      readonly damage: number;
      readonly absorbed: number;
      /** What the target has left. */
      readonly hp: number;
    }
  | {
      readonly type: 'heal';
      readonly unit: string;
      readonly target: string;
      readonly amount: number;
      readonly hp: number;
    }
  | { readonly type: 'effect'; readonly unit: string; readonly effect: string; readonly change: 'gained' | 'lost' }
  /** An `effect`, another `cause` or the host changes a unit's hit points by `amount`, which is below 0 for harm. */
  | {
      readonly type: 'health';
      readonly unit: string;
      readonly amount: number;
      readonly hp: number;
      readonly effect?: string;
      readonly cause?: 'terrain' | 'collision';
      /** The harm that shields took besides, if any. */
      readonly absorbed?: number;
    }
  | { readonly type: 'fall'; readonly unit: string; readonly at: Point; readonly by?: string }
  /** A unit's turn is over, whether or not it did anything. */
  | { readonly type: 'done'; readonly unit: string }
  | { readonly type: 'wake'; readonly group: string; readonly units: readonly string[] }
  | { readonly type: 'arrive'; readonly unit: string; readonly team: string; readonly at: Point }
  | { readonly type: 'leave'; readonly unit: string }
  | { readonly type: 'defect'; readonly unit: string; readonly team: string }
  /** `to` is the new terrain's character. */
  | { readonly type: 'terrain'; readonly at: Point; readonly to: string }
  | { readonly type: 'say'; readonly text: string }
  | { readonly type: 'end'; readonly winner: string | null; readonly ending: Ending };

/** Something that happened in a battle, as plain data, in enough detail to animate. Later releases may add types. */
export type BattleEvent = Happened & {
  readonly round: number;
  /** In fog, the teams that did not see all of it. A server keeps it from their clients. */
  readonly hiddenFrom?: readonly string[];
};

export const EVENT_TYPES: readonly BattleEvent['type'][] = [
  'phase',
  'move',
  'ability',
  'cast',
  'open',
  'again',
  'strike',
  'heal',
  'effect',
  'health',
  'fall',
  'done',
  'wake',
  'arrive',
  'leave',
  'defect',
  'terrain',
  'say',
  'end',
];
