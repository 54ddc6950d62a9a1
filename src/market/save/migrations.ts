// Each migration checks only what it rewrites. The rest is checked when the save is read.

import * as z from 'zod/mini';
import { name } from '../schema/fields.js';
import { nameOrNull, readPart, tally } from '../schema/saved.js';
import type { Table } from './columns/table.js';
import { tableOfRows } from './columns/table.js';

const parts = z.record(name, z.unknown());

const memberV1 = z.looseObject({ id: name, spec: z.optional(z.unknown()), systems: parts });
type MemberV1 = z.output<typeof memberV1>;

const marketV1 = z.object({
  shops: z.array(memberV1),
  shoppers: z.array(memberV1),
  minds: z.array(z.looseObject({ states: z.looseObject({ agents: z.array(z.unknown()) }) })),
  /** Null stood for the calendar. */
  agenda: z.array(z.tuple([nameOrNull, tally])),
  systems: parts,
});

/** Beliefs and doubts. A belief began with its id, kind, shop, good and brand. */
const gossipV1 = z.tuple([
  z.array(z.tuple([tally, name, nameOrNull, nameOrNull, nameOrNull], z.unknown())),
  z.unknown(),
]);

function shopperFromVersion1(shopper: MemberV1): MemberV1 {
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

/** A merchant's ledger was only its pages. */
function shopFromVersion1(shop: MemberV1): MemberV1 {
  const pages = shop.systems.merchants;
  if (!Array.isArray(pages)) return shop;
  return {
    ...shop,
    systems: { ...shop.systems, merchants: { pages, served: 0, rushed: 0, crowding: 0, watches: [] } },
  };
}

function rosterOf(members: readonly MemberV1[]): Table {
  return tableOfRows(members.map(({ id, spec }) => ({ id, spec })));
}

function statesOf(members: readonly MemberV1[]): Table {
  return tableOfRows(members.map(({ id: _, spec: __, ...state }) => state));
}

/** Version 2 has tables, beliefs about any subject, alarms of any owner, and a part for systems on the public interface. */
export function fromVersion1(body: Record<string, unknown>): Record<string, unknown> {
  const { shops, shoppers, minds, agenda, systems } = readPart(marketV1, body, []);
  const { occasions, ...others } = systems;
  return {
    ...body,
    shopRoster: rosterOf(shops),
    shopperRoster: rosterOf(shoppers),
    shops: statesOf(shops.map(shopFromVersion1)),
    shoppers: statesOf(shoppers.map(shopperFromVersion1)),
    minds: minds.map(({ states: { agents, ...header }, ...rest }) => ({
      ...rest,
      header,
      states: tableOfRows(agents),
    })),
    agenda: agenda.map(([id, time]) => (id === null ? ['calendar', '', time] : ['shopper', id, time])),
    queuedBySystems: [],
    systems: { ...others, data: [], summons: [], night: null, morning: null },
    plugins: occasions === undefined ? {} : { occasions: { state: occasions } },
  };
}
