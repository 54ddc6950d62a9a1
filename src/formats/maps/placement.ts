// The objects of a map file place a world's units, shops and homes.
import type * as z from 'zod/mini';
import { getOwn, isRecord, setOwn } from '../../core/data.js';
import { formatPath, type Problem } from '../../core/errors.js';
import { containerFor, entrySchema, type Schema } from '../../schema/walk.js';
import { inKnownCase, tidy } from '../tidy.js';
import type { Area } from './areas.js';
import { cellOn, DOOR_CLASS } from './doors.js';
import type { Origin, PlacedObject } from './map-file.js';

type Group = Record<string, unknown>;
type Path = Problem['path'];

/** Whether a setting comes from a layer below the file that names the map, or above it. One above overrides the map. */
export interface Precedence {
  isInherited(path: Path): boolean;
  isOverridden(path: Path): boolean;
}

interface Placed {
  readonly object: PlacedObject;
  readonly area: Area;
  readonly kind: string;
}

/** Each section that objects fill, with the class that makes a new entry and the key that takes the cell. */
const CASTS = [
  { section: 'units', maker: 'unit', place: 'at' },
  { section: 'shops', maker: 'shop', place: 'at' },
  { section: 'shoppers', maker: 'shopper', place: 'home' },
] as const;

const PLACES = { section: 'places', maker: 'place', place: 'at' } as const;

const LISTS = [
  { section: 'homes', kind: 'home' },
  { section: 'squares', kind: 'square' },
] as const;

export class Placement {
  readonly world: Group;
  /** Where in a map file each setting came from, by its formatted path. */
  private readonly origins = new Map<string, Origin>();
  private readonly schema: z.ZodMiniObject;
  private readonly precedence: Precedence;

  constructor(world: Group, schema: z.ZodMiniObject, areas: readonly Area[], precedence: Precedence) {
    this.world = { ...world };
    this.schema = schema;
    this.precedence = precedence;
    let unused = areas.flatMap((area) =>
      area.file.objects.map((object) => ({ object, area, kind: object.class.toLowerCase() })),
    );
    const routes = unused.filter(({ kind }) => kind === 'route');
    unused = unused.filter(({ kind }) => kind !== 'route');
    // Without the section, a class called "place" is the game's own.
    if (PLACES.section in schema.shape && isRecord(world.places)) unused = this.castPlaces(world.places, unused);
    for (const cast of CASTS) if (cast.section in schema.shape) unused = this.cast(cast, unused);
    for (const list of LISTS) if (list.section in schema.shape) this.list(list, unused);
    for (const route of routes) this.route(route);
  }

  /** Points a problem at the object that caused it, if one did. */
  blame(problem: Problem): Problem {
    const prefixes = problem.path.map((_, i) => formatPath(problem.path.slice(0, problem.path.length - i)));
    const origin = prefixes.map((path) => this.origins.get(path)).find(Boolean);
    return origin && problem.file === undefined ? { ...problem, ...origin() } : problem;
  }

  /**
   * A place is often where something else is too, so a home, a square or a door may lend it its cell and go on being
   * that. Such an object places only the place of its name, and only if no object is there for the place alone.
   */
  private castPlaces(places: Group, objects: readonly Placed[]): Placed[] {
    const ids = Object.keys(places);
    const isOwn = ({ object, kind }: Placed): boolean =>
      kind === PLACES.maker || ids.includes(inKnownCase(object.class, ids));
    const own = objects.filter(isOwn);
    const lenders = ids.flatMap((id) => {
      const named = objects.filter(({ object }) => inKnownCase(object.name, ids) === id);
      const lender = named.find(({ kind }) => DOOR_CLASS.test(kind)) ?? named[0];
      return lender && !named.some(isOwn) ? { ...lender, kind: PLACES.maker } : [];
    });
    this.cast(PLACES, [...lenders, ...own.map((placed) => ({ ...placed, kind: PLACES.maker }))]);
    return objects.filter(({ kind }) => kind !== PLACES.maker);
  }

