// The nodes that have no children: actions, checks and waits.

import type { Compiler, NodeSite } from '../compile/compiler.js';
import type { NodeView } from '../debug/view.js';
import type { BoundBehavior } from '../runtime/bound-behavior.js';
import { type Explanation, MindNode, type NodeInfo } from '../runtime/node.js';
import type { AgentMemory } from '../runtime/slots.js';
import * as slots from '../runtime/slots.js';
import type { TickContext } from '../runtime/tick-context.js';
import { ActionNode } from './action.js';
import { AsyncActionNode } from './async-action.js';

const { FAILURE, RUNNING, SUCCESS } = slots;

class Check extends MindNode {
  private readonly condition: BoundBehavior;

  constructor(info: NodeInfo, condition: BoundBehavior) {
    super(info);
    this.condition = condition;
  }

  tick(memory: AgentMemory, agent: unknown, context: TickContext): number {
    const status = this.condition.holds(agent, context) ? SUCCESS : FAILURE;
    memory[this.slot] = status;
    return status;
  }

  override explain(memory: AgentMemory, explanation: Explanation): void {
    this.addStep(explanation, memory[this.slot] === SUCCESS ? 'yes' : 'no');
  }
}

/** A node with a duration, and a slot for the time at which that runs out. */
export abstract class TimedNode extends MindNode {
  protected readonly duration: BoundBehavior;
  protected readonly until: number = 0;

  constructor(info: NodeInfo, duration: BoundBehavior, until: number) {
    super(info);
    this.duration = duration;
    this.until = until;
  }

  protected startTimer(memory: AgentMemory, agent: unknown, context: TickContext): void {
    memory[this.until] = context.now + this.duration.nonNegative(agent, context);
  }

  protected override details(memory: AgentMemory): Partial<NodeView> {
    return this.isRunning(memory) && Number.isFinite(memory[this.until]) ? { until: memory[this.until] } : {};
  }
}

class Wait extends TimedNode {
  tick(memory: AgentMemory, agent: unknown, context: TickContext): number {
    if (!this.isRunning(memory)) this.startTimer(memory, agent, context);
    const status = context.now < memory[this.until] ? RUNNING : SUCCESS;
    if (status === RUNNING) context.wakeBy(memory[this.until]);
    memory[this.slot] = status;
    return status;
  }
}

export function compileAction(compiler: Compiler, site: NodeSite): MindNode {
  const action = compiler.registry.call('actions', site.source, compiler.keywords);
  const create = (info: NodeInfo): MindNode => {
    const since = compiler.slot(info, 'since');
    if (!action.isAsync) return new ActionNode(info, action, since);
    return new AsyncActionNode(info, action, since, compiler.slot(info, 'result'));
  };
  return compiler.make(site, 'action', action.name, action.label, create);
}

export function compileCheck(compiler: Compiler, site: NodeSite): MindNode {
  const condition = compiler.registry.condition(site.source.at('check'));
  return compiler.make(site, 'check', condition.name, `${condition.label}?`, (info) => new Check(info, condition));
}

export function compileTimed<Timed extends TimedNode>(
  compiler: Compiler,
  site: NodeSite,
  kind: 'wait' | 'cooldown' | 'timeout',
  Made: new (info: NodeInfo, duration: BoundBehavior, until: number) => Timed,
): Timed {
  const duration = compiler.registry.amount(site.source.at(kind));
  const create = (info: NodeInfo): Timed =>
    new Made(info, duration, compiler.slot(info, 'until', { blank: -Infinity }));
  return compiler.make(site, kind, kind, `${kind} ${duration.label}`, create);
}

export function compileWait(compiler: Compiler, site: NodeSite): MindNode {
  return compileTimed(compiler, site, 'wait', Wait);
}
