import * as z from 'zod/mini';
import type { Point } from '../../../nav/grid/types.js';
import { formatCell } from '../../arena.js';
import type { Forecast } from '../../rules.js';
import { unitValue } from '../state/create-fighter.js';
import type { Fighter } from '../state/fighter.js';
import { whyNotReady } from '../state/fighter.js';
import { harmAt } from '../state/hazards.js';
import type { BattleState } from '../state/state.js';
import { relation } from '../state/state.js';
import type { CellActionRule, Refusal } from './action.js';
import { aimsOf, type Caster, canAimAt, cellsCovered, coverage } from './shapes.js';
import type { AbilityUse } from './skills.js';
import { applyEffects, impactsOf, rehearse, scarcityCost, skillNamed, skillRefusal, spend } from './skills.js';
import type { BattleAction } from './steps.js';
import { summon, summonRefusal } from './summon.js';
import { AT_CELL, pointSchema } from './targeting.js';

type CastStep = Extract<BattleAction, { kind: 'cast' }>;

function casterOf(state: BattleState, unit: Fighter, from: Point, name: string): Caster {
  return { state, unit, from, ability: skillNamed(unit, name).ability };
}

/** An ability for allies touches only them, its user included. Any other touches everyone but its user. */
function useAt(caster: Caster, aim: Point, among: readonly Fighter[] = caster.state.units): AbilityUse {
  const { state, unit, from, ability } = caster;
  const covers = coverage(caster, aim);
  const isTouched = ({ id, team, at, size }: Fighter): boolean =>
    (ability.on === 'enemy' ? id !== unit.id : relation(state, unit.team, team) === 'ally') &&
    covers(id === unit.id ? from : at, size);
  return { ability, touched: among.filter(isTouched), center: ability.shape === 'blast' ? aim : undefined };
}

function aimRefusal(caster: Caster, aim: Point, name: string): Refusal | undefined {
  if (!canAimAt(caster, aim)) return () => `${name} cannot reach ${formatCell(aim)} from ${formatCell(caster.from)}.`;
  return caster.ability.summon && summonRefusal(caster, aim);
}

/** Where to summon: on safe ground, as near to an enemy as can be. */
function bestSummons(caster: Caster, name: string): Point[] {
  const { state, unit } = caster;
  const enemies = state.units.filter(({ team }) => relation(state, unit.team, team) === 'enemy');
  const { arena } = state.setup;
  const ranked = aimsOf(caster).map((aim) => {
    const gap = enemies.reduce((least, { at, size }) => Math.min(least, arena.gap(aim, 1, at, size)), arena.shape.size);
    return { aim, rank: gap + Math.max(0, harmAt(state, unit, aim)) };
  });
  const best = ranked.sort((a, b) => a.rank - b.rank).find(({ aim }) => !aimRefusal(caster, aim, name));
  return best ? [best.aim] : [];
}

/** The aims that touch a unit that the ability is meant for, and only one of any that would do the same. */
function usefulAims(caster: Caster, name: string): Point[] {
  const { state, unit, from, ability } = caster;
  if (ability.summon && ability.effects.length === 0) return bestSummons(caster, name);
  const most = (ability.range ?? unit.settings.range)[1] + ability.area;
  const isNear = ({ id, at, size }: Fighter): boolean =>
    id === unit.id || state.setup.arena.gap(from, unit.size, at, size) <= most;
  const isMeant = ({ team }: Fighter): boolean => relation(state, unit.team, team) === ability.on;
  const near = state.units.filter(isNear);
  if (!near.some(isMeant)) return ability.summon ? bestSummons(caster, name) : [];
  const placeMatters = ability.effects.some(({ pushes }) => pushes);
  const met = new Set<string>();
  return aimsOf(caster).filter((aim) => {
    const { touched } = useAt(caster, aim, near);
    const key = touched.map(({ id }) => id).join('.');
    if (!touched.some(isMeant) || (met.has(key) && !placeMatters) || aimRefusal(caster, aim, name)) return false;
    met.add(key);
    return true;
  });
}

/** Pays for an ability that is aimed at a cell, and applies its effects to each unit in its shape. Nobody strikes back. */
export const castAction: CellActionRule<CastStep> = {
  schema: z.strictObject({ kind: z.literal('cast'), ability: z.string(), at: pointSchema }),
  targeting: AT_CELL,

  candidates(state, unit, from, onlyUseful): CastStep[] {
    const steps: CastStep[] = [];
    for (const skill of unit.skills) {
      if (!skill.ability.shape || whyNotReady(unit, skill)) continue;
      const caster = { state, unit, from, ability: skill.ability };
      for (const at of onlyUseful ? usefulAims(caster, skill.name) : aimsOf(caster))
        steps.push({ kind: 'cast', ability: skill.name, at });
    }
    return steps;
  },

  refusal: (state, unit, from, at, step) =>
    skillRefusal(unit, step.ability, true) ?? aimRefusal(casterOf(state, unit, from, step.ability), at, step.ability),

  forecast(state, unit, from, at, step): Forecast<CastStep> {
    const use = useAt(casterOf(state, unit, from, step.ability), at);
    const impacts = impactsOf(state, unit, from, use, rehearse(state, unit, from, use));
    const cost = scarcityCost(unit, skillNamed(unit, step.ability));
    const { summon } = use.ability;
    return { step, impacts, cost, ...(summon && { summons: unitValue(state.setup, summon) }) };
  },

  perform(draft, unit, at, step): void {
    const user = spend(draft, unit, skillNamed(unit, step.ability));
    const caster = casterOf(draft.state, user, user.at, step.ability);
    if (draft.real) {
      const cells = cellsCovered(caster, at).map(({ x, y }) => ({ x, y }));
      draft.emit({ type: 'cast', unit: user.id, ability: step.ability, at: { x: at.x, y: at.y }, cells }, [user]);
    }
    applyEffects(draft, user, useAt(caster, at));
    if (caster.ability.summon) summon(draft, user, caster.ability, at);
  },
};
