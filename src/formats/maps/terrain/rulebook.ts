// Finds the terrain of a tile, a layer or an object: first from the user's options, then from conventional names.
import type * as z from 'zod/mini';
import { isRecord, setOwn, sortedEntries } from '../../../core/data.js';
import { formatProblem, type Problem } from '../../../core/errors.js';
import { hint } from '../../../core/spelling.js';
import { tryCheck } from '../../../schema/check.js';
import type { LegendEntry } from '../../../schema/map.js';
import type { Reading } from '../../../schema/map-file.js';
import { tidy } from '../../tidy.js';
import { type MapFile, type Marker, mapError } from '../map-file.js';

export type Legend = Readonly<Record<string, LegendEntry>>;

/** The cells that no layer has a tile in, and the values that nothing else names. */
export const EMPTY = 'empty';
export const OTHER = 'other';

const WALL_WORD =
  /^(walls?|collisions?|collide[sr]?|colliders|collidable|solids?|obstacles?|block(ed|ing)|impassable)$/;
const OPEN_WORD = /^(walkable|passable)$/;

/** Single characters keep their case: on a map, `f` and `F` are different things. */
const keyOf = (name: string): string => (name.length > 1 ? name.normalize('NFC').trim().toLowerCase() : name);

/** "Walls", "wall layer", "Collision_2" and "isSolid" all reduce to a word that is listed above. */
const stemOf = (name: string): string => keyOf(name).replace(/^is[\s_]?|[\s_-]*(layer|map)?[\s_-]*\d*$/g, '');

const isOn = (value: unknown): boolean => /^(true|yes|1)$/i.test(String(value));

export function listOf(names: string | readonly string[] | undefined): readonly string[] {
  return typeof names === 'string' ? [names] : (names ?? []);
}

export class Rulebook {
  readonly reading: Reading;
  private readonly legend: ReadonlyMap<string, [written: string, entry: LegendEntry]>;
  private readonly walls: ReadonlySet<string>;
  private readonly layers: ReadonlySet<string>;
  private readonly terrain: z.ZodMiniObject;

  /** `terrain` is the schema of a legend's entry: a property with one of its keys sets that field. */
  constructor(reading: Reading, legend: Legend, terrain: z.ZodMiniObject) {
    this.reading = reading;
    this.legend = new Map(sortedEntries(legend).map((entry) => [keyOf(entry[0]), entry]));
    this.walls = new Set(listOf(reading.walls).map(keyOf));
    this.layers = new Set(listOf(reading.layers).map(keyOf));
    this.terrain = terrain;
  }

  reads(layer: Marker): boolean {
    return !this.reading.layers || this.isNamedWall(layer.names) || layer.names.some((n) => this.layers.has(keyOf(n)));
  }

  holdsCosts(layer: Marker): boolean {
    const { costs } = this.reading;
    return typeof costs === 'string' ? layer.names.some((name) => keyOf(name) === keyOf(costs)) : costs === true;
  }

  isNamedWall(names: readonly string[]): boolean {
    return names.some((name) => this.walls.has(keyOf(name)));
  }

  /** The legend's entry for the first of these names that has one, and that entry's key. */
  lookUp(names: readonly string[]): [key: string, entry: LegendEntry] | undefined {
    return names.map((name) => this.legend.get(keyOf(name))).find(Boolean);
  }

  /** True for a wall, false for what is explicitly open, and otherwise undefined. */
  wallIn({ names, properties, solid }: Marker): boolean | undefined {
    const flags = Object.entries(properties);
    if (this.reading.walls !== undefined) {
      return this.isNamedWall([...names, ...flags.filter(([, value]) => isOn(value)).map(([key]) => key)]) || undefined;
    }
    const open = flags.find(([key]) => OPEN_WORD.test(stemOf(key)));
    if (open) return !isOn(open[1]);
    const closed = flags.filter(([key]) => WALL_WORD.test(stemOf(key)));
    if (closed.length > 0) return closed.some(([, value]) => isOn(value)) || undefined;
    return solid || names.some((name) => WALL_WORD.test(stemOf(name))) || undefined;
  }

