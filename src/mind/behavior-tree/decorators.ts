// The behavior tree nodes that change how their one child runs.

import type { Compiler, NodeSite } from '../compile/compiler.js';
import { type Explanation, MindNode, type NodeInfo, tickChild } from '../runtime/node.js';
import {
  type AgentMemory,
  FAILURE,
  INTERRUPTED,
  isRunning,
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

/** Starts its child only so many times in an agent's life, and then fails. */
class RunLimit extends MindNode {
  private readonly most: number;
  private readonly runs: number = 0;

  constructor(info: NodeInfo, most: number, runs: number) {
    super(info);
    this.most = most;
    this.runs = runs;
  }

  tick(memory: AgentMemory, agent: unknown, context: TickContext): number {
    if (!isRunning(memory[this.slot])) {
      if (memory[this.runs] >= this.most) {
        memory[this.slot] = FAILURE;
        return FAILURE;
      }
      memory[this.runs]++;
    }
    return tickChild(this.slot, this.children, 0, memory, agent, context);
  }

  override explain(memory: AgentMemory, explanation: Explanation): void {
    this.addStep(explanation, this.chosen(memory) ? `run ${memory[this.runs]}` : 'used up');
    this.chosen(memory)?.explain(memory, explanation);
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

/** To a view it is a kind of cooldown: one that counts runs, and never ends. */
export function compileMaxRuns(compiler: Compiler, site: NodeSite): MindNode {
  const most = site.source.at('maxRuns').count(1);
  const create = (info: NodeInfo): MindNode => new RunLimit(info, most, compiler.slot(info, 'runs'));
  return withChild(compiler, site, compiler.make(site, 'cooldown', 'maxRuns', `maxRuns ${most}`, create));
}

export function compileTimeout(compiler: Compiler, site: NodeSite): MindNode {
  return withChild(compiler, site, compileTimed(compiler, site, 'timeout', Timeout));
}
