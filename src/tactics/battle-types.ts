import type { Observable } from '../core/events.js';
import type { Save, SaveChange } from '../core/save.js';
import type { Why } from '../core/why.js';
import type { MindView } from '../mind/debug/view.js';
import type { Point } from '../nav/grid/types.js';
import type { Reach } from '../nav/search/types.js';
import type { AnyWorld } from '../schema/plain-types.js';
import type { BrainOptions } from './brains/library/registry.js';
import type { CellScore, Decision, Thinking } from './decision.js';
import type { BattleEvent } from './events.js';
import type { BattleWorld } from './generated/world.js';
import type { BattleWorldInput } from './generated/world-input.js';
import type { Forecast, MoveStep } from './rules.js';
import type { BattleAction } from './standard/actions/steps.js';
import type { BattleSummary, BattleView } from './views.js';

/** A turn under the standard rules is at most one move, and then at most one action. */
export type BattleStep = MoveStep | BattleAction;

/** A unit's turn, from a brain or a player. */
export interface Orders {
  readonly unit: string;
  readonly steps: readonly BattleStep[];
  /** After a move alone, keeps the turn open for an action, as a player in fog will want. */
  readonly partial?: boolean;
}

/** What a host can do to a battle, as plain data. */
export type BattleCommand =
  /** The same as `apply`. */
  | ({ readonly type: 'act' } & Orders)
  /** The player's units that have yet to act in this phase wait. */
  | { readonly type: 'endPhase' }
  /** Hands a team's units to a brain or to `'player'`. Null gives each back the brain that it began with. */
  | { readonly type: 'control'; readonly team: string; readonly brain: string | null }
  | { readonly type: 'setBrain'; readonly unit: string; readonly brain: string | null }
  | { readonly type: 'setDifficulty'; readonly difficulty: number }
  /** At 0 the unit falls. */
  | { readonly type: 'setHp'; readonly unit: string; readonly hp: number }
  /** `settings` are those of a unit in a world. It stands at its cell or the nearest free one. */
  | { readonly type: 'addUnit'; readonly unit: string; readonly settings: BattleWorldInput['units'][string] }
  | { readonly type: 'removeUnit'; readonly unit: string }
  | { readonly type: 'setTeam'; readonly unit: string; readonly team: string }
  /** `to` is a character from the map's legend. */
  | { readonly type: 'setTerrain'; readonly at: Point; readonly to: string }
  | { readonly type: 'wake'; readonly group: string };

/** A command that was carried out, or a brain's turn as an `act`. Giving these to a new battle replays this one. */
export interface CommandEcho {
  readonly type: 'command';
  readonly command: BattleCommand;
}

export interface BattleOptions extends BrainOptions {
  /** Without one, a fresh seed is drawn. */
  readonly seed?: number | undefined;
}

export interface RestoreBattleOptions extends BattleOptions {
  /** An updated world, in place of the one in the save. */
  readonly world?: BattleWorldInput | AnyWorld | undefined;
}

/** A battle under the standard rules. */
export interface Battle extends Observable<BattleEvent> {
  readonly kind: 'battle';
  readonly seed: number;
  readonly world: BattleWorld;
  /** The names of the brains that a unit may be given. */
  readonly brains: readonly string[];
  /** What restoring into an updated world added, dropped or reset. */
  readonly changes: readonly SaveChange[];

  /** Listens for events, or for `'command'` echoes. Echoes hide nothing in fog, so `'*'` leaves them out. */
  readonly on: Observable<BattleEvent>['on'] & ((type: 'command', listener: (echo: CommandEcho) => void) => () => void);

  /** Listens for what one team sees happen. In fog, a blow from an unseen unit comes as a `health` event. */
  watch(team: string, listener: (event: BattleEvent) => void): () => void;

  /** What a unit's brain would do now. It changes nothing. For a player's unit, it is a tactician's advice. */
  decide(id: string): Decision<BattleAction>;
  /** `decide`, spread over frames. Without an id the team chooses who acts; null if no brain's unit is ready. */
  think(id?: string): Thinking<Decision<BattleAction>> | null;
  /** Carries out a turn, or refuses it with the reason. A phase ends when its last unit has acted. */
  apply(orders: Orders): void;
  /** Lets the next unit with a brain act. Null if the battle is over, or only a player's units are ready. */
  playNext(): Decision<BattleAction> | null;
  /** Plays to the end of this phase, or until a player's unit must act. */
  playPhase(): void;
  /** Plays to the end of this many rounds, this one included. Stops early at a win, or when a player's unit must act. */
  playRounds(rounds: number): void;
  /**
   * Checks a command, which may be any JSON, and carries it out. With `from`, it comes from that team's client, and
   * only `act` and `endPhase` for that team's player units are allowed.
   */
  command(command: BattleCommand, from?: string): void;

  summary(): BattleSummary;
  /** What a team may know, or everything if none is named. */
  view(team?: string): BattleView;
  /** Where a unit can end its move, as far as its team knows or, to show an enemy's, as far as `seenBy` knows. */
  reach(id: string, seenBy?: string): Reach;
  /** A unit's legal actions from a cell, which is by default its own, with what each is likely to do. */
  actions(id: string, from?: Point): Forecast<BattleAction>[];
  /**
   * The events of a turn, as far as the unit's team knows, if each of its strikes hits that can, or with `'miss'`, if
   * each misses that can. A counterstrike hits in both. It changes nothing, and refuses what `apply` would.
   */
  preview(orders: Orders, luck?: 'hit' | 'miss'): BattleEvent[];
  /**
   * For each cell, at y × width + x, the damage that the enemies that a team sees could deal there next phase, before
   * defense. With the id of one of its units, the damage that that unit can expect there.
   */
  threat(team: string, id?: string): number[];
  /** How a unit's brain scores each cell in its reach, the best first. Brains that keep no score get a tactician's. */
  scores(id: string): CellScore<BattleAction>[];
  /**
   * What a team would do if its phase began now and every roll went the likelier way. It binds nobody. With `seenBy`,
   * it is that team's guess, from only the units that it sees.
   */
  intentions(team: string, seenBy?: string): Decision<BattleAction>[];
  /** The reasons for a unit's last turn or, before its first, for what it would do now. */
  explain(id: string): Why;
  /** A unit's mind, and its place in it. */
  inspect(id: string): MindView;
  save(): Save<'battle'>;
}
