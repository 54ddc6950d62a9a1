// The building blocks of every world schema.
import * as z from 'zod/mini';

/** The version of the world file format: the number after `denizen:`. */
export const WORLD_VERSION = 1;

/** Gives a setting the sentence that editors show, and that the manual's reference is made from. */
export function about<Schema extends z.ZodMiniType>(description: string, schema: Schema): Schema {
  return schema.check(z.describe(description));
}

export function whole(min: number, max: number = Number.MAX_SAFE_INTEGER): z.ZodMiniNumberFormat {
  return z.int().check(z.gte(min), z.lte(max));
}

export function between(min: number, max: number): z.ZodMiniNumber<number> {
  return z.number().check(z.gte(min), z.lte(max));
}

/** Dots are ruled out because they separate the keys of a path such as `shops.left.margin`. */
export const id = z.string().check(z.regex(/^[^.]+$/, 'must be a name with no dots.'));

/** `[x, y]`, counted from the top left. */
export const cell = z.tuple([whole(0), whole(0)], 'must be a cell, written as [x, y].');

/** What a name must refer to. */
export interface Reference {
  /** The top-level key of the table, or list of names, that defines it. */
  readonly section: string;
  /** A second table whose names will do as well. */
  readonly also?: string;
  /** For messages: "good", "team". */
  readonly noun: string;
  /** Names that need no definition in the world. */
  readonly builtIn?: readonly string[];
  /** A setting of the section's entries that lists further names, such as their tags. */
  readonly aliases?: string;
  /** The host may register further names, so the schema's owner checks them itself. */
  readonly open?: boolean;
}

export const references = z.registry<Reference>();

/** A name that the same world must define. `checkDocument` verifies it, whatever else is wrong with the world. */
export function nameOf(
  noun: string,
  section: string,
  more: Pick<Reference, 'also' | 'builtIn' | 'aliases' | 'open'> = {},
): z.ZodMiniString<string> {
  return z.string().register(references, { noun, section, ...more });
}

/** Entries under names that the designer chooses. Check with `tryCheck`, and read with `getOwn` or `sortedEntries`. */
export function table<Value extends z.core.SomeType>(
  value: Value,
  key: z.ZodMiniString<string> = id,
): z.ZodMiniRecord<z.ZodMiniString<string>, Value> {
  return z.record(key, value);
}

/** The settings that open every world. `extends` is gone by the time that a world is checked. */
export function worldHeader<const Kind extends string>(
  kind: Kind,
): {
  denizen: z.ZodMiniLiteral<typeof WORLD_VERSION>;
  kind: z.ZodMiniLiteral<Kind>;
  title: z.ZodMiniOptional<z.ZodMiniString<string>>;
  description: z.ZodMiniOptional<z.ZodMiniString<string>>;
} {
  return {
    denizen: about('The version of the file format.', z.literal(WORLD_VERSION)),
    kind: about('What the world describes: a market or a battle.', z.literal(kind)),
    title: about('The name that the studio shows.', z.optional(z.string())),
    description: about('A sentence or two about the world.', z.optional(z.string())),
  };
}
