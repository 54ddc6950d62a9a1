import type { WhyOption } from '../../core/why.js';
import type { Status } from '../behaviors.js';

/** What a node is. Later releases may add kinds. */
export type NodeKind =
  | 'action'
  | 'check'
  | 'if'
  | 'switch'
  | 'chance'
  | 'machine'
  | 'state'
  | 'goto'
  | 'sequence'
  | 'selector'
  | 'parallel'
  | 'invert'
  | 'repeat'
  | 'retry'
  | 'cooldown'
  | 'timeout'
  | 'wait'
  | 'utility'
  | 'planner';

/** A definition's whole outline and one agent's place in it, as plain data: enough to draw any kind of mind. */
export interface MindView {
  readonly name: string;
  /** When it was last ticked. */
  readonly time: number;
  /** When it next needs a tick, or null if it is waiting for nothing but events and changes. */
  readonly wakeAt: number | null;
  readonly root: NodeView;
}

/** One node of a `MindView`. */
export interface NodeView {
  /** Unique in its mind. A `Why` names nodes by it. */
  readonly path: string;
  readonly kind: NodeKind;
  readonly label: string;
  /** What leads here from its parent: an answer, a case, a weight, an option's name or a step's. */
  readonly edge?: string;
  /** How its latest run stands, however long ago that was. */
  readonly status: Status | 'idle' | 'interrupted';
  /** Whether its parent's latest run went through it. The root is always taken. */
  readonly taken: boolean;
  readonly children: readonly NodeView[];
  /** When its timer runs out, if one is running. */
  readonly until?: number;
  /** For a machine: the path of the state that it starts in. */
  readonly initial?: string;
  /** For a machine: every way from one of its states to another. */
  readonly transitions?: readonly TransitionView[];
  /** For a state that ends its machine. */
  readonly end?: 'success' | 'failure';
  /** The options of a utility node or the goals of a planner, as last weighed. */
  readonly options?: readonly WhyOption[];
  /** For a planner: the names of all its goals. */
  readonly goals?: readonly string[];
  /** For a planner that has a plan. */
  readonly plan?: PlanView;
  /** For a planner that has used up its budget for this tick: the goal whose search goes on at the next. */
  readonly searching?: string;
}

/** An arrow of a state machine. */
export interface TransitionView {
  /** The paths of two states. */
  readonly from: string;
  readonly to: string;
  readonly label: string;
  /** How it is written. An `anyState` transition is listed once for each state that has it. */
  readonly kind: 'transition' | 'anyState' | 'goto';
  /** Whether the latest decision went this way. */
  readonly taken: boolean;
}

/** What a planner means to do. */
export interface PlanView {
  readonly goal: string;
  readonly steps: readonly string[];
  /** The index of the step under way; those before it are done. */
  readonly current: number;
  /** How many steps follow those listed. A long plan is kept a stretch at a time. */
  readonly more: number;
  readonly cost: number;
}
