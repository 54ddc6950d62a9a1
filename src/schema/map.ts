// A world's `map` section once files and host grids have been resolved: rows of characters and a legend.
import * as z from 'zod/mini';
import { DenizenError, type Problem } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { CORNERS, GridGeometry, MOVES, SIDES } from '../nav/grid/geometry.js';
import { about, between, cell, table } from './fields.js';

const MOST_COST = 1_000_000;
const MOST_PROBLEMS = 20;

const cost = z.number().check(z.gt(0), z.lte(MOST_COST));

/** What any kind of world may say of a terrain. */
export const terrainFields = {
  name: about('What the terrain is called, such as forest.', z.optional(z.string())),
  cost: about('What a step onto it costs; 1 if left out.', z.optional(cost)),
  wall: about('Nobody can enter it, except the classes in `costs`.', z.optional(z.boolean())),
  opaque: about('Whether it blocks sight. If left out, walls do and nothing else does.', z.optional(z.boolean())),
  costs: about(
    'What a step costs for a movement class, in place of `cost`: a number, or wall.',
    z.optional(table(z.union([cost, z.literal('wall')]))),
  ),
  enter: about('Makes it one-way: the only sides by which it can be entered.', z.optional(z.array(z.enum(SIDES)))),
  leave: about('Makes it one-way: the only sides by which it can be left.', z.optional(z.array(z.enum(SIDES)))),
};

export const linkFields = {
  cost: about('What the step costs; that of the cell entered if left out.', z.optional(between(0, MOST_COST))),
  oneWay: about('It cannot be taken backward.', z.optional(z.boolean())),
};

const link = z.strictObject({
  from: about('One end.', cell),
  to: about('The other end.', cell),
  ...linkFields,
});

const fence = z.strictObject({
  at: about('A cell beside it.', cell),
  side: about('The side of that cell that it stands on.', z.enum(SIDES)),
});

export const mapFields = {
  moves: about('The steps from a cell: four, eight, or a hex layout.', z._default(z.enum(MOVES), 'four')),
  corners: about(
    'Whether a diagonal step must avoid the corners of walls, may cut past one, or may squeeze between two.',
    z.optional(z.enum(CORNERS)),
  ),
  rows: about('The map from the top down, one character for each cell.', z.array(z.string()).check(z.minLength(1))),
  links: about('Doors, stairs and portals: steps between cells that need not touch.', z.optional(z.array(link))),
  fences: about('Thin walls between cells, which stop steps and sight.', z.optional(z.array(fence))),
};

type Keys = z.core.$ZodLooseShape;
type Strict<Fields extends Keys> = z.ZodMiniObject<Fields, z.core.$strict>;
type Legend<Extra extends Keys> = z.ZodMiniDefault<
  z.ZodMiniRecord<z.ZodMiniString<string>, Strict<typeof terrainFields & Extra>>
>;

/**
 * The schema of a world's `map`. `extra` holds the kind's own terrain fields, such as `cover`; each must be optional
 * or have a default. Run `mapProblems` in the world's cross-check.
 */
export function mapSchema<Extra extends Keys>(extra: Extra): Strict<typeof mapFields & { legend: Legend<Extra> }> {
  const terrains = table(z.strictObject({ ...terrainFields, ...extra }), z.string());
  const legend = about(
    'The terrain that each character stands for. Unless it says otherwise, "." costs 1 and "#" is a wall.',
    z._default(terrains, {}),
  );
  return z.strictObject({ ...mapFields, legend: legend as Legend<Extra> });
}

/** A legend's entry as it is written. */
export type LegendEntry = z.output<Strict<typeof terrainFields>>;

/** A checked `map` section whose legend holds `Entry`. */
export type WorldMap<Entry extends LegendEntry = LegendEntry> = z.output<Strict<typeof mapFields>> & {
  legend: Record<string, Entry>;
};

