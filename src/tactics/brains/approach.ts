// How far each of a unit's cells is from where it wants to be, in movement cost.
import type { Point } from '../../nav/grid-types.js';
import type { Combatant } from '../rules.js';
import type { Options } from './options.js';
import { rangeOf, type Scene, sizeOf } from './scene.js';

/** The cells to give costs for. The first is the unit's own. */
type Walker = Pick<Options, 'unit' | 'cells'>;
type Place = Pick<Combatant, 'at' | 'size'>;

/** By the cheapest way or, where there is none, by steps on an empty board. */
function costsToward(
  scene: Scene,
  { unit, cells }: Walker,
  places: readonly Place[],
  [min, max]: readonly [number, number],
  /** Enemies are fought through. Whoever else is no ally has to be walked around. */
  obstacles: readonly Combatant[],
  serves?: (cell: number, place: number) => boolean,
): number[] {
  const { rules, state, arena, table } = scene;
  const size = sizeOf(unit);
  const key = [serves ? 1 : 0, size, min, max, places.length];
  for (const { at, size = 1 } of places) key.push(arena.cell(at), size);
  for (const other of obstacles) key.push(arena.cell(other.at), sizeOf(other));
  const taken: number[] = [];
  for (const ally of scene.allies) if (ally !== unit && !scene.mayMove(ally)) taken.push(arena.cell(ally.at));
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
      obstacles.length > 0
        ? scene.stepsOf(unit, (other) => obstacles.includes(other))
        : (from: number, to: number) => rules.stepCost(state, unit, arena.point(from), arena.point(to)),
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
  return costsToward(scene, options, targets, [Math.max(1, min), max], [...bystanders(scene), ...spared], serves);
}

export function costsToCells(scene: Scene, options: Walker, cells: readonly Point[]): number[] {
  const places = cells.map((at) => ({ at }));
  return costsToward(scene, options, places, [0, 0], bystanders(scene));
}

export function costsToJoin(scene: Scene, options: Options, friends: readonly Combatant[]): number[] {
  return costsToward(scene, options, friends, [1, 1], bystanders(scene));
}
