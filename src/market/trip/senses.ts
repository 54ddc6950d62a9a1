// What a shopper's brain can ask.
import type { Behaviors } from '../../mind/index.js';
import { hasShopFor, needsAnotherTrade } from '../choice.js';
import { toCents } from '../money.js';
import type { Shopper } from '../shopper.js';
import { isShortOf, isShortOfAnything } from '../wants.js';
import type { MarketWorld } from '../world.js';
import { meetingPlaceOf } from './actions.js';

export function needsSomething(shopper: Shopper): boolean {
  return shopper.sim.trading && isShortOfAnything(shopper) && hasShopFor(shopper, 'prefer');
}

export function wantsCompany(shopper: Shopper): boolean {
  return meetingPlaceOf(shopper) !== null;
}

function queueIsFull({ trip: { target }, sim }: Shopper): boolean {
  if (!target || target.visit?.fruitless || !sim.isServing(target.shop)) return false;
  return target.shop.queue.length >= target.shop.pitch.stall.places.length;
}

/** Draws afresh each time that it is asked, unless the answer is certain. */
function feelsCurious(shopper: Shopper): boolean {
  if (needsAnotherTrade(shopper)) return true;
  let chance = shopper.personality.curiosity;
  const systems = shopper.sim.hooks.curiosity;
  for (let i = 0; i < systems.length; i++) chance = systems[i].curiosity(shopper, chance);
  return chance >= 1 || (chance > 0 && !shopper.random.chance(1 - chance));
}

export function sensesFor({ goods, personalities, calendar }: MarketWorld): Omit<Behaviors<Shopper>, 'actions'> {
  const oneOf = (noun: string, names: readonly string[]) => (name: unknown) =>
    names.includes(name as string) ? undefined : `must name a ${noun}: one of ${names.join(', ')}.`;
  const aGood = oneOf('good', Object.keys(goods).sort());
  const aNumber = (value: unknown): string | undefined => (typeof value === 'number' ? undefined : 'must be a number.');
  return {
    conditions: {
      needsSomething,
      wantsCompany,
      hasShopToSee: (shopper) => hasShopFor(shopper, 'look'),
      cameToBuy: ({ trip }) => trip.purpose === 'buy',
      feelsCurious,
      queueIsFull,
      planFellThrough: ({ trip }) => trip.thwarted,
      shortOf: { run: (shopper, good: string) => isShortOf(shopper, shopper.sim.good(good)), check: aGood },
      has: { run: ({ items, sim }, good: string) => items[sim.good(good).index].length > 0, check: aGood },
      cashAbove: { run: ({ cash }, amount: number) => cash > toCents(amount), check: aNumber },
      is: {
        run: ({ personality }, name: string) => personality.id === name,
        check: oneOf('personality', Object.keys(personalities).sort()),
      },
      todayIs: {
        run: ({ sim }, name: string) => sim.rules.timetable.weekday(sim.today) === name,
        check: oneOf('day of the week', calendar.week),
      },
    },
    questions: {
      personality: ({ personality }) => personality.id,
      weekday: ({ sim }) => sim.rules.timetable.weekday(sim.today),
    },
  };
}
