// Finds the terrain of a tile, a layer or an object: first from the user's options, then from conventional names.
import type * as z from 'zod/mini';
import { sortedEntries } from '../../../core/data.js';
import { formatProblem, type Problem } from '../../../core/errors.js';
import { hint } from '../../../core/spelling.js';
import type { Side } from '../../../nav/index.js';
import { tryCheck } from '../../../schema/check.js';
import type { LegendEntry } from '../../../schema/map.js';
import type { Reading } from '../../../schema/map-file.js';
import { tidy } from '../../tidy.js';
import type { MapFile, Marker } from '../map-file.js';
import { isOff, isOn, isOpenWord, isWallWord, keyOf } from './words.js';

export type Legend = Readonly<Record<string, LegendEntry>>;

/** The cells that no layer has a tile in, and the values that nothing else names. */
export const EMPTY = 'empty';
export const OTHER = 'other';

/** What `walls` calls the tiles that have collision shapes. */
export const SHAPES = 'collision shapes';

/** Why something is a wall, or is open. */
export interface Verdict {
  readonly wall: boolean;
  readonly by: 'name' | 'property' | 'shapes';
  /** That name or property, which `walls` accepts. */
  readonly name: string;
}

export function listOf(names: string | readonly string[] | undefined): readonly string[] {
  return typeof names === 'string' ? [names] : (names ?? []);
}

export class Rulebook {
  readonly reading: Reading;
  /** The sides that a cell of the grid has. */
  readonly sides: readonly Side[];
  /** The properties met so far that have a terrain field's name but not its kind of value, each with what is wrong. */
  readonly unfit = new Map<string, string>();
  private readonly legend: ReadonlyMap<string, [written: string, entry: LegendEntry]>;
  private readonly walls: ReadonlySet<string>;
  private readonly layers: ReadonlySet<string>;
  readonly terrain: z.ZodMiniObject;

  /** `terrain` is the schema of a legend's entry: a property with one of its keys sets that field. */
  constructor(reading: Reading, legend: Legend, terrain: z.ZodMiniObject, sides: readonly Side[]) {
    this.reading = reading;
    this.sides = sides;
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

  /** Undefined if nothing says that it is a wall, or that it is open. */
  verdictOn({ names, ownName, properties, solid }: Marker): Verdict | undefined {
    const isListed = this.reading.walls !== undefined;
    const isWall = isListed ? (name: string) => this.walls.has(keyOf(name)) : isWallWord;
    const flags = Object.entries(properties).filter(([, value]) => isOn(value) || isOff(value));
    const open = !isListed && flags.find(([key]) => isOpenWord(key));
    if (open) return { wall: !isOn(open[1]), by: 'property', name: open[0] };
    const closed = flags.filter(([key]) => isWall(key));
    const [property] = closed.find(([, value]) => isOn(value)) ?? [];
    if (property !== undefined) return { wall: true, by: 'property', name: property };
    // A false `collides` overrules a guess from a name or a shape.
    if (closed.length > 0 && !isListed) return undefined;
    const name = (isListed && ownName ? [...names, ownName] : names).find(isWall);
    if (name !== undefined) return { wall: true, by: 'name', name };
    return solid && (!isListed || this.walls.has(SHAPES)) ? { wall: true, by: 'shapes', name: SHAPES } : undefined;
  }

  /** The terrain that a marker gives its cells. The legend overrides everything else. */
  terrainOf(marker: Marker): LegendEntry {
    const wall = this.verdictOn(marker)?.wall;
    const own = { ...this.fieldsIn(marker), ...(wall !== undefined && { wall }) };
    const [key, entry] = this.lookUp(marker.names) ?? [];
    if (!entry) return own;
    const name = /\p{L}./u.test(key as string) && !key?.includes('/') ? key : undefined;
    return { ...own, ...(name && { name }), ...(entry.cost !== undefined && { wall: false }), ...entry };
  }

  /** A property whose value does not fit the field of its name is the game's own, and is passed over. */
  private fieldsIn({ properties }: Marker): LegendEntry {
    const fields: LegendEntry = {};
    for (const [written, value] of Object.entries(properties)) {
      const [, first, movement] = /^([^.]*)(?:\.(.*))?$/s.exec(written) as RegExpExecArray;
      const key = keyOf(first);
      if (key === 'name' || key === 'wall' || !Object.hasOwn(this.terrain.shape, key) || value === '') continue;
      if (movement && key !== 'costs') continue;
      const isSides = (key === 'enter' || key === 'leave') && typeof value === 'string';
      const setting = movement ? { [movement]: value } : isSides ? value.split(/[\s,]+/).filter(Boolean) : value;
      const checked = tryCheck(
        this.terrain,
        tidy(this.terrain, { value: { [key]: setting }, spots: new WeakMap() }, []),
      );
      const field = checked.problems.length === 0 ? (checked.value as LegendEntry) : undefined;
      const strange = (field?.enter ?? field?.leave)?.find((side) => !this.sides.includes(side));
      if (field && !strange)
        Object.assign(fields, field, field.costs && { costs: { ...fields.costs, ...field.costs } });
      else if (!this.unfit.has(written)) {
        this.unfit.set(
          written,
          strange ? `${key} has ${strange}, which is no side of a hex here.` : formatProblem(checked.problems[0]),
        );
      }
    }
    return fields;
  }
}

/** A name that none of the files has is a misspelling. Numbers and single characters may just be unused. */
export function strayNames(reading: Reading, legend: Legend, files: readonly MapFile[]): Problem[] {
  const layers = files.flatMap((file) => [...file.layers, ...file.objectLayers]);
  const kinds = new Set(files.flatMap((file) => file.layers.map((layer) => layer.kinds)));
  const markers = [...layers, ...[...kinds].flatMap((each) => [...each.values()]), ...files.flatMap((f) => f.objects)];
  const layerNames = layers.flatMap(({ names }) => names);
  const names = [...markers.flatMap((marker) => marker.names), EMPTY, OTHER];
  const flags = markers.flatMap(({ properties, ownName, solid }) => [
    ...Object.keys(properties),
    ...(ownName ? [ownName] : []),
    ...(solid ? [SHAPES] : []),
  ]);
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
