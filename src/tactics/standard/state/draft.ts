import type { Random } from '../../../core/random.js';
import type { Point } from '../../../nav/grid/types.js';
import type { BattleEvent, Happened } from '../../events.js';
import type { Fighter } from './fighter.js';
import { byId, withStableShape } from './fighter.js';
import { noteSightings, sees, seesUnit } from './fog.js';
import { glimpseOf } from './glimpses.js';
import type { BattleState } from './state.js';
import { findUnit, indexOf, relation } from './state.js';

/** In place of dice: the acting unit's strikes all hit, or all miss, where they can. A counterstrike hits if it can. */
export type Luck = 'hit' | 'miss';

/**
 * An editable copy of a state. Without dice or luck it is a simulation: each roll takes its likelier result, and no
 * events are recorded.
 */
export class Draft {
  readonly state: BattleState;
  readonly events: BattleEvent[] = [];
  /** For an event that is hidden from some teams, what each of them did see. */
  readonly glimpses: { readonly of: BattleEvent; readonly team: string; readonly seen: BattleEvent }[] = [];
  private readonly dice: Random | Luck | undefined;

  constructor(state: BattleState, dice?: Random | Luck) {
    this.state = { ...state, units: state.units.slice() };
    this.dice = dice;
  }

  get real(): boolean {
    return this.dice !== undefined;
  }

  roll(chance: number, isCounter: boolean): boolean {
    const { dice } = this;
    if (typeof dice === 'string') return dice === 'hit' || isCounter ? chance > 0 : chance >= 1;
    return dice ? chance >= 1 || dice.chance(chance) : chance >= 0.5;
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

  /** Records an event. In fog, it is hidden from teams that miss any of the `involved` units, or of the first one's `path`. */
  emit(happened: Happened, involved: readonly Fighter[] = [], path: readonly Point[] = []): void {
    if (!this.real) return;
    const { state } = this;
    const { round } = state;
    const walker = involved.at(0);
    const watches = (team: string): boolean =>
      involved.every((unit) => seesUnit(state, team, unit)) &&
      ((walker && relation(state, team, walker.team) === 'ally') ||
        path.every((at) => sees(state, team, at, walker?.size)));
    const hiddenFrom = state.fog ? state.setup.world.teams.filter((team) => !watches(team)) : [];
    const event = { ...happened, round, ...(hiddenFrom.length > 0 && { hiddenFrom }) };
    this.events.push(event);
    for (const team of hiddenFrom) {
      const glimpse = glimpseOf(state, team, happened);
      if (glimpse) this.glimpses.push({ of: event, team, seen: { ...glimpse, round } });
    }
  }

  /** Records where each side sees these units, and what it sees open. Call it after anything that moves a unit or a wall. */
  updateSightings(units: readonly Fighter[] = this.state.units): void {
    const { state } = this;
    if (!state.fog || !this.real) return;
    state.sightings = noteSightings(state, units);
    state.unnoticed = state.unnoticed.filter(({ side, at }) => !sees(state, side, at));
  }
}
