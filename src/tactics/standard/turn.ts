// Carries out one unit's turn, which has been found legal.
import type { Point } from '../../nav/grid/types.js';
import type { BattleAction, Orders } from '../battle-types.js';
import { chanceOf, counterOf, damageOf, effectOf, touched } from './combat.js';
import type { Draft } from './draft.js';
import { type Ability, type Fighter, type Skill, withConditions } from './fighter.js';
import { fallIfSpent, wake } from './happenings.js';
import { occupant } from './legal.js';
import { relation } from './state.js';

/** Walks as far as a unit can. Returns false if one that it could not see was in the way. */
function walk(draft: Draft, unit: Fighter, planned: readonly Point[]): boolean {
  const { state } = draft;
  let end = planned.length - 1;
  let lurker: Fighter | undefined;
  if (state.fog) {
    const blockers = state.units.filter((other) => relation(state, unit.team, other.team) !== 'ally');
    const blocked = planned.findIndex((at) => occupant(state, blockers, unit, at));
    if (blocked > 0) {
      lurker = occupant(state, blockers, unit, planned[blocked]);
      end = planned.findLastIndex((at, i) => i < blocked && !occupant(state, state.units, unit, at));
    }
  }
  const path = planned.slice(0, end + 1).map(({ x, y }) => ({ x, y }));
  if (state.fog) for (const at of path) draft.look([{ ...unit, at: { ...at } }]);
  const moved = draft.put({ ...unit, at: path[end] });
  if (lurker) draft.tell({ type: 'move', unit: unit.id, path, ambushedBy: lurker.id }, [moved], path);
  else if (end > 0) draft.tell({ type: 'move', unit: unit.id, path }, [moved], path);
  draft.look();
  return !lurker;
}

/** Takes damage from shields, oldest first, and drops those that break. */
function absorb(draft: Draft, unit: Fighter, damage: number): Fighter {
  let left = damage;
  const conditions = unit.conditions.flatMap((condition) => {
    const taken = Math.min(left, condition.shield);
    left -= taken;
    if (taken === 0 || taken < condition.shield) return [{ ...condition, shield: condition.shield - taken }];
    draft.tell({ type: 'effect', unit: unit.id, effect: condition.name, change: 'lost' }, [unit]);
    return [];
  });
  return withConditions(unit, conditions);
}

function strike(
  draft: Draft,
  unit: Fighter,
  target: Fighter,
  kind: 'attack' | 'splash' | 'counter',
  ability?: Ability,
): boolean {
  const { state } = draft;
  const hit = draft.roll(chanceOf(state, ability?.accuracy ?? unit.settings.accuracy, target.at));
  const attack = ability ? (ability.attack ?? 0) : unit.settings.attack;
  const dealt = hit ? damageOf(state, attack, unit.at, target, target.at) : 0;
  const absorbed = Math.min(dealt, target.shield);
  const damage = Math.min(dealt - absorbed, target.hp);
  const hp = target.hp - damage;
  draft.tell({ type: 'strike', unit: unit.id, target: target.id, kind, hit, damage, absorbed, hp }, [unit, target]);
  const struck = draft.put({ ...(absorbed > 0 ? absorb(draft, target, absorbed) : target), hp });
  if (struck.asleep) wake(draft, struck.settings.group as string);
  fallIfSpent(draft, struck, unit);
  return hit;
}

function heal(draft: Draft, unit: Fighter, target: Fighter, most: number): Fighter {
  const hp = Math.min(target.maxHp, target.hp + most);
  draft.tell({ type: 'heal', unit: unit.id, target: target.id, amount: hp - target.hp, hp }, [unit, target]);
  return draft.put({ ...target, hp });
}

/** What an ability does to a unit besides damage. */
function bestow(draft: Draft, unit: Fighter, id: string, ability: Ability): void {
  const { state } = draft;
  const found = draft.find(id);
  if (!found) return;
  const target = ability.heal > 0 ? heal(draft, unit, found, ability.heal) : found;
  const [name, effect] = [ability.effect as string, effectOf(state, ability)];
  if (!effect) return;
  const fresh = target.team === state.stage.world.teams[state.phase];
  const gained = { name, effect, rounds: effect.rounds, shield: effect.shield, fresh };
  draft.put(withConditions(target, [...target.conditions.filter((held) => held.name !== name), gained]));
  if (effect.stun) state.ready = state.ready.filter((other) => other !== id);
  draft.tell({ type: 'effect', unit: id, effect: name, change: 'gained' }, [target]);
}

function spend(draft: Draft, unit: Fighter, skill: Skill): Fighter {
  // The end of this very phase takes one off the wait.
  const spent = { ...skill, wait: skill.ability.cooldown + 1, used: skill.used + 1 };
  const skills = unit.skills.map((each) => (each === skill ? spent : each));
  return draft.put({ ...unit, skills, energy: unit.energy - skill.ability.cost });
}

function act(draft: Draft, actor: Fighter, action: BattleAction): void {
  const { state } = draft;
  const target = draft.find(action.target) as Fighter;
  if (action.kind === 'heal') {
    heal(draft, actor, target, actor.settings.heal);
    return;
  }
  const skill = action.kind === 'ability' ? actor.skills.find(({ name }) => name === action.ability) : undefined;
  const unit = skill ? spend(draft, actor, skill) : actor;
  const ability = skill?.ability;
  const helps = ability !== undefined && ability.on !== 'enemy';
  if (skill) draft.tell({ type: 'ability', unit: unit.id, ability: skill.name, target: target.id }, [unit, target]);
  for (const { id } of touched(state, unit, target, ability?.area ?? unit.settings.area, helps)) {
    const hit =
      helps || strike(draft, unit, draft.find(id) as Fighter, id === target.id ? 'attack' : 'splash', ability);
    if (hit && ability) bestow(draft, unit, id, ability);
  }
  const survivor = helps ? undefined : draft.find(target.id);
  if (survivor && counterOf(state, survivor, survivor.at, unit, unit.at)) strike(draft, survivor, unit, 'counter');
}

export function endTurn(draft: Draft, id: string): void {
  const unit = draft.find(id);
  draft.state.begun = true;
  draft.state.ready = draft.state.ready.filter((other) => other !== id);
  if (unit?.moved) draft.put({ ...unit, moved: false, move: unit.settings.move });
  if (unit) draft.tell({ type: 'done', unit: id }, [unit]);
}

export function takeTurn(draft: Draft, { unit: id, steps, partial }: Orders): void {
  let unhindered = true;
  for (const step of steps) {
    const unit = draft.find(id) as Fighter;
    if (step.kind === 'move') unhindered = walk(draft, unit, step.path);
    else if (unhindered) act(draft, unit, step);
  }
  if (!partial || !unhindered) endTurn(draft, id);
  else if (steps.length > 0) {
    draft.state.begun = true;
    draft.put({ ...(draft.find(id) as Fighter), moved: true, move: 0 });
  }
}
