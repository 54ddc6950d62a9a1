// Why a business asks what it does, traced up the chain through those that supply it.

import type { Why } from '../../../../core/why.js';
import { formatNumber } from '../../../../core/why.js';
import { remark } from '../../../engine/why.js';
import { toUnits } from '../../../money.js';
import type { Good } from '../../goods/goods.js';
import type { Shop } from '../../shops/shop.js';
import type { Business, StockRecord } from './business.js';
import type { Businesses } from './businesses.js';

/** The most links of a chain that one explanation follows. */
const LONGEST_CHAIN = 5;

function lastNight({ staff, positions }: Business, { got, recipe, shortOf, lacked }: StockRecord): string {
  const deed = `Last night it ${recipe ? 'made' : 'bought'} ${got}`;
  if (shortOf === 'hours')
    return `${deed}, and ran out of hours, with ${staff.length} of ${positions} positions filled`;
  if (shortOf === 'cash') return `${deed}, and could not pay for more`;
  return lacked ? `${deed}, and could get no more ${lacked.label}` : `${deed}, which was all that it wanted`;
}

/** Those near that deal in a good. If there are none, it comes by cart, from whoever makes it. */
function suppliersOf(work: Businesses, buyer: Business, good: Good): Business[] {
  const near = work
    .shopsNear(buyer)
    .flatMap((shop) => work.of(shop) ?? [])
    .filter(({ records }) => records.has(good));
  return near.length > 0
    ? near
    : work.all.filter(({ records, district }) => district === buyer.district && records.get(good)?.recipe);
}

function whyPriced(work: Businesses, business: Business, record: StockRecord, chain: readonly Business[]): Why {
  const { shop } = business;
  const { good, recipe, unitCost, worth } = record;
  if (!business.isOpen) return remark(`${shop.label} is closed, and supplies no ${good.label}`);
  const { price, margin } = shop.shelves[good.index];
  const basis = recipe
    ? `One takes ${toUnits(unitCost)} in inputs and hours`
    : `One is usually worth ${toUnits(unitCost)}`;
  const stock = `It has ${business.stockOf(good)} and aims for ${business.targetFor(record)}`;
  const lines = [
    `${basis}. ${stock}, so it counts one as ${toUnits(worth)}, and adds ${formatNumber(margin)}%`,
    lastNight(business, record),
    ...(recipe ? work.yieldReasons.apply([], shop, good) : []),
  ];
  const inputs = chain.length >= LONGEST_CHAIN ? [] : (recipe?.uses.map(([input]) => input) ?? [good]);
  const upstream = inputs.flatMap((input) =>
    suppliersOf(work, business, input)
      .filter((supplier) => !chain.includes(supplier))
      .map((supplier) => whyPriced(work, supplier, supplier.records.get(input) as StockRecord, [...chain, supplier])),
  );
  return remark(`${shop.label} asks ${toUnits(price)} for ${good.label}`, [
    ...lines.map((line) => remark(line)),
    ...upstream,
  ]);
}

export function businessReasons(work: Businesses, shop: Shop): Why[] {
  const business = work.of(shop);
  return business ? [...business.records.values()].map((record) => whyPriced(work, business, record, [business])) : [];
}
