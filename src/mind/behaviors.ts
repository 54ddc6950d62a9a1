// The functions that a game lends to a mind. Each takes the agent, the argument from the definition, and the tick.
import type { Random } from '../core/random.js';

/** How a tick left a node, or a whole mind. */
export type Status = 'running' | 'success' | 'failure';

/** What a behavior may know of the tick that called it. It is valid only during the call. */
export interface Tick {
  /** The time that was passed in, in the game's own unit. */
  readonly now: number;
  /** The stream that was passed in. Reading it throws if there was none. */
  readonly random: Random;
  /** The event that was sent, until a transition takes it. */
  readonly event: string | undefined;
  /**
   * What was sent with the event. It lasts for the whole tick, so the new state's `enter` sees it too. It is not saved,
   * so copy what you need to the agent.
   */
  readonly data?: unknown;
}

/** The tick as an action sees it. */
export interface ActionTick extends Tick {
  /** True on the action's first tick, and false while it goes on. */
  readonly first: boolean;
  /** When the action began. */
  readonly since: number;
  /**
   * Says that this running action needs no tick before a time; Infinity waits for an event. Without it, the mind asks
   * to be ticked again at once. The action may still be ticked sooner, and must then say so again.
   */
  wakeAt(time: number): void;
}

/** A function by itself, or with a check of the argument that a definition gives it. */
export type Behavior<Run, Extra = unknown> =
  | Run
  | ({
      readonly run: Run;
      /** Returns what is wrong with an argument, such as "must be from 0 to 1.", or nothing if it will do. */
      readonly check?: (argument: unknown) => string | undefined;
    } & Extra);

/** True counts as success, as does returning nothing; false is failure. */
// biome-ignore lint/suspicious/noConfusingVoidType: an action that returns nothing has succeeded.
export type ActionResult = Status | boolean | void;

export type ActionFunction<Agent, Argument> = (agent: Agent, argument: Argument, tick: ActionTick) => ActionResult;
export type Sense<Agent, Argument, Answer> = (agent: Agent, argument: Argument, tick: Tick) => Answer;

/** Does something, at once or over many ticks. */
export type Action<Agent, Argument = never> = Behavior<
  ActionFunction<Agent, Argument>,
  {
    /** Called exactly once if the action is abandoned while it is running, and never otherwise. */
    readonly interrupt?: (agent: Agent, argument: Argument, tick: Tick) => void;
  }
>;

/** Answers yes or no, and changes nothing. */
export type Condition<Agent, Argument = never> = Behavior<Sense<Agent, Argument, boolean>>;
/** Gives a number, such as a duration, a weight or a cost, and changes nothing. */
export type Measure<Agent, Argument = never> = Behavior<Sense<Agent, Argument, number>>;
/** Names the case that a `switch` takes, and changes nothing. */
export type Question<Agent, Argument = never> = Behavior<Sense<Agent, Argument, string | number | undefined>>;

/**
 * The functions that a definition may name.
 *
 * A behavior may also be an object whose methods are `run`, `check` and, for an action, `interrupt`. If `check` refuses
 * a number in quotes, it is offered the number itself. An action that has the name of a node's key, such as `wait`,
 * cannot take an argument.
 */
export interface Behaviors<Agent> {
  readonly actions?: Readonly<Record<string, Action<Agent>>>;
  readonly conditions?: Readonly<Record<string, Condition<Agent>>>;
  readonly measures?: Readonly<Record<string, Measure<Agent>>>;
  readonly questions?: Readonly<Record<string, Question<Agent>>>;
}
