import type * as z from 'zod/mini';
import type { Problem } from '../../core/errors.js';
import type { Behaviors } from '../../mind/index.js';
import type { Declaration } from '../schema/declaration.js';

/**
 * A built-in system: what it declares, and how it joins a run. `Layer` is the lowest layer that it needs. It is also
 * what `behaviors` and `problems` take the type of their world from.
 */
interface Implementation<Layer, Settings> {
  /** For a system with no section: it is on only in a world that has this one. */
  readonly requires?: string;
  /** The conditions and actions that it lends to brains, whether it is on or not. Markets of one world share them. */
  behaviors?(world: WorldOf<Layer>): Behaviors<never>;
  /** The conditions of minds that its settings hold, with their paths. They are checked and compiled with the brains. */
  conditionsIn?(world: WorldOf<Layer>): Iterable<[Problem['path'], unknown]>;
  /** The faults of a world that its schema cannot see. It is asked only if the system is on. */
  problems?(world: WorldOf<Layer>, settings: Settings): Iterable<Problem>;
  /** Subscribes to hooks, handles its commands and adds its parts of a save. The run is still empty. */
  install(sim: Layer, settings: Settings): unknown;
}

type WorldOf<Layer> = Layer extends { readonly rules: { readonly world: infer World } } ? World : unknown;

/** A system as the list holds it, with the types of its layer left out. */
export interface SystemDefinition extends Declaration {
  readonly requires?: string;
  behaviors?(world: unknown): Behaviors<never>;
  conditionsIn?(world: unknown): Iterable<[Problem['path'], unknown]>;
  problems?(world: unknown, settings: unknown): Iterable<Problem>;
  install(sim: unknown, settings: unknown): unknown;
}

/** What a system's section holds when the system is on. */
export type SettingsOf<Schema> = NonNullable<z.output<Schema>>;

export function defineSystem<const Declared extends Declaration, Layer>(
  declared: Declared,
  implementation: Implementation<Layer, SettingsOf<Declared['settings']>>,
): Declared & Omit<SystemDefinition, keyof Declaration> {
  return { ...declared, ...implementation };
}
