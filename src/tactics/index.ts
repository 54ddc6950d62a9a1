export type {
  Battle,
  BattleCommand,
  BattleOptions,
  BattleStep,
  CommandEcho,
  Orders,
  RestoreBattleOptions,
} from './battle-types.js';
export { BRAINS } from './brains/library/built-in.js';
export type { BrainOptions } from './brains/library/registry.js';
export type { Weights } from './brains/scoring/weights.js';
export type { Turn } from './brains/turn.js';
export { type Commander, type CommanderOptions, createCommander, restoreCommander } from './commander.js';
export { createBattle, restoreBattle } from './create.js';
export type { CellScore, Decision, Thinking } from './decision.js';
export type { BattleEvent, Ending } from './events.js';
export type { BattleWorld } from './generated/world.js';
export type { BattleWorldInput } from './generated/world-input.js';
export type {
  AnyStep,
  AttackStep,
  Blow,
  Board,
  Combatant,
  Exchange,
  Forecast,
  Goal,
  Impact,
  MoveStep,
  Rules,
  SideGoal,
} from './rules.js';
export type { BattleAction } from './standard/actions/steps.js';
export type { BattleSummary, BattleView, BoardView, TerrainView, UnitView } from './views.js';
