import type { Save } from '../core/save.js';
import type { WorldFormat } from '../formats/kinds.js';
import type { LoadOptions } from '../formats/world.js';
import type { World } from '../formats/world-type.js';

/** One column of a sweep's CSV file, and its value in one run. */
export type OutcomeColumn = readonly [name: string, value: string | number | null];

/**
 * All that the command line, sweeps and the studio need to run one kind of world. `schema` and `check` come from
 * `WorldFormat`. `Running` is the market or the battle, and `Result` is what a sweep keeps of one run.
 */
export interface WorldKind<Checked extends World, Running, Result> extends WorldFormat<Checked> {
  /** What a run's length is counted in. Its plural is the command line's flag. */
  readonly unit: 'day' | 'round';
  /** Whether a run can end by itself, before its length is up. */
  readonly endsEarly: boolean;
  /** The options of `create` and `restore` by which a game adds its own code. */
  readonly hostOptions: readonly string[];
  create(world: Checked, options?: { readonly seed?: number }): Running;
  /** With `world`, the save goes on under that world in place of its own. */
  restore(save: Save, options?: { readonly world?: Checked }): Running;
  /** Plays one day or round. Returns false, and plays nothing, if the game is over. */
  advance(game: Running): boolean;
  /** Whether `advance` must play for a player: in `game` as it is now, or else at the start of `world`. */
  needsStandIn(world: Checked, game?: Running): boolean;
  /** Plays a new game for up to `length` days or rounds, and sums it up as plain data. */
  outcome(game: Running, length: number): Result;
  /** The figures of an outcome, besides its winner. */
  columns(outcome: Result): OutcomeColumn[];
}

/** A column for each figure of one shop or team, such as `left.profit`. */
export function columnsFor(id: string, figures: object): OutcomeColumn[] {
  return Object.entries(figures).map(([figure, value]) => [`${id}.${figure}`, value]);
}

/** A game's own code, by the name of the option that takes it: `systems`, `conditions` and so on. */
export type HostCode = Readonly<Record<string, unknown>>;

/** The part of a game's code that one kind takes, so that one module can serve its markets and its battles. */
export function hostOptionsFor({ hostOptions }: { readonly hostOptions: readonly string[] }, code: HostCode): object {
  return Object.fromEntries(Object.entries(code).filter(([name]) => hostOptions.includes(name)));
}

/** With no code of the game's, loading can refuse an unknown name. With some, creating the game does. */
export function loadOptionsFor(code: HostCode): LoadOptions {
  return { systems: code.systems, terrain: code.terrain, standalone: Object.keys(code).length === 0 } as LoadOptions;
}
