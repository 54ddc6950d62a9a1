import type { Why, WhyOption, WhyStep } from '../../core/why.js';
import type { NodeKind, NodeView } from '../debug/view.js';
import type { AgentMemory } from './slots.js';
import * as slots from './slots.js';
import type { TickContext } from './tick-context.js';

const { choiceOf, INTERRUPTED, packStatus, RUNNING, STATUS_NAMES, SUCCESS, statusOf } = slots;

/** Where a node stands in its mind. */
export interface NodeInfo {
  readonly kind: NodeKind;
  readonly parent: MindNode | undefined;
  /** The last part of the path, which tells it from its siblings. */
  readonly segment: string;
  readonly path: string;
  readonly edge: string | undefined;
  readonly label: string;
  /** The slot of its mark. */
  readonly slot: number;
}

/** A Why in the making. */
export interface Explanation {
  readonly branch: WhyStep[];
  /** One for each node on the branch that weighed options, from the root down. */
  readonly scorings: Why[];
}

/** In the order that a Why promises: the best first, and those ruled out last. */
export function ranked(options: WhyOption[]): WhyOption[] {
  const isOut = ({ ruledOut }: WhyOption): number => Number(ruledOut !== undefined);
  return options.sort((a, b) => isOut(a) - isOut(b) || (b.score ?? -1) - (a.score ?? -1));
}

/**
 * A compiled node, shared by every agent. A node marks itself as running before it ticks a child, and stops its
 * children before it clears that mark. So when the game's code throws, memory is sound and the next tick goes on.
 */
export abstract class MindNode {
  readonly slot: number = 0;
  readonly children: MindNode[] = [];
  readonly info: NodeInfo;

  constructor(info: NodeInfo) {
    this.slot = info.slot;
    this.info = info;
    info.parent?.children.push(this);
  }

  /** Starts the node, or goes on with it if it is running. Returns RUNNING, SUCCESS or FAILURE. */
  abstract tick(memory: AgentMemory, agent: unknown, context: TickContext): number;

  isRunning(memory: AgentMemory): boolean {
    return statusOf(memory[this.slot]) === RUNNING;
  }

  /** Abandons the node, which must be running. One that is left through its own `goto` has succeeded. */
  stop(memory: AgentMemory, agent: unknown, context: TickContext): void {
    const { slot, children } = this;
    let status = INTERRUPTED;
    for (let i = 0; i < children.length; i++) {
      const own = children[i].slot;
      if (statusOf(memory[own]) !== RUNNING) continue;
      children[i].stop(memory, agent, context);
      if (statusOf(memory[own]) === SUCCESS) status = SUCCESS;
    }
    memory[slot] = packStatus(status, choiceOf(memory[slot]));
  }

  /** The names of what its mark can choose. */
  choices(): readonly string[] {
    return this.children.map(({ info }) => info.segment);
  }

  chosen(memory: AgentMemory): MindNode | undefined {
    return this.children[choiceOf(memory[this.slot])];
  }

  /** The children that its latest run went through. */
  taken(memory: AgentMemory): readonly MindNode[] {
    const child = this.chosen(memory);
    return child ? [child] : [];
  }

  explain(memory: AgentMemory, explanation: Explanation): void {
    this.addStep(explanation, this.chosen(memory)?.info.edge);
    for (const child of this.taken(memory)) child.explain(memory, explanation);
  }

  view(memory: AgentMemory, taken: boolean): NodeView {
    const { path, kind, label, edge } = this.info;
    const through = new Set(this.taken(memory));
    return {
      path,
      kind,
      label,
      ...(edge === undefined ? {} : { edge }),
      status: STATUS_NAMES[statusOf(memory[this.slot])],
      taken,
      children: this.children.map((child) => child.view(memory, through.has(child))),
      ...this.details(memory),
    };
  }

  /** What this kind of node adds to its view. */
  protected details(_memory: AgentMemory): Partial<NodeView> {
    return {};
  }

  protected addStep({ branch }: Explanation, answer?: string): void {
    const { path, label } = this.info;
    branch.push(answer === undefined ? { node: path, label } : { node: path, label, answer });
  }
}

// These are not methods, since code shared by a dozen classes cannot be specialized, and these run on every tick.

/** Ticks one child of the node whose mark is in `slot`, and gives that node the child's status. */
export function tickChild(
  slot: number,
  children: readonly MindNode[],
  choice: number,
  memory: AgentMemory,
  agent: unknown,
  context: TickContext,
): number {
  memory[slot] = packStatus(RUNNING, choice);
  const status = children[choice].tick(memory, agent, context);
  memory[slot] = packStatus(status, choice);
  return status;
}

/** Stops the child that is running, unless it is the one now chosen. */
export function switchChild(
  slot: number,
  children: readonly MindNode[],
  choice: number,
  memory: AgentMemory,
  agent: unknown,
  context: TickContext,
): void {
  const packed = memory[slot];
  const before = choiceOf(packed);
  if (before === choice || before < 0 || statusOf(packed) !== RUNNING) return;
  if (children[before].isRunning(memory)) children[before].stop(memory, agent, context);
}
