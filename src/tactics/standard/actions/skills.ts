// What all abilities share, whether they are aimed at a unit or at a cell: their price, their forecast and their effects.

import { describeValue } from '../../../core/errors.js';
import { hint } from '../../../core/spelling.js';
import type { Point } from '../../../nav/grid/types.js';
import type { Impact } from '../../rules.js';
import type { Ability, PushOrigin } from '../state/ability.js';
import { Draft } from '../state/draft.js';
import type { Fighter, Skill } from '../state/fighter.js';
import { whyNotReady } from '../state/fighter.js';
import type { BattleState } from '../state/state.js';
import type { Refusal } from './action.js';

/** One use of an ability. */
export interface AbilityUse {
  readonly ability: Ability;
  /** The units that it touches. */
  readonly touched: readonly Fighter[];
  /** Where its pushes come from, if not from its user. */
  readonly center?: Point | undefined;
}

export function skillNamed(unit: Fighter, name: string): Skill {
  return unit.skills.find((skill) => skill.name === name) as Skill;
}

/** Refuses an ability that the unit lacks, cannot use yet, or aims in the wrong way. */
export function skillRefusal(unit: Fighter, name: string, isAtCell: boolean): Refusal | undefined {
  const skill: Skill | undefined = skillNamed(unit, name);
  if (!skill) {
    const names = unit.skills.map((each) => each.name);
    return () => `${unit.id} has no ability named ${describeValue(name)}.${hint(name, names)}`;
  }
  if ((skill.ability.shape !== undefined) !== isAtCell) {
    return () => `${name} is aimed at a ${isAtCell ? 'unit, with an "ability"' : 'cell, with a "cast"'} step.`;
  }
  const reason = whyNotReady(unit, skill);
  return reason ? () => `${unit.id} cannot use ${name}: ${reason}.` : undefined;
}

/** The cost of using an ability now, in hit points: a share of its worth, which grows as it gets scarcer. */
export function scarcityCost(unit: Fighter, { ability, used }: Skill): number {
  const worth = ability.effects.reduce((sum, effect) => sum + effect.worth(unit), 0) * (ability.spread > 0 ? 1.5 : 1);
  const regain = unit.settings.regain ?? 0;
  const byUses = ability.uses === undefined ? 0 : 1 / Math.sqrt(ability.uses - used);
  const byEnergy = ability.cost > regain ? Math.sqrt((ability.cost - regain) / unit.energy) / (regain > 0 ? 3 : 1) : 0;
  const byCooldown = ability.cooldown / (3 * ability.cooldown + 6);
  return worth * Math.max(byUses, byEnergy, byCooldown);
}

export function spend(draft: Draft, unit: Fighter, skill: Skill): Fighter {
  // One is added because the end of the current phase takes one off.
  const spent = { ...skill, wait: skill.ability.cooldown + 1, used: skill.used + 1 };
  const skills = unit.skills.map((each) => (each === skill ? spent : each));
  return draft.put({ ...unit, skills, energy: unit.energy - skill.ability.cost });
}

/** Applies an ability to each unit that it touches. Those that it moves go front first, so that they do not collide. */
export function applyEffects(draft: Draft, user: Fighter, { ability, touched, center }: AbilityUse): void {
  const origin: PushOrigin = center ? { at: center, size: 1 } : user;
  const pushes = ability.effects.find((effect) => effect.pushes)?.pushes;
  const gapOf = ({ at, size }: Fighter): number => draft.state.setup.arena.gap(origin.at, origin.size, at, size);
  for (const { id } of pushes ? touched.toSorted((a, b) => pushes * (gapOf(b) - gapOf(a))) : touched) {
    for (const effect of ability.effects) {
      // An earlier effect may have changed either unit, or removed the target.
      const other = draft.find(id);
      const splash = id !== touched[0].id;
      if (!other || !effect.apply(draft, draft.find(user.id) ?? user, other, { splash, origin })) break;
    }
  }
}

/** Plays an ability out from a cell with every strike hitting, if its effects depend on one another. */
export function rehearse(state: BattleState, unit: Fighter, from: Point, use: AbilityUse): Draft | undefined {
  if (!use.ability.isRehearsed) return undefined;
  const draft = new Draft({ ...state, fog: false }, 'hit');
  applyEffects(draft, draft.put({ ...unit, at: from }), use);
  return draft;
}

/** What an ability does to each unit. One that it only moves, strengthens or weakens is left for brains to search. */
export function impactsOf(
  state: BattleState,
  unit: Fighter,
  from: Point,
  use: AbilityUse,
  rehearsal?: Draft,
): Impact[] {
  const { effects } = use.ability;
  const impacts = use.touched.map((other) => {
    const impact = { unit: other.id, damage: 0, chance: 1, heal: 0 };
    for (const effect of effects) Object.assign(impact, effect.forecast?.(state, unit, from, other));
    if (rehearsal) impact.heal = 0;
    for (const event of rehearsal?.events ?? []) {
      if (event.type === 'heal' && event.target === other.id) impact.heal += event.amount;
      if (event.type === 'health' && event.unit === other.id) impact.damage += (event.absorbed ?? 0) - event.amount;
    }
    return impact;
  });
  const does = ({ damage, heal, stun, shield, lingering }: Impact): unknown =>
    damage || heal || stun || shield || lingering;
  return effects.some(({ indirect }) => indirect) ? impacts.filter(does) : impacts;
}
