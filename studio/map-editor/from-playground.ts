// Turns the playground's ground into the text of a new world.
import type { Point } from 'denizen/nav';
import { parse } from 'yaml';
import { EMPTY_WORLDS, ENTRIES } from '../forms/starters.js';
import type { EditableMap } from '../playground/board.js';
import type { Terrain } from '../playground/terrain.js';
import { block } from '../text/yaml-style.js';

/** Past the letters of a name come these code points, of which there are enough for any map. */
const FIRST_SPARE = 0x4e00;

function entryFor({ name, cost, opaque }: Terrain): object {
  const isWall = cost === Infinity;
  return {
    name: name.toLowerCase(),
    ...(isWall ? { wall: true } : cost !== 1 && { cost }),
    ...(opaque !== isWall && { opaque }),
  };
}

/** A stands for the first home or the blue unit, and B for the red one. */
export function worldOfPainting(
  kind: 'market' | 'battle',
  board: EditableMap,
  ends: Record<'start' | 'goal', Point>,
): string {
  const { width, height, moves, corners } = board.grid;
  const symbols = new Map<Terrain, string>();
  const symbolOf = (terrain: Terrain): string => {
    const usual = terrain.cost === 1 ? '.' : terrain.cost === Infinity && terrain.opaque ? '#' : '';
    const choices = [
      ...usual,
      ...terrain.name.toLowerCase().replace(/[^a-z]/g, ''),
      String.fromCodePoint(FIRST_SPARE + symbols.size),
    ];
    if (!symbols.has(terrain))
      symbols.set(terrain, choices.find((choice) => ![...symbols.values()].includes(choice)) as string);
    return symbols.get(terrain) as string;
  };
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => symbolOf(board.terrainAt({ x, y }))).join(''),
  );
  const legend = Object.fromEntries(Array.from(symbols, ([terrain, symbol]) => [symbol, entryFor(terrain)]));
  const [a, b] = [ends.start, ends.goal].map((end) => board.openCellNear(end)).map(({ x, y }) => [x, y]);
  const cast =
    kind === 'market'
      ? { homes: [a] }
      : { units: { a: { team: 'blue', at: a, ...ENTRIES.units }, b: { team: 'red', at: b, ...ENTRIES.units } } };
  const map = { moves, ...(moves === 'eight' && { corners }), legend, rows };
  return `${block({ ...parse(EMPTY_WORLDS[kind]), ...cast, map }, 0)}\n`;
}
