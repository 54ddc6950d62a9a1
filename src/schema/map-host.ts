// A grid that the host has already loaded becomes rows and a legend, so that a save can embed it.
import { isRecord } from '../core/data.js';
import { gridToData } from '../nav/grid/serialize.js';
import type { Grid, GridData, OneWay, Point } from '../nav/grid/types.js';
import type { LegendEntry, WorldMap } from './map.js';
import { drawRows, Palette } from './map-palette.js';

const cellOf = ({ x, y }: Point): [number, number] => [x, y];

const fromGrids = new WeakSet<object>();

/** Whether a map was written from a grid, and so owes nothing to any legend that it might be laid over. */
export function isFromGrid(map: unknown): boolean {
  return fromGrids.has(map as object);
}

function isGrid(value: unknown): value is Grid {
  return isRecord(value) && typeof value.costAt === 'function';
}

function terrainOf({ cost, classes, opaque }: GridData, cell: number, { enter, leave }: OneWay = {}): LegendEntry {
  const [ordinary, stopsSight] = [cost[cell], opaque?.[cell] ?? null];
  const costs = Object.entries(classes).flatMap(([name, own]) => (own[cell] === null ? [] : [[name, own[cell]]]));
  return {
    ...(ordinary === 'wall' ? { wall: true } : ordinary !== 1 && { cost: ordinary }),
    ...(stopsSight !== null && stopsSight !== (ordinary === 'wall') && { opaque: stopsSight }),
    ...(costs.length > 0 && { costs: Object.fromEntries(costs) }),
    ...(enter && { enter: [...enter] }),
    ...(leave && { leave: [...leave] }),
  };
}

/** The grid as it is now. Later edits to it do not reach the map. */
export function inlineMap(grid: Grid): WorldMap {
  const data = gridToData(grid);
  const { width, height, moves, corners, cost } = data;
  const palette = new Palette();
  const oneWays = new Map(data.oneWays.map((rule) => [rule.y * width + rule.x, rule]));
  const hasOnlyCosts = grid.classes.length === 0 && !data.opaque && oneWays.size === 0;
  const byCost = new Map<unknown, string>();
  const rows = drawRows(width, height, (x, y) => {
    const cell = y * width + x;
    const symbol = byCost.get(cost[cell]) ?? palette.symbolFor(terrainOf(data, cell, oneWays.get(cell)));
    if (hasOnlyCosts) byCost.set(cost[cell], symbol);
    return symbol;
  });
  const links = data.links.map((link) => ({ ...link, from: cellOf(link.from), to: cellOf(link.to) }));
  const fences = data.fences.map((fence) => ({ at: cellOf(fence), side: fence.side }));
  const map = { moves, corners, rows, legend: palette.legend, links, fences };
  fromGrids.add(map);
  return map;
}

/** A world whose `map` is a grid gets that grid written out. Any other value passes through. */
export function withInlineMap(world: unknown): unknown {
  return isRecord(world) && isGrid(world.map) ? { ...world, map: inlineMap(world.map) } : world;
}
