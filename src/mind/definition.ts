// The form in which minds are written. It is the same in TypeScript and in data, except that TypeScript may put a
// function wherever data puts a name.
import type { ActionFunction, Behaviors, Sense } from './behaviors.js';
import type { ByFact, Declared, Named, StateName } from './definition-types.js';
import type { CurveName } from './utility/curves.js';

type ActionCall<Agent, Known> = Named<Known, 'actions'> | ActionFunction<Agent, undefined>;
type MeasureCall<Agent, Known> = Named<Known, 'measures'> | Sense<Agent, undefined, number>;
type Amount<Agent, Known> = number | MeasureCall<Agent, Known>;
type ConditionCall<Agent, Known> =
  | Named<Known, 'conditions'>
  | Sense<Agent, undefined, boolean>
  | { readonly not: ConditionCall<Agent, Known> }
  | { readonly all: readonly ConditionCall<Agent, Known>[] }
  | { readonly any: readonly ConditionCall<Agent, Known>[] };

type Hooks<Agent, Known> = ActionCall<Agent, Known> | readonly ActionCall<Agent, Known>[];
type Table<Entry> = { readonly [name: string]: Entry };

/**
 * A way out of a state. It fires when everything that it lists holds.
 *
 * An event fires one transition, or one in each branch of a `parallel`. One tick follows a whole chain of transitions,
 * but stops on entering a state for the second time, so a loop cannot hang the game.
 */
export interface TransitionDefinition<Agent = never, Known = Behaviors<Agent>> {
  /**
   * A state of this machine or of one around it. Dots lead into nested states: `combat.melee`. From inside `combat`,
   * that exits `combat` and enters it again; `melee` alone does not.
   */
  readonly to: StateName<Known>;
  /** An event; or `success`, `failure` or `done`, for the end of what the state does. */
  readonly on?: string;
  readonly when?: ConditionCall<Agent, Known>;
  /** The time since the state was entered. A measure is taken once, after `enter`. */
  readonly after?: Amount<Agent, Known>;
  /** Runs between leaving one state and entering the next. */
  readonly do?: Hooks<Agent, Known>;
}

export interface MachineDefinition<Agent, Known> {
  readonly initial: Declared<Known, 'states'>;
  readonly states: Table<StateDefinition<Agent, Known>>;
  /** Transitions that every state has, or those listed in `from`, ahead of its own. */
  readonly anyState?: readonly (TransitionDefinition<Agent, Known> & {
    readonly from?: readonly Declared<Known, 'states'>[];
  })[];
  /** After an interruption, go on from the state that it was in. */
  readonly history?: boolean;
}

/**
 * One state of a machine. With `states` of its own in place of `do`, it holds a nested machine.
 *
 * `enter` and `exit` take no time, and their results are ignored. While an `anyState` condition holds for the state
 * that it leads to, only an event or the state's `do` can leave that state.
 */
export interface StateDefinition<Agent = never, Known = Behaviors<Agent>>
  extends Partial<MachineDefinition<Agent, Known>> {
  readonly enter?: Hooks<Agent, Known>;
  readonly exit?: Hooks<Agent, Known>;
  /** Ticked while in this state. If it ends and no transition fires, the next tick starts it again. */
  readonly do?: MindDefinition<Agent, Known>;
  /** The first that can fire, fires. */
  readonly transitions?: readonly TransitionDefinition<Agent, Known>[];
  /** Where to go when `do` ends, if no transition says otherwise; at once if there is no `do`. */
  readonly next?: StateName<Known>;
  /** Reaching this state ends the machine with this result. */
  readonly end?: 'success' | 'failure';
}

/** One factor of an option's score: a measure, scaled from `from`…`to` onto 0…1, then bent by a curve. */
export interface ConsiderationDefinition<Agent = never, Known = Behaviors<Agent>> {
  /** The default is the measure that has the consideration's name. */
  readonly measure?: MeasureCall<Agent, Known>;
  /** The defaults are 0 and 1. Make `from` the greater for a score that falls as the measure rises. */
  readonly from?: number;
  readonly to?: number;
  /** A shape, or points from 0 to 1 to draw lines through. The default is `linear`. */
  readonly curve?: CurveName | readonly (readonly [x: number, y: number])[];
}

/** Something that a utility node may choose. Its score is its weight times all its considerations. */
export interface OptionDefinition<Agent = never, Known = Behaviors<Agent>> {
  readonly when?: ConditionCall<Agent, Known>;
  /** A measure here gives each agent a weight of its own. The default is 1. */
  readonly weight?: Amount<Agent, Known>;
  readonly considerations?: Table<ConsiderationDefinition<Agent, Known>>;
  /** The default is the action that has the option's name. */
  readonly do?: MindDefinition<Agent, Known>;
}

/** What facts must be: true, false, a number, or within a range. */
type Requirements<Known> = ByFact<Known, boolean | number | { readonly atLeast?: number; readonly atMost?: number }>;

/** Something that a planner may pursue. It takes the highest priority that is unmet and has a plan. */
export interface GoalDefinition<Agent = never, Known = Behaviors<Agent>> {
  readonly wants: Requirements<Known>;
  /** The default is 1. At 0, the goal is not pursued. */
  readonly priority?: Amount<Agent, Known>;
  readonly when?: ConditionCall<Agent, Known>;
}

/**
 * Something that a plan may include. `sets` and `adds` are predictions: its work must make them come true.
 *
 * The facts that a running step changes are not read until it ends, so it may use up what it needs. A step that fails
 * is left out until the planner ends or is interrupted. A free step that adds without end can take a search to its
 * `limit`.
 */
