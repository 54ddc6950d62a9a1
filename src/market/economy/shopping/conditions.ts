// What a shopper's brain can ask.

import type { Behaviors } from '../../../mind/index.js';
import { toCents } from '../../money.js';
import { oneOf } from '../../people/brain/conditions.js';
import type { EconomyWorld } from '../settings.js';
import { hasShopFor, needsAnotherTrade } from '../shoppers/shop-choice.js';
import type { Shopper } from '../shoppers/shopper.js';
import { isShortOf, isShortOfAnything } from '../shoppers/wants.js';
import { shouldBuyNow } from './counter.js';

export function needsSomething(shopper: Shopper): boolean {
  const { sim, shops } = shopper;
  for (let i = 0; i < shops.length; i++) if (sim.opensToday(shops[i])) return isShortOfAnything(shopper);
  return false;
}

function isShortOfNamed(shopper: Shopper, name: string): boolean {
  return shopper.preferences.wants.some(
    (want) => want.goods.some(({ names }) => names.includes(name)) && isShortOf(shopper, want),
  );
}

function queueIsFull({ trip, sim }: Shopper): boolean {
  const { target } = trip;
  if (!target || trip.visitAt(target)?.fruitless || !sim.isServing(target)) return false;
  return target.queue.length >= target.layout.room;
}

/** Draws afresh each time that it is asked, unless the answer is certain. */
function feelsCurious(shopper: Shopper): boolean {
  if (shouldBuyNow(shopper)) return false;
  if (needsAnotherTrade(shopper)) return true;
  const { sim, personality } = shopper;
  const chance = sim.curiosity.apply(sim.rules.curiosity[personality.index], shopper);
  return chance >= 1 || (chance > 0 && !shopper.random.chance(1 - chance));
}

export function shoppingConditions({ goods }: EconomyWorld): Behaviors<Shopper>['conditions'] {
  const aGood = oneOf(
    'good',
    [...new Set(Object.entries(goods).flatMap(([id, { tags = [] }]) => [id, ...tags]))].sort(),
  );
  const aNumber = (value: unknown): string | undefined => (typeof value === 'number' ? undefined : 'must be a number.');
  return {
    needsSomething,
    hasShopToSee: (shopper) => hasShopFor(shopper, 'look'),
    cameToBuy: ({ trip }) => trip.purpose === 'buy',
    feelsCurious,
    queueIsFull,
    planFellThrough: ({ trip }) => trip.thwarted,
    shortOf: { run: isShortOfNamed, check: aGood },
    has: {
      run: (shopper, name: string) => shopper.sim.goodsNamed(name).some(({ index }) => shopper.countOf(index) > 0),
      check: aGood,
    },
    cashAbove: { run: ({ cash }, amount: number) => cash > toCents(amount), check: aNumber },
  };
}
