// How far each of a unit's cells is from where it wants to be, in movement cost.
import type { Point } from '../../nav/grid-types.js';
import type { Combatant } from '../rules.js';
import type { Options } from './options.js';
import { rangeOf, type Scene, sizeOf } from './scene.js';

/** The cells to give costs for. The first is the unit's own. */
type Walker = Pick<Options, 'unit' | 'cells'>;
type Place = Pick<Combatant, 'at' | 'size'>;

interface Errand {
  readonly places: readonly Place[];
  readonly range: readonly [number, number];
  /** Units to be walked around, besides neutrals. */
  readonly obstacles?: readonly Combatant[];
  /** What it costs to fight through an enemy. */
  readonly toll?: number;
  /** Whether a cell within range of a place, by its index, will do. */
  readonly serves?: (cell: number, place: number) => boolean;
}

/** By the cheapest way or, where there is none, by steps on an empty board. */
function costsToward(scene: Scene, { unit, cells }: Walker, errand: Errand): number[] {
  const { places, range, toll = 0, serves } = errand;
  const [min, max] = range;
  const obstacles = [...bystanders(scene), ...(errand.obstacles ?? [])];
  const { rules, state, arena, table } = scene;
  const size = sizeOf(unit);
  const key = [serves ? 1 : 0, size, min, max, toll, places.length, obstacles.length];
  for (const { at, size = 1 } of places) key.push(arena.cell(at), size);
  for (const other of toll > 0 ? [...obstacles, ...scene.enemies] : obstacles)
    key.push(arena.cell(other.at), sizeOf(other));
  const taken: number[] = [];
  for (const ally of scene.allies) if (ally !== unit && !scene.mayMove(ally)) taken.push(arena.cell(ally.at));
  const isEnemy = (other: Combatant): boolean => scene.stanceTo(other) === 'enemy';
  const steps =
    obstacles.length > 0
      ? scene.stepsOf(unit, (other) => obstacles.includes(other))
      : (from: number, to: number): number => rules.stepCost(state, unit, arena.point(from), arena.point(to));
  const request = {
    footing: rules.footing?.(state, unit),
    key,
    sources(): number[] {
      const sources: number[] = [];
      for (const [place, { at, size: placeSize = 1 }] of places.entries()) {
        const count = arena.around(at, placeSize, size, min, max, table.ring);
        for (let i = 0; i < count; i++) if (!serves || serves(table.ring[i], place)) sources.push(table.ring[i]);
      }
      return sources;
    },
    taken,
    stepCost:
      toll > 0 ? (from: number, to: number) => steps(from, to) + (scene.inTheWay(unit, to, isEnemy) ? toll : 0) : steps,
  };
  return table.fields.costs(request, cells, unit.move) ?? stepsToward(scene, unit, cells, places, max);
}

/** Steps on an empty board, to within `range` of the nearest place. */
export function stepsToward(
  { arena }: Scene,
  unit: Combatant,
  cells: readonly number[],
  places: readonly Place[],
  range: number,
): number[] {
  return cells.map((cell) => {
    let least = arena.shape.size;
    for (const { at, size = 1 } of places)
      least = Math.min(least, arena.gap(arena.point(cell), sizeOf(unit), at, size));
    return Math.max(0, least - range);
  });
}

function bystanders(scene: Scene): Combatant[] {
  const { units, allies, enemies } = scene;
  return allies.length + enemies.length < units.length ? units.filter((u) => scene.stanceTo(u) === 'neutral') : [];
}

/** Whether a unit could hurt an enemy from anywhere. */
export function canHarm(scene: Scene, unit: Combatant, enemy: Combatant): boolean {
  const { rules, state, arena, table } = scene;
  const [min, max] = rangeOf(unit);
  const count = arena.around(enemy.at, sizeOf(enemy), sizeOf(unit), Math.max(1, min), max, table.ring);
  for (let i = 0; i < count; i++) {
    const from = arena.point(table.ring[i]);
    const blow = rules.threat
      ? rules.threat(state, unit, from, enemy, enemy.at, 0)
      : rules.attack(state, unit, from, enemy, enemy.at, 0);
    if (blow && blow.damage > 0 && blow.chance !== 0) return true;
  }
  return false;
}

/** To a cell from which the unit can attack one of the targets, around the enemies that it is to leave alone. */
export function costsToAttack(
  scene: Scene,
  options: Options,
  targets: readonly Combatant[],
  spared: readonly Combatant[] = [],
): number[] {
  const { rules, state, arena } = scene;
  const { unit } = options;
  const [min, max] = rangeOf(unit);
  const serves = (cell: number, i: number): boolean =>
    rules.attack(state, unit, arena.point(cell), targets[i], targets[i].at, 0) !== undefined;
  return costsToward(scene, options, { places: targets, range: [Math.max(1, min), max], obstacles: spared, serves });
}

export function costsToCells(scene: Scene, options: Walker, cells: readonly Point[], toll = 0): number[] {
  const places = cells.map((at) => ({ at }));
  return costsToward(scene, options, { places, range: [0, 0], toll });
}

export function costsToJoin(scene: Scene, options: Options, friends: readonly Combatant[]): number[] {
  return costsToward(scene, options, { places: friends, range: [1, 1] });
}
