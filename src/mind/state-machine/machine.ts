// State machines. One tick follows a whole chain of transitions, but works in each state that it enters only once:
// a chain that comes round again stops there, and the mind asks for another tick. So no definition can hang the game.

import type { NodeView } from '../debug/view.js';
import { type Account, Node, type Place } from '../runtime/node.js';
import type { Memory } from '../runtime/slots.js';
import * as layout from '../runtime/slots.js';
import type { Run } from '../runtime/tick-context.js';
import type { State } from './state.js';
import type { Way } from './transition.js';

const { choiceOf, IDLE, INTERRUPTED, isRunning, mark, NO_CHOICE, RUNNING, SUCCESS, statusOf } = layout;

/** Its mark chooses its current state, or the one that it was last in. */
export class Machine extends Node {
  readonly states: State[] = [];
  readonly byName = new Map<string, State>();
  readonly ways: Way[] = [];
  initial = 0;
  history = false;
  /** The slot that counts the transitions in the latest chain. */
  readonly hops: number = 0;

  constructor(place: Place, hops: number) {
    super(place);
    this.hops = hops;
  }

  /** Kept in one piece: V8 then compiles it apart from its caller, with room to inline the methods that it calls. */
  tick(memory: Memory, agent: unknown, run: Run): number {
    const packed = memory[this.slot] | 0;
    const last = choiceOf(packed);
    const resumes = statusOf(packed) === RUNNING || (statusOf(packed) === INTERRUPTED && this.history);
    let state = this.states[resumes && last !== NO_CHOICE ? last : this.initial];
    // The states entered in this tick: the bits of those that have one, and a set for the rest.
    let entered = 0;
    let enteredFar: Set<State> | undefined;
    if (!isRunning(memory[state.slot])) {
      this.startIn(state, memory, agent, run);
      entered = state.bit;
      if (entered === 0) enteredFar = new Set([state]);
    }
    for (let hops = 1; ; hops++) {
      let way = state.wayOut(memory, agent, run);
      if (way === undefined) {
        if (state.isResting === true) return RUNNING;
        if (state.end !== IDLE) return this.finish(state, memory, agent, run);
        const { wake } = run;
        state.tick(memory, agent, run);
        way = run.way;
        if (way === undefined) {
          if (state.hasTimers === true) state.setAlarm(memory, agent, run);
          return RUNNING;
        }
        run.way = undefined;
        run.wake = wake;
      }
      if (way.machine !== this) {
        run.way = way;
        return RUNNING;
      }
      way.take(hops, memory, agent, run);
      state = way.to;
      const { bit } = state;
      if (bit !== 0 ? (entered & bit) !== 0 : enteredFar?.has(state)) break;
      if (bit !== 0) entered |= bit;
      else enteredFar = (enteredFar ?? new Set<State>()).add(state);
    }
    run.wakeBy(run.now);
    return RUNNING;
  }

  /** Enters a state by none of the machine's own ways. */
  startIn(state: State, memory: Memory, agent: unknown, run: Run): void {
    memory[this.hops] = 0;
    memory[this.slot] = mark(RUNNING, state.index);
    state.start(memory, agent, run);
  }

  override stop(memory: Memory, agent: unknown, run: Run): void {
    super.stop(memory, agent, run);
    memory[this.slot] = mark(INTERRUPTED, choiceOf(memory[this.slot]));
  }

  /** Tells of each state that the latest chain passed through and why it was left, then of the current one. */
  override explain(memory: Memory, account: Account): void {
    for (const { from, story } of this.chain(memory)) {
      const { label, byWork } = story;
      if (byWork && from !== this.chosen(memory)) from.explain(memory, account);
      else account.branch.push({ node: from.place.path, label: from.place.label, ...(label ? { answer: label } : {}) });
    }
    this.chosen(memory)?.explain(memory, account);
  }

  protected override details(memory: Memory): Partial<NodeView> {
    const chain = this.chain(memory);
    return {
      initial: this.states[this.initial].place.path,
      transitions: this.ways.map((way) => ({
        from: way.from.place.path,
        to: way.to.place.path,
        label: way.story.label,
        kind: way.story.kind,
        taken: chain.includes(way),
      })),
    };
  }

  private finish(state: State, memory: Memory, agent: unknown, run: Run): number {
    memory[state.slot] += state.end - RUNNING;
    state.onExit?.ask(agent, run);
    memory[this.slot] = mark(state.end, state.index);
    return state.end;
  }

  /** The ways that led to the current state in one tick, in order. */
  private chain(memory: Memory): Way[] {
    const ways: Way[] = [];
    let way = this.states[choiceOf(memory[this.slot])]?.wayIn(memory);
    while (way && ways.length < memory[this.hops] && !ways.includes(way)) {
      ways.unshift(way);
      way = way.from.wayIn(memory);
    }
    return ways;
  }
}

/** A leaf that sends a machine to another state. It runs until that machine stops it, later in the same tick. */
export class Goto extends Node {
  way: Way | undefined = undefined;

  tick(memory: Memory, _agent: unknown, run: Run): number {
    memory[this.slot] = RUNNING;
    run.way = this.way;
    return RUNNING;
  }

  override stop(memory: Memory): void {
    memory[this.slot] = SUCCESS;
  }

  override explain(): void {}
}
