import type { BoundBehavior } from '../runtime/bound-behavior.js';
import { type Explanation, MindNode, type NodeInfo } from '../runtime/node.js';
import type { AgentMemory } from '../runtime/slots.js';
import * as slots from '../runtime/slots.js';
import type { TickContext } from '../runtime/tick-context.js';

const { FAILURE, INTERRUPTED, RUNNING, STATUS_NAMES, statusOf } = slots;

/** The leaf that calls one of the game's actions. */
export class ActionNode extends MindNode {
  declare protected readonly action: BoundBehavior;
  protected readonly since: number = 0;

  constructor(info: NodeInfo, action: BoundBehavior, since: number) {
    super(info);
    this.action = action;
    this.since = since;
  }

  tick(memory: AgentMemory, agent: unknown, context: TickContext): number {
    const resumed = memory[this.slot] === RUNNING;
    if (resumed) {
      context.resumed = true;
      context.began = memory[this.since];
    }
    context.requestedWake = context.now;
    const status = this.action.act(agent, context);
    context.resumed = false;
    memory[this.slot] = status;
    if (status === RUNNING) {
      if (!resumed) memory[this.since] = context.now;
      context.wakeBy(context.requestedWake);
    }
    return status;
  }

  override stop(memory: AgentMemory, agent: unknown, context: TickContext): void {
    memory[this.slot] = INTERRUPTED;
    this.action.interrupt(agent, context);
  }

  override explain(memory: AgentMemory, explanation: Explanation): void {
    const status = statusOf(memory[this.slot]);
    this.addStep(explanation, status === FAILURE || status === INTERRUPTED ? STATUS_NAMES[status] : undefined);
  }
}