/** A row's cells. A cell is a code point, so a map may be drawn in emoji; their variation selectors are skipped. */
export function symbolsOf(row: string): ArrayLike<string> & Iterable<string> {
  return /[\ud800-\udfff]|\ufe0e|\ufe0f/.test(row) ? [...row.replace(/\ufe0e|\ufe0f/g, '')] : row;
}

export function sizeOf({ rows }: Pick<WorldMap, 'rows'>): { width: number; height: number } {
  return { width: symbolsOf(rows[0]).length, height: rows.length };
}

function* rowProblems({ rows, legend }: WorldMap, width: number): Generator<Problem> {
  const known = new Set(['.', '#']);
  for (const key of Object.keys(legend)) {
    const symbols = symbolsOf(key);
    if (symbols.length === 1) known.add(symbols[0]);
    else yield { path: ['legend', key], message: 'must be one character, as it stands in the rows.' };
  }
  for (const [y, row] of rows.entries()) {
    const symbols = symbolsOf(row);
    if (symbols.length !== width) {
      yield { path: ['rows', y], message: `has ${symbols.length} cells, but the first row has ${width}.` };
    }
    for (let x = 0; x < symbols.length; x++) {
      if (known.has(symbols[x])) continue;
      known.add(symbols[x]);
      yield {
        path: ['rows', y],
        message: `has ${JSON.stringify(symbols[x])} at [${x}, ${y}], which is not in the legend.`,
      };
    }
  }
}

/** A hex has only six sides, and a fence cannot stand on a square's corner. */
function* sideProblems({ moves, legend, fences = [] }: WorldMap): Generator<Problem> {
  const shape = new GridGeometry(1, 1, moves);
  const sides = SIDES.filter((_, side) => shape.directionOf(0, 0, side) >= 0);
  const uses = [
    ...fences.map(({ side }, i) => [side, shape.hex ? sides : SIDES.slice(0, 4), 'fences', i, 'side'] as const),
    ...Object.entries(legend).flatMap(([symbol, entry]) =>
      (['enter', 'leave'] as const).flatMap((key) =>
        (entry[key] ?? []).map((side, i) => [side, sides, 'legend', symbol, key, i] as const),
      ),
    ),
  ];
  for (const [side, allowed, ...path] of uses) {
    if (!allowed.includes(side))
      yield { path, message: `must be one of ${allowed.join(', ')} on this map, not ${side}.` };
  }
}

function* allProblems(map: WorldMap): Generator<Problem> {
  const { width, height } = sizeOf(map);
  if (width > LIMITS.gridSide || height > LIMITS.gridSide) {
    const limit = `${LIMITS.gridSide} × ${LIMITS.gridSide}`;
    const message = `make a map of ${width} × ${height}, larger than the limit of ${limit}.`;
    throw new DenizenError('over-limit', [{ path: ['map', 'rows'], message }]);
  }
  if (width === 0) yield { path: ['rows', 0], message: 'is empty.' };
  else yield* rowProblems(map, width);
  yield* sideProblems(map);
  const ends = [
    ...(map.links ?? []).flatMap((each, i) =>
      (['from', 'to'] as const).map((end) => [each[end], 'links', i, end] as const),
    ),
    ...(map.fences ?? []).map(({ at }, i) => [at, 'fences', i, 'at'] as const),
  ];
  for (const [[x, y], ...path] of ends) {
    if (x >= width || y >= height) yield { path, message: `is outside the map, which is ${width} × ${height}.` };
  }
}

/**
 * What the schema cannot see, with paths that begin at `map`. Only a map with no problems may be compiled.
 * One that is too large is refused at once.
 */
export function mapProblems(map: WorldMap): Problem[] {
  const problems: Problem[] = [];
  for (const { path, message } of allProblems(map)) {
    if (problems.push({ path: ['map', ...path], message }) === MOST_PROBLEMS) break;
  }
  return problems;
}