  /** An object places the entry that has its name or its class. Each further match places a copy of that entry. */
  private cast(
    { section, maker, place }: (typeof CASTS)[number] | typeof PLACES,
    objects: readonly Placed[],
  ): Placed[] {
    const written = this.world[section] ?? {};
    if (!isRecord(written)) return [...objects];
    const [entries, ids] = [{ ...written }, Object.keys(written)];
    const byLowerCase = new Map(ids.map((id) => [id.toLowerCase(), id]));
    const entryOf = (name: string): string | undefined =>
      Object.hasOwn(written, name) ? name : byLowerCase.get(name.toLowerCase());
    // Other objects, such as a shop's sign or door, may share the entry's name.
    const made = new Set(objects.filter(({ kind }) => kind === maker).map(({ object }) => entryOf(object.name)));
    const isOtherThing = ({ object, kind }: Placed): boolean =>
      DOOR_CLASS.test(kind) ||
      CASTS.some((other) => other.maker === kind) ||
      (kind !== place && LISTS.some((list) => list.kind === kind)) ||
      (entryOf(object.name) !== undefined && made.has(entryOf(object.name)));
    const table = containerFor(this.schema.shape[section], {}) as Schema;
    const schema = containerFor(entrySchema(table, '') as Schema, {}) as z.ZodMiniObject;
    const counts = new Map<string, number>();
    const taken = new Set<string>();

    const unused = objects.filter((placed) => {
      const { object, area, kind } = placed;
      const model = entryOf(object.name) ?? entryOf(object.class);
      if (kind !== maker && (model === undefined || isOtherThing(placed))) return true;
      const stem = entryOf(object.name) ?? (object.name.replaceAll('.', '-') || (model ?? maker));
      let id: string;
      do {
        counts.set(stem, (counts.get(stem) ?? 0) + 1);
        id = counts.get(stem) === 1 ? stem : `${stem}-${counts.get(stem)}`;
      } while (taken.has(id));
      taken.add(id);

      const inherited = [model, id].map((key) => (key === undefined ? undefined : getOwn(written, key)));
      const entry: Group = Object.fromEntries(inherited.filter(isRecord).flatMap(Object.entries));
      if (!Object.hasOwn(written, id)) this.origins.set(formatPath([section, id]), object.origin);
      const settings = this.settingsOf(object, schema);
      const size = Number(settings.size ?? entry.size ?? 1);
      settings[place] = cellOn(area, (size > 1 && object.cells()[0]) || object.at);
      for (const [key, value] of Object.entries(settings)) {
        const owners = key === place ? [id] : [id, model ?? id];
        if (owners.some((owner) => this.precedence.isOverridden([section, owner, key]))) continue;
        entry[key] = value;
        this.origins.set(formatPath([section, id, key]), object.origin);
      }
      setOwn(entries, id, entry);
      return false;
    });
    // An entry that has no cell, and that objects with other names copied, is only a template.
    const patterns = new Set(objects.map(({ object }) => entryOf(object.class)));
    for (const id of ids) if (patterns.has(id) && !taken.has(id) && !(entries[id] as Group)[place]) delete entries[id];
    if (taken.size > 0) this.world[section] = entries;
    return unused;
  }

  /** The properties that are settings of such an entry. Others are the game's own. */
  private settingsOf({ properties }: PlacedObject, schema: z.ZodMiniObject): Group {
    const keys = Object.keys(schema.shape).filter((key) => key !== 'name');
    const settings: Group = {};
    for (const [written, value] of Object.entries(properties)) {
      const key = inKnownCase(written, keys);
      if (!keys.includes(key) || value === '' || (Array.isArray(value) && value.length === 0)) continue;
      // Editors have no lists, so one is typed as "1, 2".
      const isList = typeof value === 'string' && containerFor(schema.shape[key], []) !== undefined;
      settings[key] = isList
        ? value
            .replace(/^\s*\[|\]\s*$/g, '')
            .split(',')
            .map((item) => item.trim())
        : value;
    }
    return tidy(schema, { value: settings, spots: new WeakMap() }, []) as Group;
  }

  private list({ section, kind }: (typeof LISTS)[number], objects: readonly Placed[]): void {
    const found = objects.filter((placed) => placed.kind === kind);
    if (this.precedence.isOverridden([section])) return;
    // Cells that were chosen for another map mean nothing on this one.
    if (this.precedence.isInherited([section])) delete this.world[section];
    if (found.length === 0) return;
    this.world[section] = found.map(({ object, area }) => cellOn(area, object.at));
    for (const [i, { object }] of found.entries()) this.origins.set(formatPath([section, i]), object.origin);
  }

  private route({ object, area }: Placed): void {
    const { units } = this.world;
    const id = isRecord(units) ? inKnownCase(object.name, Object.keys(units)) : '';
    const unit = isRecord(units) && getOwn(units, id);
    if (!isRecord(unit) || this.precedence.isOverridden(['units', id, 'route'])) return;
    const route = object.corners.map((tile) => cellOn(area, tile));
    this.world.units = { ...(units as Group), [id]: { ...unit, route } };
    this.origins.set(formatPath(['units', id, 'route']), object.origin);
  }
}
