// The passage from one state to another. It is the hottest code in a machine, so a way copies what it needs from its
// two states when it is made, and taking it is the game's hooks and a few stores.

import type { TransitionView } from '../debug/view.js';
import type { BoundBehavior } from '../runtime/bound-behavior.js';
import type { AgentMemory } from '../runtime/slots.js';
import * as slots from '../runtime/slots.js';
import type { TickContext } from '../runtime/tick-context.js';
import type { MachineNode } from './machine.js';
import type { StateNode } from './state.js';

const { packStatus, RUNNING, SUCCESS } = slots;

/** How a way came to be, for explanations, drawings and saves. */
export interface TransitionInfo {
  readonly label: string;
  /** The path, within the machine, of the state or the `goto` that it starts from. */
  readonly origin: string;
  readonly kind: TransitionView['kind'];
  /** Whether what the state did led here, and so explains it. */
  readonly causedByBody: boolean;
  /** Whether it is taken only when its own state's work has ended. */
  readonly followsWork: boolean;
}

/** A transition or a `goto`, resolved. Its states must have been read in full. */
export class CompiledTransition {
  /** The machine that takes it. */
  readonly machine: MachineNode;
  /** The state of that machine which it leaves. The way may start in a state nested in this one. */
  readonly from: StateNode;
  readonly to: StateNode;
  /** The nested states that it leads on into, outermost first. */
  readonly nested: readonly StateNode[];
  readonly info: TransitionInfo;
  readonly fromSlot: number = 0;
  /** It follows the end of its state's work, and has nothing to call, reset or enter on the way. */
  readonly isBare: boolean;
  private readonly exit: BoundBehavior | undefined;
  private readonly effect: BoundBehavior | undefined;
  private readonly enter: BoundBehavior | undefined;
  private readonly toSlot: number = 0;
  private readonly toStatus: number = 0;
  private readonly hops: number = 0;
  private readonly machineSlot: number = 0;
  private readonly machineStatus: number = 0;
  private readonly since: number = 0;
  /** Whether there is no work to stop, no delay to measure and no nested state to enter. */
  private readonly isDirect: boolean;

  constructor(
    from: StateNode,
    [to, ...nested]: readonly StateNode[],
    effect: BoundBehavior | undefined,
    info: TransitionInfo,
  ) {
    this.machine = from.info.parent as MachineNode;
    this.from = from;
    this.to = to;
    this.nested = nested;
    this.info = info;
    this.exit = from.onExit;
    this.effect = effect;
    this.enter = to.onEnter;
    this.fromSlot = from.slot;
    this.toSlot = to.slot;
    this.toStatus = packStatus(RUNNING, to.incoming.push(this) - 1);
    this.hops = this.machine.hops;
    this.machineSlot = this.machine.slot;
    this.machineStatus = packStatus(RUNNING, to.index);
    this.since = to.since;
    const entersPlainly = nested.length === 0 && !to.timers.some(({ measure }) => measure);
    const hasHooks = (this.exit ?? effect ?? this.enter) !== undefined;
    this.isDirect = !from.body && entersPlainly;
    this.isBare = info.followsWork && entersPlainly && !hasHooks && from.cooldowns.length === 0;
    this.machine.transitions.push(this);
  }

  /** `hops` counts this way and those before it in the same tick. */
  take(hops: number, memory: AgentMemory, agent: unknown, context: TickContext): void {
    const { exit, effect, enter, isDirect } = this;
    if (isDirect === false) this.from.stopBody(memory, agent, context);
    memory[this.fromSlot] += SUCCESS - RUNNING;
    if (exit !== undefined) exit.invoke(agent, context);
    if (effect !== undefined) effect.invoke(agent, context);
    memory[this.hops] = hops;
    memory[this.machineSlot] = this.machineStatus;
    memory[this.toSlot] = this.toStatus;
    memory[this.since] = context.now;
    if (isDirect === false) this.to.resetDelays(memory);
    if (enter !== undefined) enter.invoke(agent, context);
    if (isDirect === false) this.descend(memory, agent, context);
  }

  /** The same as `take`, for a bare one whose state has ended its work. */
  pass(hops: number, memory: AgentMemory, context: TickContext): void {
    memory[this.fromSlot] += SUCCESS - RUNNING;
    memory[this.hops] = hops;
    memory[this.machineSlot] = this.machineStatus;
    memory[this.toSlot] = this.toStatus;
    memory[this.since] = context.now;
  }

  private descend(memory: AgentMemory, agent: unknown, context: TickContext): void {
    const { nested } = this;
    for (let i = 0; i < nested.length; i++)
      (nested[i].info.parent as MachineNode).startIn(nested[i], memory, agent, context);
  }
}
