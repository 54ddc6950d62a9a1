export type { Action, ActionTick, Behaviors, Condition, Measure, Question, Status, Tick } from './behaviors.js';
export { checkMind, createMind, loadMind } from './create.js';
export type {
  GoalDefinition,
  MindDefinition,
  OptionDefinition,
  StateDefinition,
  StepDefinition,
  TransitionDefinition,
} from './definition.js';
export { toMermaid } from './mermaid.js';
export type { CheckOptions, Mind, MindOptions, MindState, RestoredMind } from './mind.js';
export type { MindSave } from './saves.js';
export type { MindView, NodeKind, NodeView, PlanView, TransitionView } from './view.js';
