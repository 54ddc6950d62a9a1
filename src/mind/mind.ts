import type { Problem } from '../core/errors.js';
import type { Random } from '../core/random.js';
import type { SaveChange } from '../core/save.js';
import type { Why } from '../core/why.js';
import type { Status } from './behaviors.js';
import type { MindView } from './debug/view.js';
import type { MindSave } from './runtime/save.js';

declare const brand: unique symbol;

/** One agent's place in a mind: a short list of numbers that only its mind should read. To keep it, use `save`. */
export type MindState = readonly number[] & { readonly [brand]: true };

export interface MindOptions<Agent, Event extends string = string> {
  /** What errors and drawings call this mind. */
  readonly name?: string;
  /** What errors and explanations call an agent. The default is its `id`, or else its `name`. */
  readonly nameOf?: (agent: Agent) => string;
  /** Every event that this mind may be sent. Any other is then refused, in a transition and in `send`. */
  readonly events?: readonly Event[];
}

export interface CheckOptions {
  /** The keys that lead to the definition in its file. They begin every problem's path. */
  readonly path?: Problem['path'];
  /** Lets unknown actions, conditions, measures and questions pass, for when the game registers them later. */
  readonly allowUnknown?: boolean;
  /** The only events that a transition may wait for. */
  readonly events?: readonly string[];
}

/** A state from a save, and the nodes that it was running which an edited definition no longer has. */
export interface RestoredMind {
  readonly state: MindState;
  readonly changes: readonly SaveChange[];
}

/** A compiled definition. It holds nothing about any agent, so one serves thousands. */
export interface Mind<Agent, Event extends string = string> {
  readonly name: string;
  /** Makes the state of one agent, at the beginning. Nothing runs until its first tick. */
  start(): MindState;
  /**
   * Thinks and acts until the mind must wait or has ended; a tick after the end starts it again. `now` is in any unit,
   * the one that the definition's durations use. `random` is needed if anything draws on it.
   */
  tick(state: MindState, agent: Agent, now: number, random?: Random): Status;
  /** A tick with an event, whose `data` behaviors see as `tick.data`. One that is sent during the same agent's tick is delivered right after it. */
  send(
    state: MindState,
    agent: Agent,
    event: Event | { readonly name: Event; readonly data?: unknown },
    now: number,
    random?: Random,
  ): Status;
  /**
   * Abandons whatever is running: each running action is told once, and each state is exited. Called during the same
   * agent's tick, it takes effect right after that tick, which then returns `failure` in place of `running`.
   */
  interrupt(state: MindState, agent: Agent, now: number, random?: Random): void;
  /**
   * When a timer or a running action next needs a tick, or Infinity. Conditions are looked at only during a tick, so
   * also tick when something that they read has changed.
   */
  wakeAt(state: MindState): number;
  /** The innermost state that the agent is in, such as `combat.melee`, or undefined if it is in none. */
  activeState(state: MindState): string | undefined;
  /** An independent copy, for trying a tick without keeping it. */
  copy(state: MindState): MindState;
  /** The reasons for the latest decision. It calls none of the game's behaviors; `agent` only names the headline. */
  explain(state: MindState, agent?: Agent): Why;
  /** The whole definition with the agent's place in it, or without a state just the definition. */
  inspect(state?: MindState): MindView;
  save(state: MindState): MindSave;
  /** Saves many agents at once, naming the nodes only once. */
  saveAll(states: readonly MindState[]): MindSave;
  /**
   * Continues from a save, even one made before the definition was edited. A running node that is gone is listed in
   * `changes`, and its parent starts again, with no `interrupt` or `exit`.
   */
  restore(save: unknown): RestoredMind;
  /** Restores what `saveAll` saved, in the same order. */
  restoreAll(save: unknown): RestoredMind[];
}
