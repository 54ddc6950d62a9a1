import type * as z from 'zod/mini';
import type { CommandSchema } from './command.js';

declare const PAYLOADS: unique symbol;

/** The names of some types of event. Its type also holds what each of them carries. */
export interface EventTypes<Payloads> {
  readonly names: readonly string[];
  readonly [PAYLOADS]?: Payloads;
}

export function eventTypes<Payloads>(names: Record<keyof Payloads, true>): EventTypes<Payloads> {
  return { names: Object.keys(names) };
}

/** What a built-in system adds to the world file, to `MarketCommand` and to `MarketEvent`. */
export interface Declaration {
  /** The key of its section in the world. */
  readonly name: string;
  /** Its section. The system is off in a world that lacks an optional section. */
  readonly settings?: z.ZodMiniType | undefined;
  readonly commands?: readonly CommandSchema[] | undefined;
  readonly events?: EventTypes<unknown> | undefined;
}
