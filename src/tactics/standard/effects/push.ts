// Pushes and pulls. A unit slides in a straight line until a wall, a unit or the edge of the board stops it.

import * as z from 'zod/mini';
import type { Problem } from '../../../core/errors.js';
import type { Point } from '../../../nav/grid/types.js';
import { about, whole } from '../../../schema/fields.js';
import { amount } from '../settings.js';
import type { AbilityEffect, PushOrigin } from '../state/ability.js';
import { directionOf, stepAlong, vectorBetween } from '../state/directions.js';
import type { Fighter } from '../state/fighter.js';
import { endure, hurt } from '../state/hazards.js';
import type { BattleState } from '../state/state.js';
import { occupant } from '../state/state.js';
import type { EffectRule } from './effect.js';

const cells = whole(1, 64);
const fields = {
  push: about(
    'The cells that it drives each unit that it hits away from its user, or from the middle of its blast.',
    z.optional(cells),
  ),
  pull: about(
    'The cells that it draws each unit that it hits toward its user, or the middle of its blast.',
    z.optional(cells),
  ),
  collision: about('The damage to a unit whose push is cut short. Defense does not lessen it.', z.optional(amount)),
};

/** The cells that a unit slides over, from its own. `steps` is below 0 for a pull, which never passes the origin. */
function slide(state: BattleState, unit: Fighter, origin: PushOrigin, steps: number): Point[] {
  const { arena } = state.setup;
  const direction = directionOf(arena.shape, vectorBetween(arena.shape, origin.at, origin.size, unit.at, unit.size));
  const gapFrom = (at: Point): number => arena.gap(origin.at, origin.size, at, unit.size);
  const path = [unit.at];
  while (path.length <= Math.abs(steps)) {
    const from = path[path.length - 1];
    const to = stepAlong(arena.shape, from, direction, Math.sign(steps));
    if (!arena.shape.contains(to.x, to.y) || state.terrain.stepCost(unit.settings, from, to) === Infinity) break;
    if (occupant(state, state.units, unit, to) || (steps < 0 && gapFrom(to) >= gapFrom(from))) break;
    path.push(to);
  }
  return path;
}

export const pushEffect: EffectRule<typeof fields> = {
  fields,
  problems({ on, push, pull, collision }, world): Problem[] {
    const path = [push ? 'push' : 'pull'];
    if (collision !== undefined && !push) return [{ path: ['collision'], message: 'needs a "push".' }];
    if (push && pull) return [{ path: ['pull'], message: 'cannot go with "push".' }];
    if (!push && !pull) return [];
    if (world.graph) return [{ path, message: 'needs straight lines, and a graph has none.' }];
    return on === 'self' ? [{ path, message: 'cannot move its own user. Use "on: enemy" or "on: ally".' }] : [];
  },
  compile({ push = 0, pull = 0, collision = 0 }): AbilityEffect | undefined {
    const steps = push - pull;
    if (steps === 0) return undefined;
    return {
      indirect: true,
      pushes: steps,
      worth: () => Math.abs(steps) + collision / 2,
      apply(draft, user, target, { origin }): boolean {
        const { state } = draft;
        const isAtOrigin = state.setup.arena.gap(origin.at, origin.size, target.at, target.size) === 0;
        if (target.id === user.id || target.settings.anchored || (isAtOrigin && pull)) return true;
        const { path, damage } = endure(state, target, slide(state, target, isAtOrigin ? user : origin, steps));
        const moved = draft.put({ ...target, at: path[path.length - 1] });
        if (path.length > 1) draft.emit({ type: 'move', unit: target.id, path, pushed: true }, [moved], path);
        hurt(draft, target.id, damage, 'terrain');
        if (path.length <= push) hurt(draft, target.id, collision, 'collision');
        draft.updateSightings();
        return true;
      },
    };
  },
};
