import type { StateDefinition } from '../../../mind/index.js';

const orElse = (state: string): StateDefinition['transitions'] => [{ on: 'failure', to: state }];

/** The states of a shopping trip. It begins at `browse`, and leaves from `errands`. */
export const SHOPPING_STATES: Readonly<Record<string, StateDefinition>> = {
  browse: { do: 'goToUnseenShop', transitions: orElse('plan'), next: 'queue' },
  queue: {
    do: 'waitInQueue',
    transitions: [
      { on: 'success', when: 'cameToBuy', to: 'buy' },
      { on: 'success', to: 'look' },
      { on: 'failure', when: 'queueIsFull', to: 'waitNearby' },
    ],
    next: 'regroup',
  },
  waitNearby: { do: 'waitNearby', next: 'queue' },
  look: { do: 'look', transitions: orElse('regroup'), next: 'compare' },
  compare: {
    do: {
      name: 'Any shop left to see?',
      if: 'hasShopToSee',
      do: { name: 'See another?', if: 'feelsCurious', do: { goto: 'browse' }, else: { goto: 'plan' } },
      else: { goto: 'plan' },
    },
  },
  plan: { do: 'planPurchases', next: 'errands' },
  errands: {
    do: 'goToPlannedShop',
    transitions: [
      { on: 'success', to: 'queue' },
      { on: 'failure', when: 'planFellThrough', to: 'plan' },
      { on: 'failure', when: 'wantsCompany', to: 'meet' },
    ],
    next: 'goHome',
  },
  buy: { do: 'buy', transitions: [{ on: 'done', when: 'planFellThrough', to: 'plan' }], next: 'errands' },
  regroup: { do: { name: 'Came to buy?', if: 'cameToBuy', do: { goto: 'plan' }, else: { goto: 'browse' } } },
};

/**
 * Changes for a world with routines, where free time may end at any moment. A shopper who needs several kinds of shop
 * buys at each as it goes, and does not see them all first.
 */
export const HURRIED_STATES: Readonly<Record<string, StateDefinition>> = {
  compare: { ...SHOPPING_STATES.compare, transitions: [{ when: 'needsAnotherTrade', to: 'plan' }] },
  errands: {
    ...SHOPPING_STATES.errands,
    transitions: [
      { on: 'failure', when: { all: [{ not: 'planFellThrough' }, 'needsAnotherTrade'] }, to: 'browse' },
      ...(SHOPPING_STATES.errands.transitions ?? []),
    ],
  },
};
