// State machines. One tick follows a whole chain of transitions, but works in each state that it enters only once:
// a chain that comes round again stops there, and the mind asks for another tick. So no definition can hang the game.
import {
  choiceOf,
  IDLE,
  INTERRUPTED,
  isRunning,
  type Memory,
  mark,
  NO_CHOICE,
  RUNNING,
  SUCCESS,
  statusOf,
} from './memory.js';
import { type Account, Node, type Place } from './node.js';
import type { Run } from './run.js';
import type { State, Way } from './state.js';
import type { NodeView } from './view.js';

/** The states entered in one tick are the bits of one number; those past this many go in a set. */
const BITS = 31;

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

  tick(memory: Memory, agent: unknown, run: Run): number {
    const { wake } = run;
    let state = this.states[this.resumeAt(memory[this.slot])];
    let entered = 0;
    let enteredFar: Set<State> | undefined;
    if (!isRunning(memory[state.slot])) {
      memory[this.hops] = 0;
      this.enter(state, NO_CHOICE, memory, agent, run);
      if (state.index < BITS) entered = 1 << state.index;
      else enteredFar = new Set([state]);
    }
    for (let hops = 1; ; hops++) {
      if (state.end !== IDLE) return this.finish(state, memory, agent, run);
      let way = state.before.length === 0 ? undefined : state.wayOut(memory, agent, run);
      if (way === undefined) {
        state.tick(memory, agent, run);
        way = run.way;
        if (way === undefined) {
          if (state.timers.length > 0) state.setAlarm(memory, agent, run);
          return RUNNING;
        }
      }
      if (way.machine !== this) {
        run.way = way;
        return RUNNING;
      }
      run.way = undefined;
      run.wake = wake;
      state.leave(memory, agent, run, SUCCESS);
      way.effect?.perform(agent, run);
      memory[this.hops] = hops;
      this.take(way, memory, agent, run);
      state = way.to;
      if (state.index < BITS ? entered & (1 << state.index) : enteredFar?.has(state)) {
        run.wakeBy(run.now);
        return RUNNING;
      }
      if (state.index < BITS) entered |= 1 << state.index;
      else enteredFar = (enteredFar ?? new Set<State>()).add(state);
    }
  }

  override stop(memory: Memory, agent: unknown, run: Run): void {
    super.stop(memory, agent, run);
    memory[this.slot] = mark(INTERRUPTED, choiceOf(memory[this.slot]));
  }

  /** Tells of each state that the latest chain passed through and why it was left, then of the current one. */
  override explain(memory: Memory, account: Account): void {
    for (const { from, label, byWork } of this.chain(memory)) {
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
        label: way.label,
        kind: way.kind,
        taken: chain.includes(way),
      })),
    };
  }

  private resumeAt(packed: number): number {
    const status = statusOf(packed);
    const last = choiceOf(packed);
    return last !== NO_CHOICE && (status === RUNNING || (this.history && status === INTERRUPTED)) ? last : this.initial;
  }

  private enter(state: State, way: number, memory: Memory, agent: unknown, run: Run): void {
    memory[this.slot] = mark(RUNNING, state.index);
    state.enter(memory, agent, run, way);
  }

  private take({ to, index, deeper }: Way, memory: Memory, agent: unknown, run: Run): void {
    this.enter(to, index, memory, agent, run);
    for (let i = 0; i < deeper.length; i++) {
      const inner = deeper[i].place.parent as Machine;
      memory[inner.hops] = 0;
      inner.enter(deeper[i], NO_CHOICE, memory, agent, run);
    }
  }

  private finish(state: State, memory: Memory, agent: unknown, run: Run): number {
    state.leave(memory, agent, run, state.end);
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
