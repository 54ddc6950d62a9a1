// The arithmetic of a fight. Forecasts and real strikes both come from here, so they cannot disagree.
import { getOwn } from '../../core/data.js';
import type { Point } from '../../nav/grid/types.js';
import type { BattleAction } from '../battle-types.js';
import type { Blow, Exchange, Forecast, Impact } from '../rules.js';
import { type Ability, type Effect, type Fighter, type Skill, skillFault } from './fighter.js';
import { hasClearLine, seesUnit } from './fog.js';
import { gapBetween, relation, type State } from './state.js';

const NONE: readonly never[] = [];

/** Whether a unit's plain attack, or its ability, reaches from one cell to a target at another. */
export function reaches(
  state: State,
  unit: Fighter,
  from: Point,
  target: Fighter,
  at: Point,
  ability?: Ability,
): boolean {
  const range = ability?.range ?? unit.settings.range;
  const gap = state.stage.arena.gap(from, unit.size, at, target.size);
  if (gap < range[0] || gap > range[1]) return false;
  return !state.stage.world.lineOfSight || hasClearLine(state, from, unit.size, at, target.size);
}

export function damageOf(state: State, attack: number, from: Point, target: Fighter, at: Point): number {
  const { cover, height } = state.land.terrainAt(at);
  const bonus = state.land.terrainAt(from).height > height && attack > 0 ? state.stage.world.heightBonus : 0;
  return Math.max(0, attack + bonus - target.settings.defense - cover);
}

export function chanceOf(state: State, accuracy: number, at: Point): number {
  return Math.max(0, Math.min(100, accuracy - state.land.terrainAt(at).evade)) / 100;
}

/** What a target that survives does back to an attacker at `from`. */
export function counterOf(state: State, target: Fighter, at: Point, unit: Fighter, from: Point): Blow | undefined {
  if (target.stunned || !reaches(state, target, at, unit, from)) return undefined;
  const { attack, accuracy } = target.settings;
  return { damage: damageOf(state, attack, at, unit, from), chance: chanceOf(state, accuracy, from) };
}

export function attackOf(
  state: State,
  unit: Fighter,
  from: Point,
  target: Fighter,
  at: Point,
  ability?: Ability,
): Exchange | undefined {
  if (!reaches(state, unit, from, target, at, ability)) return undefined;
  return {
    damage: damageOf(state, ability ? (ability.attack ?? 0) : unit.settings.attack, from, target, at),
    chance: chanceOf(state, ability?.accuracy ?? unit.settings.accuracy, at),
    counter: counterOf(state, target, at, unit, from),
  };
}

/** The plain attack or the ready ability that is likely to hurt most. */
export function threatOf(state: State, unit: Fighter, from: Point, target: Fighter, at: Point): Exchange | undefined {
  let worst = attackOf(state, unit, from, target, at);
  for (const skill of unit.skills) {
    if (skill.ability.on !== 'enemy' || skillFault(unit, skill)) continue;
    const next = attackOf(state, unit, from, target, at, skill.ability);
    if (next && (!worst || next.damage * (next.chance ?? 1) > worst.damage * (worst.chance ?? 1))) worst = next;
  }
  return worst;
}

/** Whom an action touches: its target first, then the others in id order. Help falls only on allies. */
export function touched(state: State, unit: Fighter, target: Fighter, area: number, helps: boolean): Fighter[] {
  if (area === 0) return [target];
  const caught = (other: Fighter): boolean =>
    other.id !== target.id &&
    gapBetween(state, target, other.id === unit.id ? unit : other) <= area &&
    (helps ? relation(state, unit.team, other.team) === 'ally' : other.id !== unit.id);
  return [target, ...state.units.filter(caught)];
}

export function effectOf(state: State, ability: Ability | undefined): Effect | undefined {
  return ability?.effect === undefined ? undefined : getOwn(state.stage.world.effects, ability.effect);
}

