// The behavior tree nodes that change how their one child runs.

import type { Compiler, NodeSite } from '../compile/compiler.js';
import type { NodeView } from '../debug/view.js';
import { type Explanation, MindNode, type NodeInfo, tickChild } from '../runtime/node.js';
import {
  type AgentMemory,
  FAILURE,
  INTERRUPTED,
  isRunning,
  LAST_TICK,
  packStatus,
  RUNNING,
  SUCCESS,
  statusOf,
} from '../runtime/slots.js';
import type { TickContext } from '../runtime/tick-context.js';
import { compileTimed, TimedNode } from './leaves.js';

class Invert extends MindNode {
  tick(memory: AgentMemory, agent: unknown, context: TickContext): number {
    const inner = tickChild(this.slot, this.children, 0, memory, agent, context);
    const status = inner === RUNNING ? RUNNING : inner === SUCCESS ? FAILURE : SUCCESS;
    memory[this.slot] = packStatus(status, 0);
    return status;
  }
}

/** A repeat or a retry. It starts its child at most once a tick, so that no loop can hang the game. */
class Loop extends MindNode {
  private readonly repeatOn: number = 0;
  private readonly times: number;
  private readonly rounds: number = 0;

  constructor(info: NodeInfo, repeatOn: number, times: number, rounds: number) {
    super(info);
    this.repeatOn = repeatOn;
    this.times = times;
    this.rounds = rounds;
  }

  tick(memory: AgentMemory, agent: unknown, context: TickContext): number {
    const [child] = this.children;
    if (!isRunning(memory[this.slot])) memory[this.rounds] = 0;
    for (let mayStart = child.isRunning(memory); ; mayStart = false) {
      const status = tickChild(this.slot, this.children, 0, memory, agent, context);
      if (status !== this.repeatOn || ++memory[this.rounds] >= this.times) return status;
      memory[this.slot] = packStatus(RUNNING, 0);
      if (!mayStart) break;
    }
    context.wakeBy(context.now);
    return RUNNING;
  }
}

/** Fails until some time has passed since its child last succeeded or was interrupted. */
class Cooldown extends TimedNode {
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
    this.startTimer(memory, agent, context);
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

class Timeout extends TimedNode {
  tick(memory: AgentMemory, agent: unknown, context: TickContext): number {
    if (!isRunning(memory[this.slot])) this.startTimer(memory, agent, context);
    else if (context.now >= memory[this.until]) {
      this.stop(memory, agent, context);
      memory[this.slot] = packStatus(FAILURE, 0);
      return FAILURE;
    }
    const status = tickChild(this.slot, this.children, 0, memory, agent, context);
    if (status === RUNNING) context.wakeBy(memory[this.until]);
    return status;
  }

  override explain(memory: AgentMemory, explanation: Explanation): void {
    const [child] = this.children;
    const late = statusOf(memory[this.slot]) === FAILURE && statusOf(memory[child.slot]) === INTERRUPTED;
    this.addStep(explanation, late ? 'out of time' : undefined);
    child.explain(memory, explanation);
  }
}

function withChild(compiler: Compiler, { source }: NodeSite, node: MindNode, key = 'do'): MindNode {
  compiler.node(source.at(key), node);
  return node;
}

export function compileInvert(compiler: Compiler, site: NodeSite): MindNode {
  const node = compiler.make(site, 'invert', 'invert', 'invert', (info) => new Invert(info));
  return withChild(compiler, site, node, 'invert');
}

export function compileLoop(compiler: Compiler, site: NodeSite): MindNode {
  const kind = site.source.at('repeat').given ? 'repeat' : 'retry';
  const count = site.source.at(kind);
  const times = count.value === 'forever' ? Infinity : count.count(1);
  const create = (info: NodeInfo): MindNode =>
    new Loop(info, kind === 'repeat' ? SUCCESS : FAILURE, times, compiler.slot(info, 'rounds'));
  return withChild(
    compiler,
    site,
    compiler.make(site, kind, kind, `${kind} ${times < Infinity ? times : 'forever'}`, create),
  );
}

export function compileCooldown(compiler: Compiler, site: NodeSite): MindNode {
  return withChild(compiler, site, compileTimed(compiler, site, 'cooldown', Cooldown));
}

export function compileTimeout(compiler: Compiler, site: NodeSite): MindNode {
  return withChild(compiler, site, compileTimed(compiler, site, 'timeout', Timeout));
}
