// Finds the brain's proposal behind some orders, so that its mind moves on when they are carried out. The answer depends
// on the orders as data alone: a decision, its copy from the network and its echo in a replay all leave the same memory.

import type { Orders } from './battle-types.js';
import type { BrainRunner } from './brains/runner.js';
import { finish } from './brains/time-slicing.js';
import type { Proposal } from './brains/turn-planner.js';
import { readOrders } from './standard/commands.js';
import type { BattleState } from './standard/state/state.js';
import { unitOf } from './standard/state/state.js';

/** The same for orders that end on the same cell with the same action, whatever the path. */
function gistOf(orders: unknown): string {
  const { unit, steps } = readOrders(orders);
  return JSON.stringify([unit, steps.map((step) => (step.kind === 'move' ? step.path.at(-1) : step))]);
}

export class Proposals {
  private readonly runner: BrainRunner;
  private state: BattleState | undefined;
  /** What was last proposed in `state` for each unit, and under `undefined` when the team chose who acts. */
  private readonly made = new Map<string | undefined, Proposal>();

  constructor(runner: BrainRunner) {
    this.runner = runner;
  }

  /** Saves thinking a proposal out again, if it is applied before the battle changes. */
  keep(state: BattleState, id: string | undefined, proposal: Proposal): void {
    if (state !== this.state) this.made.clear();
    this.state = state;
    this.made.set(id, proposal);
  }

  /** The team's next proposal if the orders agree with it, or else the unit's own. Nothing if they overrule both. */
  behind(state: BattleState, orders: Orders): Proposal | undefined {
    if (unitOf(state, orders.unit).brain === 'player') return undefined;
    for (const id of [undefined, orders.unit]) {
      const proposal = (state === this.state && this.made.get(id)) || finish(this.runner.deliberate(state, id));
      if (proposal?.unit.id !== orders.unit) continue;
      if (proposal.steps === orders.steps) return proposal;
      if (gistOf({ unit: orders.unit, steps: proposal.steps }) === gistOf(orders)) return proposal;
    }
    return undefined;
  }
}
