// A sweep is every seed under every setting.
import type { World } from '../formats/world-type.js';
import { type KindName, kindOf, type Outcome } from '../kinds/index.js';
import { type HostCode, hostOptionsFor } from '../kinds/kind.js';

/** One key and its value, as they were typed. */
export type Override = readonly [key: string, value: string];

export interface Sweep {
  /** A built-in name or a path. */
  readonly world: string;
  readonly title: string;
  readonly kind: KindName;
  readonly seeds: readonly number[];
  /** What all settings share. */
  readonly fixed: readonly Override[];
  /** Each has one override for every key that varies. With nothing varied, there is one, and it is empty. */
  readonly settings: readonly (readonly Override[])[];
  /** Days, or the most rounds. */
  readonly length: number;
  /** Some units have no brain but a player's. */
  readonly hasPlayer?: boolean;
  /** The path of the module that has the game's own code. */
  readonly module?: string;
}

export interface Trial {
  readonly seed: number;
  /** Its place in the sweep's `settings`. */
  readonly setting: number;
}

export type Run = Trial & ({ readonly outcome: Outcome } | { readonly error: string });

/** Every way to take one value for each key, with the last key changing fastest. */
export function settingsOf(varied: readonly (readonly [key: string, values: readonly string[]])[]): Override[][] {
  return varied.reduce<Override[][]>(
    (settings, [key, values]) =>
      settings.flatMap((setting) => values.map((value) => [...setting, [key, value] as const])),
    [[]],
  );
}

export function trialCount({ seeds, settings }: Sweep): number {
  return seeds.length * settings.length;
}

/** Each seed goes through all the settings before the next begins, so a sweep that is cut short still compares them. */
export function trialAt({ seeds, settings }: Sweep, index: number): Trial {
  return { seed: seeds[Math.floor(index / settings.length)], setting: index % settings.length };
}

/** The engines keep the compiled form of a frozen world, and the copy that a thread gets has thawed. */
function freeze(value: unknown): void {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return;
  for (const entry of Object.values(Object.freeze(value))) freeze(entry);
}

/** A run that fails gives its error, so that the sweep goes on. */
export function playTrial(world: World, trial: Trial, length: number, code: HostCode = {}): Run {
  try {
    const kind = kindOf(world);
    freeze(world);
    return {
      ...trial,
      outcome: kind.outcome(kind.create(world, { ...hostOptionsFor(kind, code), seed: trial.seed }), length),
    };
  } catch (error) {
    return { ...trial, error: error instanceof Error ? error.message : String(error) };
  }
}

/** Double quotes are read alike by every common shell, unless the text has something that one of them expands. */
function quoted(word: string): string {
  if (/^[\w.,:=/+@-]+$/.test(word)) return word;
  return /["$`\\!%\n]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}

/** The command that plays one run again, and tells its story. */
export function replayCommand(
  { world, kind, fixed, settings, length, module }: Sweep,
  { seed, setting }: Trial,
): string {
  const sets = [...fixed, ...settings[setting]].flatMap(([key, value]) => ['--set', `${key}=${value}`]);
  const path = world.startsWith('-') ? `./${world}` : world;
  const words = ['run', path, '--seed', `${seed}`, `--${kindOf({ kind }).unit}s`, `${length}`, ...sets];
  if (module !== undefined) words.push('--module', module);
  return ['denizen', ...words.map(quoted)].join(' ');
}
