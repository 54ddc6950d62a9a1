// The behavior tree nodes that have many children.

import type { Compiler, NodeSite } from '../compile/compiler.js';
import { MindNode, type NodeInfo } from '../runtime/node.js';
import { type AgentMemory, choiceOf, FAILURE, IDLE, packStatus, RUNNING, SUCCESS, statusOf } from '../runtime/slots.js';
import type { TickContext } from '../runtime/tick-context.js';

abstract class Composite extends MindNode {
  override taken(memory: AgentMemory): readonly MindNode[] {
    return this.children.slice(0, choiceOf(memory[this.slot]) + 1).filter((child) => memory[child.slot] !== IDLE);
  }
}

/** A sequence or a selector: it moves on to the next child for as long as they end in `continueOn`. */
class Series extends Composite {
  private readonly continueOn: number = 0;
  private readonly reactive: boolean;

  constructor(info: NodeInfo, continueOn: number, reactive: boolean) {
    super(info);
    this.continueOn = continueOn;
    this.reactive = reactive;
  }

  tick(memory: AgentMemory, agent: unknown, context: TickContext): number {
    const { children, slot, continueOn } = this;
    const packed = memory[slot];
    const before = statusOf(packed) === RUNNING ? choiceOf(packed) : -1;
    const last = children.length - 1;
    for (let i = this.reactive || before < 0 ? 0 : before; ; i++) {
      if (i > before) memory[slot] = packStatus(RUNNING, i);
      const status = children[i].tick(memory, agent, context);
      if (status === continueOn && i < last) continue;
      for (let later = i + 1; later <= before; later++) {
        if (children[later].isRunning(memory)) children[later].stop(memory, agent, context);
      }
      memory[slot] = packStatus(status, i);
      return status;
    }
  }
}

type Until = 'all' | 'any' | 'first';

/** Its mark chooses the last child that has been started, so that one which has ended is not started again. */
class Parallel extends Composite {
  private readonly until: Until;

  constructor(info: NodeInfo, until: Until) {
    super(info);
    this.until = until;
  }

  tick(memory: AgentMemory, agent: unknown, context: TickContext): number {
    const { children, slot, until } = this;
    const { event, wake } = context;
    let started = this.isRunning(memory) ? choiceOf(memory[slot]) : -1;
    let result = until === 'any' ? FAILURE : SUCCESS;
    let taken = false;
    memory[slot] = packStatus(RUNNING, started);
    for (let i = 0; i < children.length && context.transition === undefined; i++) {
      let status = statusOf(memory[children[i].slot]);
      if (i > started || (status !== SUCCESS && status !== FAILURE)) {
        context.event = event;
        status = children[i].tick(memory, agent, context);
        taken ||= context.event !== event;
        started = Math.max(started, i);
        memory[slot] = packStatus(RUNNING, started);
      }
      if (status === RUNNING) result = RUNNING;
      else if (until === 'first' || status === (until === 'any' ? SUCCESS : FAILURE)) {
        this.stop(memory, agent, context);
        context.wake = wake;
        result = status;
        break;
      }
    }
    if (taken) context.event = undefined;
    memory[slot] = packStatus(result, started);
    return result;
  }
}

function compileChildren(compiler: Compiler, { source }: NodeSite, node: MindNode): MindNode {
  for (const child of source.at(node.info.kind).list(1)) compiler.node(child, node);
  return node;
}

export function compileSeries(compiler: Compiler, site: NodeSite): MindNode {
  const kind = site.source.at('sequence').given ? 'sequence' : 'selector';
  const reactive = site.source.at('reactive').flag(false);
  const create = (info: NodeInfo): MindNode => new Series(info, kind === 'sequence' ? SUCCESS : FAILURE, reactive);
  return compileChildren(compiler, site, compiler.make(site, kind, kind, reactive ? `reactive ${kind}` : kind, create));
}

export function compileParallel(compiler: Compiler, site: NodeSite): MindNode {
  const until = site.source.at('until').word(['all', 'any', 'first']) ?? 'all';
  const create = (info: NodeInfo): MindNode => new Parallel(info, until);
  return compileChildren(
    compiler,
    site,
    compiler.make(site, 'parallel', 'parallel', `parallel until ${until}`, create),
  );
}
