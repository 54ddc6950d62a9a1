// Each migration checks only what it rewrites. The rest is checked when the save is read.

import * as z from 'zod/mini';
import { name } from '../schema/fields.js';
import { nameOrNull, readPart, tally } from '../schema/saved.js';

const parts = z.record(name, z.unknown());

const marketV1 = z.object({
  shoppers: z.array(z.unknown()),
  /** Null stood for the calendar. */
  agenda: z.array(z.tuple([nameOrNull, tally])),
  systems: parts,
});

const shopperV1 = z.looseObject({ id: name, systems: parts });

/** Beliefs and doubts. A belief began with its id, kind, shop, good and brand. */
const gossipV1 = z.tuple([
  z.array(z.tuple([tally, name, nameOrNull, nameOrNull, nameOrNull], z.unknown())),
  z.unknown(),
]);

function shopperFromVersion1(saved: unknown, index: number): unknown {
  const shopper = readPart(shopperV1, saved, ['shoppers', index]);
  if (shopper.systems.gossip === undefined) return shopper;
  const [beliefs, doubts] = readPart(gossipV1, shopper.systems.gossip, [shopper.id, 'gossip']);
  const gossip = beliefs.map(([id, kind, shop, good, brand, ...rest]) => [
    id,
    kind,
    kind === 'brand' ? brand : shop,
    good,
    ...rest,
  ]);
  return { ...shopper, systems: { ...shopper.systems, gossip, doubts } };
}

/** Version 2 has beliefs about any subject, alarms of any owner, and a part for systems on the public interface. */
export function fromVersion1(body: Record<string, unknown>): Record<string, unknown> {
  const { shoppers, agenda, systems } = readPart(marketV1, body, []);
  const { occasions, ...others } = systems;
  return {
    ...body,
    shoppers: shoppers.map(shopperFromVersion1),
    agenda: agenda.map(([id, time]) => (id === null ? ['calendar', '', time] : ['shopper', id, time])),
    queuedBySystems: [],
    systems: { ...others, data: [], summons: [] },
    plugins: occasions === undefined ? {} : { occasions: { state: occasions } },
  };
}
