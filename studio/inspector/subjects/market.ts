import type { Why } from 'denizen';
import type { Market } from 'denizen/market';
import { goodName, inPlainWords, isShop, isShopper, nameOf, shopsInOrder } from './market-names.js';
import { rewordWhy, spokenMind } from './relabel.js';
import { type CharacterSnapshot, type InputField, type InputGroup, numberField, type Subject } from './subject.js';

const ACTIVITIES: Readonly<Record<string, string>> = { home: 'at home', counter: 'at the counter' };

function reasonsOf(market: Market, id: string): Why {
  return rewordWhy(market.explain(id), (sentence) => inPlainWords(market, sentence));
}

function holdings(market: Market, owner: string, cash: number, stock: Readonly<Record<string, number>>): InputGroup {
  const items = Object.entries(stock).map(([good, held]) =>
    numberField(goodName(market, good), held, 1, (count) => ({ type: 'setItems', owner, good, count })),
  );
  const money = numberField('cash', cash, 'any', (value) => ({ type: 'setCash', owner, cash: value }));
  return { title: 'Has', fields: [money, ...items] };
}

function openSwitch(market: Market, shop: string, label: string): InputField {
  const value = market.shop(shop).closedOn === null;
  return { kind: 'switch', label, value, edit: (open) => ({ type: 'setOpen', shop, open }) };
}

function portrayShopper(market: Market, shopper: string): CharacterSnapshot {
  const { personality, activity, preferredShop, goal, cash, stock, relationships } = market.shopper(shopper);
  const known = Object.entries(relationships);
  const feelings = known.map(([shop, now]) =>
    numberField(nameOf(market, shop), now, 'any', (value) => ({ type: 'setRelationship', shopper, shop, value })),
  );
  return {
    tags: [
      personality,
      ACTIVITIES[activity] ?? activity,
      ...(preferredShop === null ? [] : [`prefers ${nameOf(market, preferredShop)}`]),
    ],
    why: reasonsOf(market, shopper),
    timeName: (time) => `${Math.max(0, Math.ceil(time - market.time / 1000))} s from now`,
    minds: [
      { title: 'Trip', view: spokenMind(market.inspect(shopper)) },
      ...(goal === undefined ? [] : [{ title: 'Today', view: spokenMind(market.inspect(shopper, 'goals')) }]),
    ],
    groups: [
      holdings(market, shopper, cash, stock),
      { title: 'Relationships', fields: feelings },
      { title: 'Shops open', fields: known.map(([shop]) => openSwitch(market, shop, nameOf(market, shop))) },
    ],
  };
}

function portrayShop(market: Market, shop: string): CharacterSnapshot {
  const { personality, keeper, closedOn, queue, cash, stock, margin } = market.shop(shop);
  const markup = numberField('margin %', margin, 'any', (value) => ({ type: 'setMargin', shop, margin: value }));
  return {
    tags: [personality, `${keeper} keeper`, closedOn === null ? `${queue.length} in the queue` : 'closed'],
    why: reasonsOf(market, shop),
    minds: [],
    groups: [
      holdings(market, shop, cash, stock),
      { title: 'Trade', fields: [openSwitch(market, shop, 'open'), markup] },
    ],
  };
}

export function marketSubject(market: Market): Subject {
  return {
    cast: () => [
      { title: 'Shoppers', ids: market.shopperIds() },
      { title: 'Shops', ids: shopsInOrder(market) },
    ],
    nameOf: (id) => nameOf(market, id),
    portray(id): CharacterSnapshot | undefined {
      if (isShop(market, id)) return portrayShop(market, id);
      return isShopper(market, id) ? portrayShopper(market, id) : undefined;
    },
  };
}
