import type { Compiler, NodeSite } from '../compile/compiler.js';
import type { NodeView } from '../debug/view.js';
import { type Explanation, type MindNode, tickChild } from '../runtime/node.js';
import {
  type AgentMemory,
  choiceOf,
  FAILURE,
  INTERRUPTED,
  isRunning,
  LAST_TICK,
  SUCCESS,
  statusOf,
} from '../runtime/slots.js';
import type { TickContext } from '../runtime/tick-context.js';
import { StateNode } from '../state-machine/state.js';
import { compileTimed, TimedNode } from './leaves.js';

/** Whether a node's parent has turned away from it. A sequence that is still on its way to it has not. */
function isPassedOver(node: MindNode, parent: MindNode, memory: AgentMemory): boolean {
  const mark = memory[parent.slot];
  if (statusOf(mark) === INTERRUPTED) return true;
  const { kind } = parent.info;
  if (kind === 'sequence' && isRunning(mark)) return false;
  if (kind === 'sequence' || kind === 'selector' || kind === 'parallel')
    return parent.children.indexOf(node) > choiceOf(mark);
  return kind !== 'state' && parent.chosen(memory) !== node;
}

/** Fails until some time has passed since its child last succeeded or was interrupted. */
export class Cooldown extends TimedNode {
  resetsOnLeave = false;

  tick(memory: AgentMemory, agent: unknown, context: TickContext): number {
    if (!isRunning(memory[this.slot]) && context.now < memory[this.until]) {
      context.wakeBy(memory[this.until]);
      memory[this.slot] = FAILURE;
      return FAILURE;
    }
    const status = tickChild(this.slot, this.children, 0, memory, agent, context);
    if (status === SUCCESS) this.startTimer(memory, agent, context);
    return status;
  }

  override stop(memory: AgentMemory, agent: unknown, context: TickContext): void {
    super.stop(memory, agent, context);
    if (!this.resetsOnLeave) this.startTimer(memory, agent, context);
  }

  reset(memory: AgentMemory): void {
    memory[this.until] = -Infinity;
  }

  /** A cooldown is not running while it waits, so nothing stops it. After each tick it looks at the nodes above it. */
  resetIfLeft(memory: AgentMemory): void {
    if (memory[this.until] <= memory[LAST_TICK]) return;
    for (let node: MindNode = this; node.info.parent; node = node.info.parent) {
      if (isPassedOver(node, node.info.parent, memory)) this.reset(memory);
    }
  }

  override explain(memory: AgentMemory, explanation: Explanation): void {
    if (this.chosen(memory)) super.explain(memory, explanation);
    else this.addStep(explanation, 'not ready');
  }

  protected override details(memory: AgentMemory): Partial<NodeView> {
    const until = memory[this.until];
    return until > memory[LAST_TICK] && until < Infinity ? { until } : {};
  }
}

export function compileCooldown(compiler: Compiler, site: NodeSite): MindNode {
  const node = compileTimed(compiler, site, 'cooldown', Cooldown);
  node.resetsOnLeave = site.source.at('resetOnLeave').flag(false);
  // A state may be left and entered again within one tick.
  for (let above = site.parent; above && node.resetsOnLeave; above = above.info.parent) {
    if (above instanceof StateNode) above.cooldowns.push(node);
  }
  compiler.node(site.source.at('do'), node);
  return node;
}
