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

/** Its whim, what it had put off, and for each shop the day and each good with its price. */
const thriftV1 = z.tuple([z.unknown(), z.unknown(), z.array(z.tuple([name, tally, z.array(z.tuple([name, tally]))]))]);

/** Each item ended with the host's id. */
const itemsV1 = z.array(z.tuple([tally, tally, tally, tally, nameOrNull, nameOrNull, nameOrNull]));
const holdingsV1 = z.array(z.tuple([name, itemsV1]));
const shelvesV1 = z.array(z.tuple([name, z.unknown(), z.unknown(), z.unknown(), itemsV1]));

function itemsFromVersion1(items: z.output<typeof itemsV1>): unknown[] {
  return items.map((item) => [...item.slice(0, 6), ...(item[6] === null ? [] : [[item[6], null, null, null]])]);
}

function gossipFromVersion1({ id: owner, systems }: MemberV1): object {
  if (systems.gossip === undefined) return {};
  const [beliefs, doubts] = readPart(gossipV1, systems.gossip, [owner, 'gossip']);
  const gossip = beliefs.map(([id, kind, shop, good, brand, ...rest]) => [
    id,
    kind,
    kind === 'brand' ? brand : shop,
    good,
    ...rest,
  ]);
  return { gossip, doubts };
}

/** Every shop's prices were of the same goods. */
function thriftFromVersion1({ id, systems }: MemberV1): object {
  if (systems.thrift === undefined) return {};
  const [whim, putOff, seen] = readPart(thriftV1, systems.thrift, [id, 'thrift']);
  const goods = seen[0]?.[2].map(([good]) => good) ?? [];
  const pricesIn = (list: [string, number][]): unknown[] =>
    goods.map((good) => list.find(([each]) => each === good)?.[1]);
  return { thrift: [whim, putOff, goods, seen.map(([shop, day, list]) => [shop, day, pricesIn(list)])] };
}

function shopperFromVersion1(shopper: MemberV1): MemberV1 {
  const holdings = readPart(holdingsV1, shopper.items, [shopper.id, 'items']);
  return {
    ...shopper,
    items: holdings.map(([good, items]) => [good, itemsFromVersion1(items)]),
    systems: { ...shopper.systems, ...gossipFromVersion1(shopper), ...thriftFromVersion1(shopper) },
  };
}

/** A merchant's ledger was only its pages. */
function shopFromVersion1(shop: MemberV1): MemberV1 {
  const shelves = readPart(shelvesV1, shop.shelves, [shop.id, 'shelves']);
  const pages = shop.systems.merchants;
  return {
    ...shop,
    shelves: shelves.map(([good, cost, margin, price, items]) => [good, cost, margin, price, itemsFromVersion1(items)]),
    systems: {
      ...shop.systems,
      ...(Array.isArray(pages) && { merchants: { pages, served: 0, rushed: 0, crowding: 0, watches: [] } }),
    },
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
    systems: { ...others, data: [], summons: [], night: null, morning: null, closing: null },
    plugins: occasions === undefined ? {} : { occasions: { state: occasions } },
  };
}
