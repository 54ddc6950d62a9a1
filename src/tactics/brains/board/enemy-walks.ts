// Where each enemy can walk, kept from one decision to the next. A turn moves one unit, and seldom into the way of more
// than a few enemies. A kept walk is used only if every cell that it met is as free or as blocked as it was. These walks
// were 15% of a tactician's phase at 20 a side.
import type { Combatant } from '../../rules.js';
import { sizeOf } from './combatant.js';
import type { BattleSnapshot } from './snapshot.js';

const MAX_KEPT = 1024;

/** The cells that a unit can reach, its own first, with the cost of each and the cell before it. */
export interface EnemyWalk {
  readonly cells: readonly number[];
  readonly costs: readonly number[];
  readonly parents: readonly number[];
}

interface KeptWalk extends EnemyWalk {
  readonly footing: unknown;
  readonly move: number;
  readonly size: number;
  /** The cells at which units stopped it. */
  readonly blocked: readonly number[];
}

export class EnemyWalks {
  private readonly kept = new Map<string, KeptWalk>();

  /** Units other than the walker's allies block it, unless `stands` rejects them. */
  walkOf(snapshot: BattleSnapshot, unit: Combatant, stands: (other: Combatant) => boolean): EnemyWalk {
    const { rules, state, arena } = snapshot;
    const [start, size, footing] = [arena.cell(unit.at), sizeOf(unit), rules.footing?.(state, unit)];
    const blocks = (other: Combatant): boolean => snapshot.relation(unit.team, other.team) !== 'ally' && stands(other);
    const isBlocked = (cell: number): boolean => snapshot.inTheWay(unit, cell, blocks) !== undefined;
    const old = footing === undefined ? undefined : this.kept.get(unit.id);
    const isAlike =
      old && old.footing === footing && old.cells[0] === start && old.move === unit.move && old.size === size;
    if (isAlike && old.blocked.every(isBlocked) && !old.cells.some(isBlocked)) return old;

    const blocked: number[] = [];
    const stepCost = (from: number, to: number): number => {
      if (!isBlocked(to)) return rules.stepCost(state, unit, arena.point(from), arena.point(to));
      blocked.push(to);
      return Infinity;
    };
    const dijkstra = arena.dijkstra.reset().addSource(start);
    dijkstra.run({ stepCost, budget: unit.move });
    const [cells, costs, parents]: number[][] = [[], [], []];
    for (let i = 0; i < dijkstra.count; i++) {
      const cell = dijkstra.settled[i];
      cells.push(cell);
      costs.push(dijkstra.costOf(cell));
      parents.push(dijkstra.parentOf(cell));
    }
    const walk = { cells, costs, parents, footing, move: unit.move, size, blocked };
    if (this.kept.size === MAX_KEPT) this.kept.clear();
    if (footing !== undefined) this.kept.set(unit.id, walk);
    return walk;
  }
}
