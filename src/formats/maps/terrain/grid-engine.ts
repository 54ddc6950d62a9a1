// The tile properties of grid-engine, the usual plugin for grid movement in Phaser. Its plain `ge_collide` is one of
// the usual names for a wall. Those here add up over layers: any tile can close a side, and the highest cost counts.
import type { Side } from '../../../nav/index.js';
import { type LegendEntry, terrainFields } from '../../../schema/map.js';
import { numberFrom } from '../fields.js';
import type { MapLayout, MapProperties } from '../map-file.js';
import { isOn } from './words.js';

export interface Toll {
  /** The sides by which the cell cannot be entered. */
  readonly closed: readonly Side[];
  readonly cost: number;
}

export const NO_TOLL: Toll = { closed: [], cost: 1 };

/** Both clockwise from the top. */
const DIRECTIONS = ['up', 'up-right', 'right', 'down-right', 'down', 'down-left', 'left', 'up-left'];
const COMPASS: Side[] = ['north', 'northeast', 'east', 'southeast', 'south', 'southwest', 'west', 'northwest'];

/** grid-engine counts any cost below 1 as 1. */
const costIn = (value: unknown): number | undefined =>
  terrainFields.cost.safeParse(Math.max(1, numberFrom(value))).data;

/** Whether `tollOf` makes use of a property. */
export function isToll(key: string, value: unknown): boolean {
  return key === 'ge_cost'
    ? costIn(value) !== undefined
    : isOn(value) && DIRECTIONS.some((way) => key === `ge_collide_${way}`);
}

export function tollOf(properties: MapProperties, layout: MapLayout): Toll {
  // Directions are those of the screen, on which an isometric map's north is up and to the right.
  const turn = layout === 'isometric' || layout.startsWith('staggered') ? 7 : 0;
  const closed = DIRECTIONS.flatMap((way, i) => (isOn(properties[`ge_collide_${way}`]) ? COMPASS[(i + turn) % 8] : []));
  return { closed, cost: costIn(properties.ge_cost) ?? 1 };
}

export function bothTolls(a: Toll, b: Toll): Toll {
  return { closed: [...new Set([...a.closed, ...b.closed])], cost: Math.max(a.cost, b.cost) };
}

/** `sides` are all that a cell has. */
export function withToll(terrain: LegendEntry, { closed, cost }: Toll, sides: readonly Side[]): LegendEntry {
  if (terrain.wall) return terrain;
  const enter = closed.length > 0 && (terrain.enter ?? sides).filter((side) => !closed.includes(side));
  return { ...terrain, ...(enter && { enter }), ...(cost > 1 && { cost: Math.max(cost, terrain.cost ?? 1) }) };
}
