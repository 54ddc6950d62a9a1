// The passage from one state to another. It is the hottest code in a machine, so a way copies what it needs from its
// two states when it is made, and taking it is the game's hooks and a few stores.

import type { TransitionView } from '../debug/view.js';
import type { Call } from '../runtime/bound-behavior.js';
import type { Memory } from '../runtime/slots.js';
import * as layout from '../runtime/slots.js';
import type { Run } from '../runtime/tick-context.js';
import type { Machine } from './machine.js';
import type { State } from './state.js';

const { mark, RUNNING, SUCCESS } = layout;

/** How a way came to be, for explanations, drawings and saves. */
export interface Story {
  readonly label: string;
  /** The path, within the machine, of the state or the `goto` that it starts from. */
  readonly origin: string;
  readonly kind: TransitionView['kind'];
  /** Whether what the state did led here, and so explains it. */
  readonly byWork: boolean;
}

/** A transition or a `goto`, resolved. Its states must have been read in full. */
export class Way {
  /** The machine that takes it. */
  readonly machine: Machine;
  /** The state of that machine which it leaves. The way may start in a state nested in this one. */
  readonly from: State;
  readonly to: State;
  /** The nested states that it leads on into, outermost first. */
  readonly deeper: readonly State[];
  readonly story: Story;
  readonly fromSlot: number = 0;
  private readonly exit: Call | undefined;
  private readonly effect: Call | undefined;
  private readonly enter: Call | undefined;
  private readonly toSlot: number = 0;
  private readonly toMark: number = 0;
  private readonly hops: number = 0;
  private readonly machineSlot: number = 0;
  private readonly machineMark: number = 0;
  private readonly since: number = 0;
  /** Whether there is no work to stop, no delay to measure and no nested state to enter. */
  private readonly isDirect: boolean;

  constructor(from: State, [to, ...deeper]: readonly State[], effect: Call | undefined, story: Story) {
    this.machine = from.place.parent as Machine;
    this.from = from;
    this.to = to;
    this.deeper = deeper;
    this.story = story;
    this.exit = from.onExit;
    this.effect = effect;
    this.enter = to.onEnter;
    this.fromSlot = from.slot;
    this.toSlot = to.slot;
    this.toMark = mark(RUNNING, to.waysIn.push(this) - 1);
    this.hops = this.machine.hops;
    this.machineSlot = this.machine.slot;
    this.machineMark = mark(RUNNING, to.index);
    this.since = to.since;
    this.isDirect = !from.body && deeper.length === 0 && !to.timers.some(({ measure }) => measure);
    this.machine.ways.push(this);
  }

  /** `hops` counts this way and those before it in the same tick. */
  take(hops: number, memory: Memory, agent: unknown, run: Run): void {
    const { exit, effect, enter, isDirect } = this;
    if (isDirect === false) this.from.stopWork(memory, agent, run);
    memory[this.fromSlot] += SUCCESS - RUNNING;
    if (exit !== undefined) exit.ask(agent, run);
    if (effect !== undefined) effect.ask(agent, run);
    memory[this.hops] = hops;
    memory[this.machineSlot] = this.machineMark;
    memory[this.toSlot] = this.toMark;
    memory[this.since] = run.now;
    if (isDirect === false) this.to.forgetDelays(memory);
    if (enter !== undefined) enter.ask(agent, run);
    if (isDirect === false) this.descend(memory, agent, run);
  }

  private descend(memory: Memory, agent: unknown, run: Run): void {
    const { deeper } = this;
    for (let i = 0; i < deeper.length; i++) (deeper[i].place.parent as Machine).startIn(deeper[i], memory, agent, run);
  }
}
