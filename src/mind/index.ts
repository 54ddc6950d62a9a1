export { asyncAction } from './behavior-tree/async-action.js';
export type { Action, ActionTick, Behaviors, Condition, Measure, Question, Status, Tick } from './behaviors.js';
export { checkMind, createMind, loadMind } from './create.js';
export { toMermaid } from './debug/mermaid.js';
export type { MindView, NodeKind, NodeView, PlanView, TransitionView } from './debug/view.js';
export type {
  GoalDefinition,
  MindDefinition,
  OptionDefinition,
  StateDefinition,
  StepDefinition,
  TransitionDefinition,
} from './definition.js';
export type { CheckOptions, Mind, MindOptions, MindState, RestoredMind } from './mind.js';
export type { MindSave } from './runtime/save.js';
