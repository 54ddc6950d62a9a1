// Plain copies of a run's state, for the host.

import { sortedEntries } from '../../../core/data.js';
import { toUnits, wholeCents } from '../../money.js';
import { idInDistrict, inEachDistrict } from '../../people/places/districts.js';
import type {
  ItemDetails,
  MarketLayout,
  MarketSummary,
  ShopDetails,
  ShopperDetails,
  ShopperSummary,
  ShopSummary,
} from '../../views.js';
import type { Economy } from '../economy.js';
import { itemDetails, relativeWorth } from '../goods/item.js';
import { favoriteOf } from '../shoppers/shop-choice.js';
import type { Shopper } from '../shoppers/shopper.js';
import { wantsOf } from '../shoppers/wants.js';
import type { Shelf } from '../shops/shop.js';
import { Shop } from '../shops/shop.js';
import { priceTag, supplyFor, wholesaleCharge } from '../shops/trade.js';

function byShelf<Value>({ rules }: Economy, shop: Shop, value: (shelf: Shelf) => Value): Record<string, Value> {
  return rules.goods.tabulate(({ index }) => value(shop.shelves[index]));
}

function stockWorth({ itemsDiffer, rules }: Economy, { good, items }: Shelf): number {
  if (!itemsDiffer) return good.price * items.length;
  return items
    .toArray()
    .reduce((sum, item) => sum + wholeCents(good.price * relativeWorth(item, good, rules.items)), 0);
}

function shopSummary(sim: Economy, shop: Shop): ShopSummary {
  const { id, cash, openingCash, closedOn, shelves, sales, revenue } = shop;
  const stockValue = shelves.reduce((sum, shelf) => sum + stockWorth(sim, shelf), 0);
  const margins = shelves.filter(({ onSale }) => onSale).map(({ margin }) => margin);
  const meanMargin = margins.length > 0 ? margins.reduce((sum, each) => sum + each) / margins.length : shop.spec.margin;
  return {
    id,
    cash: toUnits(cash),
    profit: toUnits(cash + stockValue - openingCash),
    closedOn,
    margin: Math.round(100 * meanMargin) / 100 + 0,
    stock: byShelf(sim, shop, ({ items }) => items.length),
    sales,
    revenue: toUnits(revenue),
  };
}

export function shopDetails(sim: Economy, shop: Shop): ShopDetails {
  const { goods } = sim.rules;
  const { shelves } = shop;
  const own: ShopDetails = {
    ...shopSummary(sim, shop),
    label: shop.label,
    personality: shop.personality.id,
    keeper: shop.keeper,
    stall: shop.layout.stall,
    serving: sim.isServing(shop),
    replaced: shop.replaced,
    prices: goods.tabulate(({ index }) => (shelves[index].onSale ? toUnits(shelves[index].price) : undefined)),
    costs: byShelf(sim, shop, (shelf) => toUnits(wholesaleCharge(sim, shelf))),
    ...(shop.keeper === 'player' && {
      supply: byShelf(sim, shop, ({ good }) => supplyFor(sim, shop, good, good.shelf)),
    }),
    brands: goods.tabulate(({ index }) => shelves[index].brand ?? undefined),
    queue: shop.queue.map(({ id }) => id),
  };
  return sim.shopView.apply(own, shop);
}

function shopperSummary(shopper: Shopper): ShopperSummary {
  return {
    id: shopper.id,
    personality: shopper.personality.id,
    cash: toUnits(shopper.cash),
    preferredShop: favoriteOf(shopper)?.id ?? null,
    relationships: Object.fromEntries(shopper.shops.map(({ id }, place) => [id, shopper.relationshipAt(place)])),
  };
}

export function shopperDetails(shopper: Shopper): ShopperDetails {
  const { sim, label, home, player, trip } = shopper;
  const own: ShopperDetails = {
    ...shopperSummary(shopper),
    label,
    home: { x: home.x, y: home.y },
    income: toUnits(shopper.income),
    player,
    activity: trip.activity,
    stock: sim.rules.goods.tabulate(({ index }) => shopper.countOf(index)),
    wants: wantsOf(shopper),
    needs: {},
  };
  return sim.shopperView.apply(own, shopper);
}

export function itemsOf(sim: Economy, owner: Shop | Shopper): ItemDetails[] {
  return sim.rules.goods.all.flatMap((good) => {
    if (!(owner instanceof Shop)) return owner.itemsOf(good).map((item) => itemDetails(item, good));
    const shelf = owner.shelves[good.index];
    return shelf.items.toArray().map((item) => itemDetails(item, good, priceTag(sim, shelf, item)));
  });
}

export function summaryOf(sim: Economy): MarketSummary {
  const { totals } = sim;
  return {
    kind: 'market',
    seed: sim.seed,
    day: sim.today - 1,
    shops: sim.shops.all.map((shop) => shopSummary(sim, shop)),
    shoppers: sim.shoppers.all.map(shopperSummary),
    totals: sim.totalsView.apply({
      trips: sim.trips,
      ...totals,
      moneyIn: toUnits(totals.moneyIn),
      moneyOut: toUnits(totals.moneyOut),
    }),
  };
}

/** An open plain is shown as just large enough for what stands on it. */
export function layoutOf({ rules: { travelTimes, homes, squares, districts, world }, shops }: Economy): MarketLayout {
  const { grid, terrainAt } = travelTimes;
  const marks = grid
    ? []
    : [...homes, ...squares, ...shops.all.flatMap(({ layout }) => [layout.stall.at, layout.entry])];
  return {
    width: grid?.width ?? marks.reduce((most, { x }) => Math.max(most, x + 3), 1),
    height: grid?.height ?? marks.reduce((most, { y }) => Math.max(most, y + 3), 1),
    terrainAt,
    homes: homes.map(({ x, y }) => ({ x, y })),
    squares: squares.map(({ x, y }) => ({ x, y })),
    ...(world.places && {
      places: inEachDistrict(districts, (move, district) =>
        sortedEntries(world.places ?? {}).map(([copyOf, { at }]) => {
          const [x, y] = move(at);
          return { id: idInDistrict(copyOf, district), copyOf, x, y };
        }),
      ),
    }),
  };
}
