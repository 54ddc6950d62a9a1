import { getOwn, sortedEntries } from '../../core/data.js';
import { Catalog } from '../engine/data/catalog.js';
import type { TownWorld } from './settings.js';

export interface Personality {
  readonly id: string;
  readonly index: number;

  /** By the other personality's index. */
  readonly affinity: readonly number[];

  readonly goesOut: readonly [number, number] | undefined;
}

/** A system's settings for each personality, by index: the usual ones, with that personality's own laid over them. */
export function byPersonality<Settings extends object>(
  personalities: Catalog<Personality>,
  usual: Settings,
  own: Readonly<Record<string, Partial<NoInfer<Settings>>>>,
): Settings[] {
  return Array.from(personalities.all, ({ id }) => ({ ...usual, ...getOwn(own, id) }));
}

export function compilePersonalities({ personalities, shopping }: TownWorld): Catalog<Personality> {
  const entries = sortedEntries(personalities);
  return new Catalog(
    entries.map(([id, { affinity, goesOut }], index) => ({
      id,
      index,

      affinity: entries.map(([other]) => getOwn(affinity, other) ?? shopping.affinity),

      goesOut,
    })),
  );
}