export interface StepDefinition<Agent = never, Known = Behaviors<Agent>> {
  readonly needs?: Requirements<Known>;
  readonly sets?: ByFact<Known, boolean | number>;
  readonly adds?: ByFact<Known, number>;
  /** A measure here is taken when the plan is made. The default is 1. */
  readonly cost?: Amount<Agent, Known>;
  /** What it costs on top, at a point of the plan where these facts hold. */
  readonly extra?: readonly { readonly if: Requirements<Known>; readonly cost: number }[];
  /** Whether it is available at all. */
  readonly when?: ConditionCall<Agent, Known>;
  /** The default is the action that has the step's name. */
  readonly do?: MindDefinition<Agent, Known>;
}

type Composed<Agent, Known> =
  | { readonly check: ConditionCall<Agent, Known> }
  | {
      readonly if: ConditionCall<Agent, Known>;
      readonly do: MindDefinition<Agent, Known>;
      readonly else?: MindDefinition<Agent, Known>;
      readonly reactive?: boolean;
    }
  | {
      readonly switch: Named<Known, 'questions'> | Sense<Agent, undefined, string | number | undefined>;
      readonly cases: Table<MindDefinition<Agent, Known>>;
      readonly else?: MindDefinition<Agent, Known>;
      readonly reactive?: boolean;
    }
  | {
      readonly chance: readonly { readonly weight?: Amount<Agent, Known>; readonly do: MindDefinition<Agent, Known> }[];
    }
  | MachineDefinition<Agent, Known>
  | { readonly goto: StateName<Known> }
  | { readonly sequence: readonly MindDefinition<Agent, Known>[]; readonly reactive?: boolean }
  | { readonly selector: readonly MindDefinition<Agent, Known>[]; readonly reactive?: boolean }
  | { readonly parallel: readonly MindDefinition<Agent, Known>[]; readonly until?: 'all' | 'any' | 'first' }
  | { readonly invert: MindDefinition<Agent, Known> }
  | { readonly repeat: number | 'forever'; readonly do: MindDefinition<Agent, Known> }
  | { readonly retry: number | 'forever'; readonly do: MindDefinition<Agent, Known> }
  | { readonly maxRuns: number; readonly do: MindDefinition<Agent, Known> }
  | {
      readonly cooldown: Amount<Agent, Known>;
      readonly do: MindDefinition<Agent, Known>;
      /** Clears the cooldown when its branch or state is left, so that it acts at once on return. */
      readonly resetOnLeave?: boolean;
    }
  | { readonly timeout: Amount<Agent, Known>; readonly do: MindDefinition<Agent, Known> }
  | { readonly wait: Amount<Agent, Known> }
  | {
      readonly utility: Table<OptionDefinition<Agent, Known>>;
      /** The share by which the score of the latest choice is raised. */
      readonly inertia?: number;
      /** Options within this share of the best score are drawn among. */
      readonly near?: number;
      readonly reactive?: boolean;
    }
  | {
      readonly goals: Table<GoalDefinition<Agent, Known>>;
      readonly steps: Table<StepDefinition<Agent, Known>>;
      /** How to sense each fact that has no condition or measure of its own name. */
      readonly facts?: Table<ConditionCall<Agent, Known> | MeasureCall<Agent, Known>>;
      /** How many states it may expand in one tick. A longer search goes on at the next. The default is no bound. */
      readonly budget?: number;
      /** How many states the search for one goal may expand in all, before it gives up. The default is 10,000. */
      readonly limit?: number;
      /** The share by which the priority of the goal being pursued is raised. */
      readonly inertia?: number;
    }
  | { readonly subtrees: Table<MindDefinition<Agent, Known>>; readonly do: MindDefinition<Agent, Known> }
  | { readonly do: MindDefinition<Agent, Known> }
  | { readonly use: Declared<Known, 'subtrees'> };

/**
 * A mind, or any node of one: an action, or a group of settings whose leading key says what kind of node it is.
 *
 * - `parallel` runs until all succeed or one fails (`all`, the default), one succeeds or all fail (`any`), or one ends
 *   (`first`). It interrupts the rest.
 * - `repeat` and `retry` start their child at most once a tick. The count of `maxRuns` survives restarts and saves.
 *   Each `use` of a subtree has its own timers and counts.
 * - When an earlier child of a `reactive` node takes over, the running child is interrupted after that child's tick. To
 *   interrupt it before, use `if`.
 * - `resetOnLeave` clears a cooldown when a state around it is exited, or a node above it is interrupted, takes another
 *   branch or ends before reaching it. Other steps of its own sequence do not clear it.
 * - `utility` breaks a tie for the running option, and then by name. `inertia` also raises an option that has just
 *   succeeded. `near` keeps a running option. With `reactive: false`, it does not score again while an option runs.
 * - A planner succeeds when its goal is met or none is wanted, and fails when no wanted goal has a plan. It plans again
 *   when a fact is not as expected, a step's availability or cost changes, or another goal comes first. A running step
 *   that can begin the new plan is not interrupted. `limit` is at most a million.
 * - A planner that uses up its `budget` returns `'running'`, and continues at the next tick from the facts that it
 *   started with. If those have changed, it begins the plan if the first step is still possible, and searches again.
 *   Meanwhile a running step continues while its goal and needs hold, and no other begins. After a restore or a `copy`,
 *   the first tick repeats the search so far, beyond the budget.
 */
export type MindDefinition<Agent = never, Known = Behaviors<Agent>> =
  | ActionCall<Agent, Known>
  | (Composed<Agent, Known> & {
      /** What explanations, drawings and saves call this node. */
      readonly name?: string;
    });
