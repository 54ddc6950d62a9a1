export type {
  Battle,
  BattleAction,
  BattleCommand,
  BattleOptions,
  BattleStep,
  Orders,
  RestoreBattleOptions,
} from './battle-types.js';
export type { CellScore, Decision, Thinking } from './decision.js';
export type { BattleEvent, Ending } from './events.js';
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
} from './rules.js';
export type { BattleSummary, BattleView, BoardView, TerrainView, UnitView } from './views.js';
export type { BattleWorld, BattleWorldInput } from './world.js';