  /** The terrain that a marker gives its cells. The legend overrides everything else. */
  terrainOf(marker: Marker): LegendEntry {
    const wall = this.wallIn(marker);
    const own = { ...this.fieldsIn(marker), ...(wall !== undefined && { wall }) };
    const [key, entry] = this.lookUp(marker.names) ?? [];
    if (!entry) return own;
    const name = /\p{L}./u.test(key as string) && !key?.includes('/') ? key : undefined;
    return { ...own, ...(name && { name }), ...(entry.cost !== undefined && { wall: false }), ...entry };
  }

  private fieldsIn({ properties, origin }: Marker): LegendEntry {
    const fields: Record<string, unknown> = {};
    for (const [written, value] of Object.entries(properties)) {
      const [, first, movement] = /^([^.]*)(?:\.(.*))?$/s.exec(written) as RegExpExecArray;
      const key = keyOf(first);
      if (key === 'name' || key === 'wall' || !Object.hasOwn(this.terrain.shape, key) || value === '') continue;
      if (key === 'costs' && movement) {
        fields.costs = { ...(isRecord(fields.costs) && fields.costs), [movement]: value };
      } else if (!movement) {
        const isSides = (key === 'enter' || key === 'leave') && typeof value === 'string';
        setOwn(fields, key, isSides ? value.split(/[\s,]+/).filter(Boolean) : value);
      }
    }
    const { value, problems } = tryCheck(this.terrain, tidy(this.terrain, { value: fields, spots: new WeakMap() }, []));
    if (problems.length > 0) throw mapError(origin, `The property ${formatProblem(problems[0])}`);
    return value as LegendEntry;
  }
}

/** A name that none of the files has is a misspelling. Numbers and single characters may just be unused. */
export function strayNames(reading: Reading, legend: Legend, files: readonly MapFile[]): Problem[] {
  const layers = files.flatMap((file) => [...file.layers, ...file.objectLayers]);
  const kinds = new Set(files.flatMap((file) => file.layers.map((layer) => layer.kinds)));
  const markers = [...layers, ...[...kinds].flatMap((each) => [...each.values()]), ...files.flatMap((f) => f.objects)];
  const layerNames = layers.flatMap(({ names }) => names);
  const names = [...markers.flatMap((marker) => marker.names), EMPTY, OTHER];
  const flags = markers.flatMap(({ properties }) => Object.keys(properties));
  const strays = (written: readonly string[], known: readonly string[], noun: string): [string, string][] => {
    const keys = new Set(known.map(keyOf));
    const isNumber = (name: string): boolean =>
      noun !== 'layer' && (/^(.|-?[\d.]+)\ufe0f?$/u.test(name) || keys.has(keyOf(name.replace(/\/\d+$/, ''))));
    return written
      .filter((name) => !keys.has(keyOf(name)) && !isNumber(name))
      .map((name) => [name, `no ${noun} of the map.${hint(name, new Set(known))}`]);
  };
  const costLayer = typeof reading.costs === 'string' ? [reading.costs] : [];
  const settings = [
    ['walls', strays(listOf(reading.walls), [...names, ...flags], 'layer, tile or property')],
    ['layers', strays(listOf(reading.layers), layerNames, 'layer')],
    ['costs', strays(costLayer, layerNames, 'layer')],
  ] as const;
  return [
    ...settings.flatMap(([key, found]) =>
      found.map(([name, fault]) => ({ path: [key], message: `names "${name}", which is ${fault}` })),
    ),
    ...strays(Object.keys(legend), names, 'layer, tile or object').map(([name, fault]) => ({
      path: ['legend', name],
      message: `is ${fault}`,
    })),
  ];
}
