// From a checked map to the grid that paths are found on.
import { createGrid } from '../nav/grid/grid.js';
import type { Grid, OneWay, Point } from '../nav/grid/types.js';
import type { LegendEntry, WorldMap } from './map.js';
import { costOf, movementClasses, type TerrainMap, terrainMap } from './map-terrain.js';

export interface CompiledMap<Entry extends LegendEntry = LegendEntry> extends TerrainMap<Entry> {
  readonly grid: Grid;
}

const pointAt = ([x, y]: readonly [number, number]): Point => ({ x, y });

/** Each call makes a grid of its own, which the caller may edit. The map must have passed `mapProblems`. */
export function compileMap<Entry extends LegendEntry>(map: WorldMap<Entry>): CompiledMap<Entry> {
  const ground = terrainMap(map);
  const { width, height, terrains, cells } = ground;
  const byTerrain =
    <Value>(values: readonly Value[]) =>
    (x: number, y: number) =>
      values[cells[y * width + x]];
  const ownCosts = (movement: string): (number | null)[] =>
    terrains.map((terrain) => (Object.hasOwn(terrain.costs ?? {}, movement) ? costOf(terrain, movement) : null));
  const opacities = terrains.map(({ opaque, wall }) => (opaque === wall ? null : opaque));

  const oneWays: (Point & OneWay)[] = [];
  if (terrains.some(({ enter, leave }) => enter || leave)) {
    for (let cell = 0; cell < cells.length; cell++) {
      const { enter, leave } = terrains[cells[cell]];
      if (enter || leave) oneWays.push({ x: cell % width, y: Math.floor(cell / width), enter, leave });
    }
  }
  const grid = createGrid({
    width,
    height,
    moves: map.moves,
    corners: map.corners,
    cost: byTerrain(terrains.map((terrain) => costOf(terrain))),
    classes: Object.fromEntries(movementClasses(map).map((movement) => [movement, byTerrain(ownCosts(movement))])),
    opaque: opacities.some((opaque) => opaque !== null) ? byTerrain(opacities) : undefined,
    oneWays,
    fences: map.fences?.map(({ at, side }) => ({ ...pointAt(at), side })),
    links: map.links?.map((link) => ({ ...link, from: pointAt(link.from), to: pointAt(link.to) })),
  });
  return { ...ground, grid };
}
