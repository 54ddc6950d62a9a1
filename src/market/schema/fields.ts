// The building blocks that the market's schema shares with its systems' schemas.

import * as z from 'zod/mini';
import { about, between, nameOf, table, whole } from '../../schema/fields.js';

export const MOST_SECONDS = 604_800;

export const share = between(0, 1);
export const points = between(-1_000_000, 1_000_000);
export const dayCount = whole(0, 1_000_000);
export const duration = between(0.001, MOST_SECONDS);
export const hour = between(0, 24);
export const weight = between(0, 1000);

export const personalityName = nameOf('personality', 'personalities');

/** `[least, most]`. */
export function range<End extends z.ZodMiniType<number, number>>(end: End): z.ZodMiniTuple<readonly [End, End], null> {
  return z
    .tuple([end, end], 'must be a range, written as [least, most].')
    .check(
      z.refine((ends: readonly unknown[]) => Number(ends[0]) <= Number(ends[1]), 'must have its lower end first.'),
    );
}

/** A setting with a default. */
export function setting<Schema extends z.ZodMiniType>(
  description: string,
  schema: Schema,
  usual: z.core.util.NoUndefined<z.output<Schema>>,
): z.ZodMiniDefault<Schema> {
  return about(description, z._default(schema, usual));
}

/** A setting that may be left out. */
export function option<Schema extends z.ZodMiniType>(description: string, schema: Schema): z.ZodMiniOptional<Schema> {
  return about(description, z.optional(schema));
}

/** Settings that all have defaults, so that the whole group may be left out. */
export function group<Shape extends z.core.$ZodLooseShape>(
  description: string,
  shape: Shape,
): z.ZodMiniPrefault<z.ZodMiniObject<Shape, z.core.$strict>> {
  const settings = z.strictObject(shape);
  return about(description, z.prefault(settings, {} as z.input<typeof settings>));
}

export const label = option('What it is called on screen and in speech; its id if left out.', z.string());

export const looks = {
  label,
  color: option('A CSS color to draw it in.', z.string()),
  icon: option('The name of a picture to draw it with.', z.string()),
};

/** A system that is on when its section is present. */
export function section<Shape extends z.core.$ZodLooseShape>(
  description: string,
  shape: Shape,
): z.ZodMiniOptional<z.ZodMiniObject<Shape, z.core.$strict>> {
  return option(description, z.strictObject(shape));
}

type Habits = Readonly<Record<string, z.ZodMiniDefault>>;
type OwnHabits<Shape extends Habits> = z.ZodMiniObject<
  { [Key in keyof Shape]: z.ZodMiniOptional<Shape[Key]['def']['innerType']> },
  z.core.$strict
>;

/** Settings that hold for everyone, and beside them `personalities`, where each may have its own. */
export function habits<Shape extends Habits>(
  shape: Shape,
): Shape & { personalities: z.ZodMiniDefault<z.ZodMiniRecord<z.ZodMiniString<string>, OwnHabits<Shape>>> } {
  const own = Object.entries(shape).map(([key, usual]) => [
    key,
    option(`Its own \`${key}\`.`, usual.def.innerType as z.ZodMiniType),
  ]);
  const entry = z.strictObject(Object.fromEntries(own)) as OwnHabits<Shape>;
  return { ...shape, personalities: setting('Where a personality differs.', table(entry, personalityName), {}) };
}

export const name = z.string();

/** A feeling that has faded below this is forgotten. */
export const TRACE = 0.005;

/** In characters, as JSON. */
const MOST_HOST_DATA = 65_536;

/** A game's own data about something. Denizen keeps it, saves it and shows it, and never reads it. */
export const hostData: z.ZodMiniType<HostData, HostData> = z
  .record(z.string(), z.json())
  .check(
    z.refine(
      (data) => JSON.stringify(data).length <= MOST_HOST_DATA,
      `must be at most ${MOST_HOST_DATA} characters as JSON.`,
    ),
  );

export type HostData = Record<string, unknown>;

/** `[from, to]` by the clock. It passes midnight if `to` is the lower. */
export const hourSpan = z.tuple([hour, hour], 'must be two hours, written as [from, to].');
