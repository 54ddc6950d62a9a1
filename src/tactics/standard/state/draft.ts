import type { Random } from '../../../core/random.js';
import type { Point } from '../../../nav/grid/types.js';
import type { BattleEvent, Happened } from '../../events.js';
import type { Fighter } from './fighter.js';
import { byId, withStableShape } from './fighter.js';
import { noteSightings, sees, seesUnit } from './fog.js';
import type { BattleState } from './state.js';
import { findUnit, indexOf, relation } from './state.js';

/**
 * An editable copy of a state. Without dice it is a simulation: each roll takes its likelier result, and no events
 * are recorded.
 */
export class Draft {
  readonly state: BattleState;
  readonly events: BattleEvent[] = [];
  private readonly dice: Random | undefined;

  constructor(state: BattleState, dice?: Random) {
    this.state = { ...state, units: state.units.slice() };
    this.dice = dice;
  }

  get real(): boolean {
    return this.dice !== undefined;
  }

  roll(chance: number): boolean {
    return this.dice ? chance >= 1 || this.dice.chance(chance) : chance >= 0.5;
  }

  /** A unit as it now is, or nothing if it has gone. */
  find(id: string): Fighter | undefined {
    return findUnit(this.state, id);
  }

  put(unit: Fighter): Fighter {
    const placed = withStableShape(unit);
    this.state.units[indexOf(this.state, unit.id)] = placed;
    return placed;
  }

  /** Takes a unit off the board. */
  remove(unit: Fighter): void {
    const { state } = this;
    if (state.fog && this.real) state.sightings = noteSightings(state, [unit]);
    state.units.splice(indexOf(state, unit.id), 1);
    state.gone = [...state.gone, unit].sort(byId);
    state.ready = state.ready.filter((id) => id !== unit.id);
  }

  /** Records an event. In fog, it is hidden from teams that cannot see all the `involved` units or the first one's `path`. */
  emit(happened: Happened, involved: readonly Fighter[] = [], path: readonly Point[] = []): void {
    if (!this.real) return;
    const { state } = this;
    const event = { ...happened, round: state.round };
    const watches = (team: string): boolean =>
      involved.every((unit) => seesUnit(state, team, unit)) &&
      path.every((at) => relation(state, team, involved[0].team) === 'ally' || sees(state, team, at, involved[0].size));
    const hiddenFrom = state.fog ? state.setup.world.teams.filter((team) => !watches(team)) : [];
    this.events.push(hiddenFrom.length > 0 ? { ...event, hiddenFrom } : event);
  }

  /** Records where each side sees these units. Call it after anything that moves a unit or a wall. */
  updateSightings(units: readonly Fighter[] = this.state.units): void {
    if (this.state.fog && this.real) this.state.sightings = noteSightings(this.state, units);
  }
}
