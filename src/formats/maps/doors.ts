// Doors between cells of the map files: those that a world lists, and objects that name where they lead.
import type { Problem } from '../../core/errors.js';
import { hint } from '../../core/spelling.js';
import type { Point } from '../../nav/index.js';
import { linkFields, type WorldMap } from '../../schema/map.js';
import type { Door } from '../../schema/map-file.js';
import { inKnownCase } from '../tidy.js';
import { type Area, contains } from './areas.js';
import { numberFrom } from './fields.js';
import type { PlacedObject } from './map-file.js';

type Link = NonNullable<WorldMap['links']>[number];
type Cell = [number, number];

export const DOOR_CLASS = /^(door|stairs?|portal|teleport(er)?)$/i;

export function cellOn(area: Area, tile: Point): Cell {
  const { x, y } = area.cellOf(tile);
  return [x, y];
}

function propertyOf({ properties }: PlacedObject, ...keys: string[]): unknown {
  return Object.entries(properties).find(([key]) => keys.includes(key.toLowerCase()))?.[1];
}

/** Finds `inn/exit`, `inn/4,7` or just `exit`, or else says what is wrong with it. Earlier areas are tried first. */
function findEnd(written: string, areas: readonly Area[], except?: PlacedObject): Cell | string {
  const [, prefix, place] = /^(?:([^/]*)\/)?(.*)$/s.exec(written.trim()) as RegExpExecArray;
  const areaNames = areas.map(({ name }) => name);
  const among = areas.filter(({ name }) => prefix === undefined || name === inKnownCase(prefix, areaNames));
  if (among.length === 0) return `names "${prefix}", which is none of the maps.${hint(prefix, areaNames)}`;
  const [, x, y] = /^\s*(-?\d+)\s*,\s*(-?\d+)\s*$/.exec(place) ?? [];
  const objects = among.flatMap((area) => area.file.objects.map((object) => ({ area, object })));
  const names = objects.flatMap(({ object }) => object.name || []);
  const name = inKnownCase(place, [...new Set(names)]);
  const found = objects.find(({ object }) => object !== except && [object.name, object.id].includes(name));
  if (x === undefined && !found) return `names "${place}", which is no object there.${hint(place, new Set(names))}`;
  const [area, tile] = found ? [found.area, found.object.at] : [among[0], { x: Number(x), y: Number(y) }];
  const { width, height } = area.file;
  return contains(area.file, tile) ? cellOn(area, tile) : `is outside ${area.name}, which is ${width} × ${height}.`;
}

/** Ignores a door that leads to a map which is not loaded: the game handles that one. */
export function drawnDoors(areas: readonly Area[]): Link[] {
  return areas.flatMap((area) =>
    area.file.objects.flatMap((object) => {
      const target = DOOR_CLASS.test(object.class) ? propertyOf(object, 'to', 'target', 'destination') : undefined;
      if (!target || !contains(area.file, object.at)) return [];
      // Tiled numbers objects anew in each file.
      const others = /^\d+$/.test(`${target}`) ? [] : areas.filter((other) => other !== area);
      const to = findEnd(`${target}`, [area, ...others], object);
      const cost = numberFrom(propertyOf(object, 'cost'));
      const oneWay = /^(true|yes)$/i.test(`${propertyOf(object, 'oneway', 'one_way')}`);
      const options = { ...(linkFields.cost.safeParse(cost).success && { cost }), ...(oneWay && { oneWay }) };
      return typeof to === 'string' ? [] : { from: cellOn(area, object.at), to, ...options };
    }),
  );
}

export function listedDoors(doors: readonly Door[], areas: readonly Area[], problems: Problem[]): Link[] {
  return doors.flatMap((door, i) => {
    const [from, to] = (['from', 'to'] as const).map((end) => {
      const found = findEnd(door[end], areas);
      if (typeof found !== 'string') return found;
      problems.push({ path: ['doors', i, end], message: found });
      return undefined;
    });
    return from && to ? { ...door, from, to } : [];
  });
}

export function endsOf(links: readonly Link[]): Point[] {
  return links.flatMap(({ from, to }) => [from, to]).map(([x, y]) => ({ x, y }));
}
