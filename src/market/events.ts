import type { Declaration } from './schema/declaration.js';
import { DECLARATIONS } from './systems.js';

/** The fields that a world with places adds to the events of other systems. */
export interface PlaceFields {
  walk: {
    /** In a world with places, the place that the walk leads to. */
    place?: string | null;
  };
  talk: {
    /** In a world with places, where the talk happened. */
    place?: string | null;
  };
}

/** Each can be listened for, whether its system is on or not. */
export const EVENT_TYPES: readonly string[] = [
  'command',
  ...DECLARATIONS.flatMap(({ events }: Declaration) => events?.names ?? []),
];
