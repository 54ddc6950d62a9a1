import { sortedEntries } from '../../../core/data.js';
import type { Problem } from '../../../core/errors.js';
import { DenizenError } from '../../../core/errors.js';
import type { Behaviors } from '../../../mind/index.js';
import type { Emits, Stamp } from '../../engine/events.js';
import { defineSystem } from '../../engine/system.js';
import type { Resident } from '../../people/resident.js';
import type { Social, SocialEvents } from '../events.js';
import { Gossip } from '../gossip/gossip.js';
import { DEED_COMMANDS, handleDeedCommands } from './commands.js';
import { DeedTalk } from './deed-talk.js';
import type { DeedEvents } from './events.js';
import { DEED_EVENTS } from './events.js';
import { Mourning } from './mourning.js';
import { watchOwnDeeds } from './own-deeds.js';
import { Reputation } from './reputation.js';
import type { DeedSettings } from './schema.js';
import { deedsSchema, MOST_KINDS } from './schema.js';
import { Witnesses } from './witnesses.js';

/** Somebody who is not in the market, such as a player who has yet to join, is a stranger. */
function opinionOf(resident: Resident, id: string): number {
  const reputation = resident.sim.find(Reputation);
  const other = reputation?.findParty(id);
  return reputation && other ? reputation.opinion(resident, other) : 0;
}

function notableFor({ sim }: Resident): number {
  return sim.find(Reputation)?.settings.notable ?? Infinity;
}

function behaviors(): Behaviors<Resident> {
  const check = (id: unknown): string | undefined =>
    typeof id === 'string' ? undefined : 'must name a shopper or a shop.';
  return {
    conditions: {
      likes: { run: (resident, id: string) => opinionOf(resident, id) >= notableFor(resident), check },
      dislikes: { run: (resident, id: string) => opinionOf(resident, id) <= -notableFor(resident), check },
      isMourning: (resident) => (resident.sim.find(Mourning)?.of(resident).length ?? 0) > 0,
    },
    measures: { opinionOf: { run: opinionOf, check } },
  };
}

/** Small talk shows what the speaker thinks of the listener, and whom it mourns. */
function withFeelings(reputation: Reputation, mourning: Mourning, event: Stamp): Stamp {
  if (event.type !== 'talk') return event;
  const talk = event as Stamp & SocialEvents['talk'];
  const [speaker, listener] = [reputation.findParty(talk.speaker), reputation.findParty(talk.listener)];
  if (talk.kind !== 'chat' || !speaker || !listener) return event;
  const opinion = reputation.opinion(speaker, listener);
  const grief = mourning.of(speaker).at(-1);
  return {
    ...talk,
    ...(Math.abs(opinion) >= reputation.settings.notable && { greeting: opinion > 0 ? 'warm' : 'cold' }),
    ...(grief && { mourns: { id: grief.dead, label: grief.label } }),
  };
}

function* problems(_: unknown, { kinds }: DeedSettings): Generator<Problem> {
  const count = Object.keys(kinds).length;
  if (count > MOST_KINDS) {
    const message = `has ${count} kinds, more than the limit of ${MOST_KINDS}.`;
    throw new DenizenError('over-limit', [{ path: ['deeds', 'kinds'], message }]);
  }
  for (const [id, { text, opinion }] of sortedEntries(kinds)) {
    const path = ['deeds', 'kinds', id];
    if (text?.includes('{victim}'))
      yield { path: [...path, 'text'], message: 'is for a deed with no victim. Put {victim} in textAgainst.' };
    if (id === 'death' && opinion !== 0)
      yield { path: [...path, 'opinion'], message: 'must be 0, since nobody has an opinion of the dead.' };
  }
}

export const deedsSystem = defineSystem(
  { name: 'deeds', settings: deedsSchema, commands: DEED_COMMANDS, events: DEED_EVENTS },
  {
    behaviors,
    problems,
    install(sim: Social & Emits<DeedEvents>, settings): void {
      const reputation = sim.provide(new Reputation(sim, settings));
      const mourning = sim.provide(new Mourning(reputation));
      const gossip = sim.find(Gossip);
      if (gossip) sim.provide(new DeedTalk(reputation, gossip));
      watchOwnDeeds(reputation);
      handleDeedCommands(reputation, sim.provide(new Witnesses(reputation)), mourning);
      sim.eventFields.add((event) => withFeelings(reputation, mourning, event));
    },
  },
);
