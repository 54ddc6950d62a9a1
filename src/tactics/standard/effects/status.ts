// Statuses: effects that stay on a unit for some rounds. A status does not stack, so gaining it again only renews it.

import * as z from 'zod/mini';
import { about, nameOf } from '../../../schema/fields.js';
import type { Impact } from '../../rules.js';
import type { AbilityEffect } from '../state/ability.js';
import { setHealth } from '../state/changes.js';
import type { Draft } from '../state/draft.js';
import type { Fighter } from '../state/fighter.js';
import type { BattleState } from '../state/state.js';
import { modifiesStats, statsOf, withStatuses } from '../state/stats.js';
import type { EffectRule } from './effect.js';

const fields = { effect: about('What it leaves on each unit that it hits.', z.optional(nameOf('effect', 'effects'))) };

/** What gaining a status would add to what the unit has of it. */
export function statusImpact(state: BattleState, target: Fighter, name: string): Partial<Impact> {
  const { rounds, damage, heal, stun, shield } = state.setup.world.effects[name];
  const held = target.statuses.find((status) => status.name === name);
  const added = rounds - (held?.rounds ?? 0);
  // Adding 0 turns -0 into 0.
  return { stun: stun ? added : 0, shield: shield - (held?.shield ?? 0), lingering: (damage - heal) * added + 0 };
}

export function giveStatus(draft: Draft, target: Fighter, name: string): void {
  const { state } = draft;
  const effect = state.setup.world.effects[name];
  const fresh = target.team === state.setup.world.teams[state.phase];
  const others = target.statuses.filter((status) => status.name !== name);
  draft.put(withStatuses(target, [...others, { name, effect, rounds: effect.rounds, shield: effect.shield, fresh }]));
  if (effect.stun) state.ready = state.ready.filter((id) => id !== target.id);
  draft.emit({ type: 'effect', unit: target.id, effect: name, change: 'gained' }, [target]);
}

export const statusEffect: EffectRule<typeof fields> = {
  fields,
  compile({ effect: name }, world): AbilityEffect | undefined {
    if (name === undefined) return undefined;
    const effect = world.effects[name];
    const { rounds, damage, heal, stun, shield, attack = 0, defense = 0 } = effect;
    const perRound = damage + heal + Math.abs(attack) + Math.abs(defense);
    return {
      stuns: stun,
      indirect: modifiesStats(effect),
      worth: (user) => (perRound + (stun ? statsOf(user).attack : 0)) * rounds + shield,
      forecast: (state, _user, _from, target) => statusImpact(state, target, name),
      apply(draft, _user, target): boolean {
        giveStatus(draft, target, name);
        return true;
      },
    };
  },
};

/** Applies a unit's statuses as its phase ends, and removes those that have run out. The unit may fall. */
export function tickStatuses(draft: Draft, { id, statuses }: Fighter): void {
  for (const { name, effect, fresh } of statuses) {
    const bearer = draft.find(id);
    if (bearer && !fresh) setHealth(draft, bearer, bearer.hp + effect.heal - effect.damage, { effect: name });
  }
  const unit = draft.find(id);
  if (!unit) return;
  const aged = statuses.map((each) => ({ ...each, rounds: each.rounds - (each.fresh ? 0 : 1), fresh: false }));
  for (const { name, rounds } of aged) {
    if (rounds === 0) draft.emit({ type: 'effect', unit: id, effect: name, change: 'lost' }, [unit]);
  }
  draft.put(
    withStatuses(
      unit,
      aged.filter(({ rounds }) => rounds > 0),
    ),
  );
}
