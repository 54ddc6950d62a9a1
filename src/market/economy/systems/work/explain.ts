// Why a business asks what it does, traced up the chain through those that supply it.

import type { Why } from '../../../../core/why.js';
import { formatNumber } from '../../../../core/why.js';
import { remark } from '../../../engine/why.js';
import { toUnits } from '../../../money.js';
import type { BusinessDetails } from '../../../views.js';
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

function inputsOf({ good, recipe }: StockRecord): Good[] {
  return recipe?.uses.map(([input]) => input) ?? [good];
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
  const inputs = chain.length >= LONGEST_CHAIN ? [] : inputsOf(record);
  const upstream = inputs.flatMap((input) =>
    work
      .suppliersOf(business, input)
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

export function businessDetails(work: Businesses, business: Business): BusinessDetails {
  const lines = Array.from(business.records.values(), (record) => ({
    good: record.good.id,
    recipe: record.recipe?.id ?? null,
    target: business.targetFor(record),
    shortOf: record.shortOf === 'nothing' ? null : record.shortOf,
    lacked: record.lacked?.id ?? null,
    suppliers: inputsOf(record).flatMap((input) =>
      work.suppliersOf(business, input).map(({ shop }) => ({ shop: shop.id, good: input.id })),
    ),
  }));
  return { staff: business.staff.map(({ id }) => id), positions: business.positions, lines };
}
