import type { Market } from 'denizen/market';
import { type Field, type FieldGroup, numberField, type Portrait, type Subject } from './subject.js';

function holdings(owner: string, cash: number, stock: Readonly<Record<string, number>>): FieldGroup {
  const items = Object.entries(stock).map(([good, held]) =>
    numberField(good, held, 1, (count) => ({ type: 'setItems', owner, good, count })),
  );
  const money = numberField('cash', cash, 'any', (value) => ({ type: 'setCash', owner, cash: value }));
  return { title: 'Has', fields: [money, ...items] };
}

function openSwitch(market: Market, shop: string, label: string): Field {
  const value = market.shop(shop).closedOn === null;
  return { kind: 'switch', label, value, edit: (open) => ({ type: 'setOpen', shop, open }) };
}

function portrayShopper(market: Market, shopper: string): Portrait {
  const { personality, activity, preferredShop, goal, cash, stock, relationships } = market.shopper(shopper);
  const known = Object.entries(relationships);
  const feelings = known.map(([shop, now]) =>
    numberField(shop, now, 'any', (value) => ({ type: 'setRelationship', shopper, shop, value })),
  );
  return {
    tags: [personality, activity, ...(preferredShop === null ? [] : [`prefers ${preferredShop}`])],
    why: market.explain(shopper),
    minds: [
      { title: 'Trip', view: market.inspect(shopper) },
      ...(goal === undefined ? [] : [{ title: 'Today', view: market.inspect(shopper, 'goals') }]),
    ],
    groups: [
      holdings(shopper, cash, stock),
      { title: 'Relationships', fields: feelings },
      { title: 'Shops open', fields: known.map(([shop]) => openSwitch(market, shop, shop)) },
    ],
  };
}

function portrayShop(market: Market, shop: string): Portrait {
  const { personality, keeper, closedOn, queue, cash, stock, margin } = market.shop(shop);
  const markup = numberField('margin %', margin, 'any', (value) => ({ type: 'setMargin', shop, margin: value }));
  return {
    tags: [personality, `${keeper} keeper`, closedOn === null ? `${queue.length} in the queue` : 'closed'],
    why: market.explain(shop),
    minds: [],
    groups: [{ title: 'Trade', fields: [openSwitch(market, shop, 'open'), markup] }, holdings(shop, cash, stock)],
  };
}

export function marketSubject(market: Market): Subject {
  return {
    cast: () => [
      { title: 'Shoppers', ids: market.shopperIds() },
      { title: 'Shops', ids: market.shopIds() },
    ],
    portray(id): Portrait | undefined {
      if (market.shopIds().includes(id)) return portrayShop(market, id);
      return market.shopperIds().includes(id) ? portrayShopper(market, id) : undefined;
    },
  };
}
