// Money that is not for goods or wages: loans from owners, profits, rent, and what people spend on services.

import { districtAt } from '../../../people/places/districts.js';
import type { Shopper } from '../../shoppers/shopper.js';
import type { Business } from './business.js';
import type { Businesses } from './businesses.js';

/** Since the start. Money is in cents. */
export interface WorkTotals {
  produced: number;
  wages: number;
  jobChanges: number;
}

/** The named people belong to the first district. */
function residentsNamed({ sim }: Businesses, { district }: Business, ids: readonly string[]): Shopper[] {
  return district === 0 ? ids.flatMap((id) => sim.shoppers.find(id) ?? []) : [];
}

/** A player who keeps the shop takes the place of its owners, unless they are players too. */
function ownersOf(work: Businesses, business: Business): Shopper[] {
  const owners = residentsNamed(work, business, business.spec.owners);
  return business.shop.keeper === 'player' ? owners.filter(({ player }) => player) : owners;
}

/** Owners make up what a business lacks for tonight's bill, each from at most half of its own cash. */
export function coverShortfall(work: Businesses, business: Business, bill: number): void {
  const { shop } = business;
  for (const owner of ownersOf(work, business)) {
    work.pay(owner, shop, Math.min(bill + shop.rent - shop.cash, Math.floor(owner.cash / 2)), 'investment');
  }
}

export function payProfits(work: Businesses, business: Business): void {
  const { shop, staff, reserve } = business;
  const { payout } = work.settings;
  const owners = ownersOf(work, business);
  const takers = owners.length > 0 || shop.keeper === 'player' ? owners : staff;
  const surplus = shop.cash - reserve;
  for (const taker of takers) work.pay(shop, taker, Math.floor((payout * surplus) / takers.length), 'profit');
}

/** The rent has just been counted as leaving the market. A landlord keeps it in, and a later district's copy is its own. */
export function passRentOn(work: Businesses, business: Business): void {
  const { sim } = work;
  const { shop, spec } = business;
  const [landlord] = residentsNamed(work, business, spec.landlord === undefined ? [] : [spec.landlord]);
  if (!landlord && (spec.landlord === undefined || business.district === 0)) return;
  shop.cash += shop.rent;
  sim.totals.moneyOut -= shop.rent;
  if (landlord) work.pay(shop, landlord, shop.rent, 'rent');
}

/** Everyone spends a share of its cash with the providers in its own district, so the rich pay the most. */
export function payForServices(work: Businesses): void {
  const { sim, settings } = work;
  const providers = new Map<number, Business[]>();
  for (const business of work.all) {
    if (business.isOpen && business.spec.services > 0)
      providers.set(business.district, [...(providers.get(business.district) ?? []), business]);
  }
  for (const shopper of sim.shoppers.all) {
    const near = shopper.player ? undefined : providers.get(districtAt(sim.rules.districts, shopper.home));
    if (!near) continue;
    const each = (settings.services * shopper.cash) / near.reduce((sum, { spec }) => sum + spec.services, 0);
    for (const { shop, spec } of near) work.pay(shopper, shop, Math.floor(each * spec.services), 'services');
  }
}
