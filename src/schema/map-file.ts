// A world's `map` section as a file may write it: with the names of map files in place of rows.
import * as z from 'zod/mini';
import { about, id } from './fields.js';
import { linkFields, type mapSchema } from './map.js';

const names = z.union([z.string(), z.array(z.string())]);
const file = z.string().check(z.minLength(1));

/** How one file's tiles become terrain. */
export const readingFields = {
  level: about('The level of an LDtk project; the first if left out.', z.optional(z.string())),
  walls: about(
    'The layers, tiles or true/false properties that are walls. If left out, the usual names are looked for.',
    z.optional(names),
  ),
  costs: about(
    'The layer whose numbers are costs, or true for those of a CSV file.',
    z.optional(z.union([z.boolean(), z.string()])),
  ),
  layers: about('The only layers that terrain is read from; all of them if left out.', z.optional(names)),
};

const area = z.strictObject({
  file: about('Its path, from this file.', file),
  name: about("What doors call it; its level, or its file's name without the extension, if left out.", z.optional(id)),
  ...readingFields,
});

const door = z.strictObject({
  from: about('One end: a map and an object on it, as in inn/exit, or a map and a cell, as in inn/4,7.', z.string()),
  to: about('The other end.', z.string()),
  ...linkFields,
});

const fileFields = {
  file: about('A Tiled, LDtk, Moving AI, CSV or text file to read in place of `rows`.', z.optional(file)),
  files: about(
    'Several map files, which are laid side by side and joined by `doors`.',
    z.optional(z.array(z.union([file, area])).check(z.minLength(1), z.maxLength(256))),
  ),
  doors: about('Steps from one of the files to another.', z.optional(z.array(door))),
  ...readingFields,
};

/** The keys that are gone once the files have been read. */
export const FILE_FORM_KEYS: readonly string[] = Object.keys(fileFields);

export type Reading = z.output<z.ZodMiniObject<typeof readingFields>>;
export type Door = z.output<typeof door>;
export type FileForm = z.output<z.ZodMiniObject<typeof fileFields>>;

type InlineSchema = ReturnType<typeof mapSchema<Record<never, never>>>;

/** Both forms in one group, so that an editor can complete either. */
export function mapFileSchema({ shape }: InlineSchema): z.ZodMiniObject {
  const rows = about('The map from the top down, one character for each cell.', z.optional(shape.rows));
  return z.strictObject({ ...shape, rows, ...fileFields });
}

/** A kind's schema with a `map` that may name files, or be a path and nothing else. */
export function withMapFiles(world: z.ZodMiniObject): z.ZodMiniObject {
  const map = z.union([file, mapFileSchema(world.shape.map as InlineSchema)]);
  return z.extend(world, { map: about('The ground: rows and a legend, or the path of a map file.', map) });
}
