// A world as its files write it. An editor needs that while the world has problems, and without its defaults.

import { WORLD_FORMATS, type WorldFormat } from '../formats/kinds.js';
import { headerOf, readLayers, type Sources } from '../formats/layers.js';
import { clearedForMap } from '../formats/maps/world-map.js';
import { merge } from '../formats/merge.js';
import { strictJsonSchema } from '../formats/strict-json-schema.js';
import { withTables } from '../formats/tables/section.js';
import { tidy } from '../formats/tidy.js';

export { strictJsonSchema };

type Settings = Record<string, unknown>;

export interface UncheckedWorld {
  readonly format: WorldFormat;
  /** What the file itself says, with its types and letter case mended. */
  readonly own: Settings;
  /** What the worlds that it extends say. */
  readonly inherited: Settings;
  /** The one laid over the other. */
  readonly merged: Settings;
}

/** Undefined if the file names no known kind. It throws if a file cannot be read or parsed. */
export async function readUnchecked(file: string, sources: Sources): Promise<UncheckedWorld | undefined> {
  const layers = await readLayers(file, sources);
  const format = WORLD_FORMATS.get(String(headerOf(layers[0], 'kind')).trim().toLowerCase());
  if (!format) return undefined;
  const schema = format.schema();
  let world: UncheckedWorld = { format, own: {}, inherited: {}, merged: {} };
  const expanded = await Promise.all(layers.map((layer) => withTables(layer, schema, sources)));
  for (const layer of expanded.flat()) {
    const own = tidy(schema, layer, []) as Settings;
    const inherited = clearedForMap(world.merged, layer, own);
    const merged = merge(schema, inherited, own, { problems: [], nearMisses: [] }) as Settings;
    world = { format, own, inherited, merged };
  }
  return world;
}
