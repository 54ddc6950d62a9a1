// State machines. One tick follows a whole chain of transitions, but works in each state that it enters only once:
// a chain that comes round again stops there, and the mind asks for another tick. So no definition can hang the game.

import type { NodeView } from '../debug/view.js';
import { type Explanation, MindNode, type NodeInfo } from '../runtime/node.js';
import type { AgentMemory } from '../runtime/slots.js';
import * as slots from '../runtime/slots.js';
import type { TickContext } from '../runtime/tick-context.js';
import type { StateNode } from './state.js';
import type { CompiledTransition } from './transition.js';

const { choiceOf, IDLE, INTERRUPTED, isRunning, packStatus, NO_CHOICE, RUNNING, SUCCESS, statusOf } = slots;

/** Its mark chooses its current state, or the one that it was last in. */
export class MachineNode extends MindNode {
  readonly states: StateNode[] = [];
  readonly byName = new Map<string, StateNode>();
  readonly transitions: CompiledTransition[] = [];
  initial = 0;
  history = false;
  /** The slot that counts the transitions in the latest chain. */
  readonly hops: number = 0;

  constructor(info: NodeInfo, hops: number) {
    super(info);
    this.hops = hops;
  }

  /** Kept in one piece: V8 then compiles it apart from its caller, with room to inline the methods that it calls. */
  tick(memory: AgentMemory, agent: unknown, context: TickContext): number {
    const packed = memory[this.slot] | 0;
    const last = choiceOf(packed);
    const resumes = statusOf(packed) === RUNNING || (statusOf(packed) === INTERRUPTED && this.history);
    let state = this.states[resumes && last !== NO_CHOICE ? last : this.initial];
    // The states entered in this tick: the bits of those that have one, and a set for the rest.
    let entered = 0;
    let enteredOverflow: Set<StateNode> | undefined;
    if (!isRunning(memory[state.slot])) {
      this.startIn(state, memory, agent, context);
      entered = state.bit;
      if (entered === 0) enteredOverflow = new Set([state]);
    }
    for (let hops = 1; ; hops++) {
      let transition = state.transitionBefore(memory, agent, context);
      if (transition === undefined) {
        if (state.isPassive === true) return RUNNING;
        if (state.end !== IDLE) return this.finish(state, memory, agent, context);
        const { wake } = context;
        state.tick(memory, agent, context);
        transition = context.transition;
        if (transition === undefined) {
          if (state.hasTimers === true) state.scheduleTimers(memory, agent, context);
          return RUNNING;
        }
        context.transition = undefined;
        context.wake = wake;
      }
      if (transition.machine !== this) {
        context.transition = transition;
        return RUNNING;
      }
      if (transition.isBare === true) transition.pass(hops, memory, context);
      else transition.take(hops, memory, agent, context);
      state = transition.to;
      const { bit } = state;
      if (bit !== 0 ? (entered & bit) !== 0 : enteredOverflow?.has(state)) break;
      if (bit !== 0) entered |= bit;
      else enteredOverflow = (enteredOverflow ?? new Set<StateNode>()).add(state);
    }
    context.wakeBy(context.now);
    return RUNNING;
  }

  /** Enters a state by none of the machine's own ways. */
  startIn(state: StateNode, memory: AgentMemory, agent: unknown, context: TickContext): void {
    memory[this.hops] = 0;
    memory[this.slot] = packStatus(RUNNING, state.index);
    state.start(memory, agent, context);
  }

  override stop(memory: AgentMemory, agent: unknown, context: TickContext): void {
    super.stop(memory, agent, context);
    memory[this.slot] = packStatus(INTERRUPTED, choiceOf(memory[this.slot]));
  }

  /** Tells of each state that the latest chain passed through and why it was left, then of the current one. */
  override explain(memory: AgentMemory, explanation: Explanation): void {
    for (const { from, info } of this.chain(memory)) {
      const { label, causedByBody } = info;
      if (causedByBody && from !== this.chosen(memory)) from.explain(memory, explanation);
      else
        explanation.branch.push({ node: from.info.path, label: from.info.label, ...(label ? { answer: label } : {}) });
    }
    this.chosen(memory)?.explain(memory, explanation);
  }

  protected override details(memory: AgentMemory): Partial<NodeView> {
    const chain = this.chain(memory);
    return {
      initial: this.states[this.initial].info.path,
      transitions: this.transitions.map((transition) => ({
        from: transition.from.info.path,
        to: transition.to.info.path,
        label: transition.info.label,
        kind: transition.info.kind,
        taken: chain.includes(transition),
      })),
    };
  }

  private finish(state: StateNode, memory: AgentMemory, agent: unknown, context: TickContext): number {
    memory[state.slot] += state.end - RUNNING;
    state.onExit?.invoke(agent, context);
    memory[this.slot] = packStatus(state.end, state.index);
    return state.end;
  }

  /** The ways that led to the current state in one tick, in order. */
  private chain(memory: AgentMemory): CompiledTransition[] {
    const transitions: CompiledTransition[] = [];
    let transition = this.states[choiceOf(memory[this.slot])]?.enteredBy(memory);
    while (transition && transitions.length < memory[this.hops] && !transitions.includes(transition)) {
      transitions.unshift(transition);
      transition = transition.from.enteredBy(memory);
    }
    return transitions;
  }
}

/** A leaf that sends a machine to another state. It runs until that machine stops it, later in the same tick. */
export class GotoNode extends MindNode {
  transition: CompiledTransition | undefined = undefined;

  tick(memory: AgentMemory, _agent: unknown, context: TickContext): number {
    memory[this.slot] = RUNNING;
    context.transition = this.transition;
    return RUNNING;
  }

  override stop(memory: AgentMemory): void {
    memory[this.slot] = SUCCESS;
  }

  override explain(): void {}
}