/** An effect does not stack: using it again only renews it. */
function lasting(state: State, ability: Ability, bearer: Fighter): Partial<Impact> | undefined {
  const effect = effectOf(state, ability);
  if (!effect) return undefined;
  const held = bearer.conditions.find(({ name }) => name === ability.effect);
  const rounds = effect.rounds - (held?.rounds ?? 0);
  return {
    stun: effect.stun ? rounds : 0,
    shield: effect.shield - (held?.shield ?? 0),
    lingering: (effect.damage - effect.heal) * rounds + 0,
  };
}

/** What using an ability now gives up: a share of its potency that grows as it gets scarcer. */
function scarcityCost(state: State, unit: Fighter, { ability, used }: Skill): number {
  const effect = effectOf(state, ability);
  const lingering = effect
    ? (effect.damage + effect.heal + (effect.stun ? unit.settings.attack : 0)) * effect.rounds
    : 0;
  const direct = (ability.attack ?? 0) + ability.heal + lingering + (effect?.shield ?? 0);
  const potency = direct * (ability.area > 0 ? 1.5 : 1);
  const regain = unit.settings.regain ?? 0;
  const byUses = ability.uses === undefined ? 0 : 1 / Math.sqrt(ability.uses - used);
  const byEnergy = ability.cost > regain ? Math.sqrt((ability.cost - regain) / unit.energy) / (regain > 0 ? 3 : 1) : 0;
  const byCooldown = ability.cooldown / (3 * ability.cooldown + 6);
  return potency * Math.max(byUses, byEnergy, byCooldown);
}

function forecastOf(state: State, unit: Fighter, from: Point, target: Fighter, skill?: Skill): Forecast<BattleAction> {
  const ability = skill?.ability;
  const helps = ability !== undefined && ability.on !== 'enemy';
  const area = ability?.area ?? unit.settings.area;
  const attack = ability ? (ability.attack ?? 0) : unit.settings.attack;
  const moved = area > 0 ? { ...unit, at: from } : unit;
  const impacts: Impact[] = [];
  for (const other of touched(state, moved, target === unit ? moved : target, area, helps)) {
    if (other !== target && !seesUnit(state, unit.team, other)) continue;
    const damage = helps ? 0 : damageOf(state, attack, from, other, other.at);
    const chance = helps ? 1 : chanceOf(state, ability?.accuracy ?? unit.settings.accuracy, other.at);
    const impact = { unit: other.id, damage, chance };
    const heal = Math.min(ability?.heal ?? 0, other.maxHp - other.hp);
    impacts.push(ability ? { ...impact, heal, ...lasting(state, ability, other) } : impact);
  }
  const counter = helps ? undefined : counterOf(state, target, target.at, unit, from);
  if (!skill) return { step: { kind: 'attack', target: target.id }, impacts, counter };
  const step = { kind: 'ability', ability: skill.name, target: target.id } as const;
  return { step, impacts, counter, cost: scarcityCost(state, unit, skill) };
}

/** Whether an ability may be aimed at a target from a cell, whether or not it is ready. */
export function canAim(state: State, unit: Fighter, from: Point, target: Fighter, ability: Ability): boolean {
  if (target.id === unit.id) return ability.on !== 'enemy';
  return (
    relation(state, unit.team, target.team) === ability.on && reaches(state, unit, from, target, target.at, ability)
  );
}

export function actionsOn(
  state: State,
  unit: Fighter,
  from: Point,
  target: Fighter,
): readonly Forecast<BattleAction>[] {
  const stance = relation(state, unit.team, target.team);
  const { heal } = unit.settings;
  if (stance !== 'enemy' && heal === 0 && unit.skills.length === 0) return NONE;
  const actions: Forecast<BattleAction>[] = [];
  if (target.id !== unit.id && reaches(state, unit, from, target, target.at)) {
    if (stance === 'enemy') actions.push(forecastOf(state, unit, from, target));
    else if (stance === 'ally' && heal > 0) {
      const impacts = [{ unit: target.id, heal: Math.min(heal, target.maxHp - target.hp) }];
      actions.push({ step: { kind: 'heal', target: target.id }, impacts });
    }
  }
  for (const skill of unit.skills) {
    if (skillFault(unit, skill) || !canAim(state, unit, from, target, skill.ability)) continue;
    actions.push(forecastOf(state, unit, from, target, skill));
  }
  return actions;
}
