import type { MarketCommand } from './commands.js';
import type { ShoppingFields } from './economy/events.js';
import type { EventsOf } from './engine/events.js';
import type { Declaration, EventTypes } from './schema/declaration.js';
import type { BuiltIn } from './systems.js';
import { DECLARATIONS } from './systems.js';

type PayloadsOf<System> = System extends { readonly events: EventTypes<infer Payloads> } ? Payloads : never;

/** In a world with places: the place that a walk leads to, and where a talk happened. */
type AddedFields = ShoppingFields & { walk: { place?: string | null }; talk: { place?: string | null } };

type WithAddedFields<Payloads> = {
  [Type in keyof Payloads]: Type extends keyof AddedFields ? Payloads[Type] & AddedFields[Type] : Payloads[Type];
};

type EventsIn<Payloads> = Payloads extends unknown ? EventsOf<WithAddedFields<Payloads>> : never;

interface CommandEcho {
  /** A host's command was carried out. Giving it again at the same `time` replays it. */
  command: { command: MarketCommand };
}

/** Something that happened in a market, as plain data. Later releases may add types. */
export type MarketEvent = EventsIn<PayloadsOf<BuiltIn> | CommandEcho>;

/** Each can be listened for, whether its system is on or not. */
export const EVENT_TYPES: readonly string[] = [
  'command',
  ...DECLARATIONS.flatMap(({ events }: Declaration) => events?.names ?? []),
];
