// Random worlds, and random things for a host to do to them.
import fc from 'fast-check';
import { classic, edited, town } from './market.fixture.js';

const SYSTEMS = [
  'thrift',
  'fading',
  'brands',
  'society',
  'gossip',
  'goals',
  'attitudes',
  'haggling',
  'newcomers',
  'speech',
];

const money = fc.oneof(
  fc.constant(0),
  fc.integer({ min: 0, max: 300_000 }).map((cents) => cents / 100),
);
const shop = fc.record({
  keeper: fc.constantFrom('fixed', 'merchant', 'player'),
  open: fc.integer({ min: 0, max: 4 }).map(Boolean),
  margin: fc.integer({ min: -300, max: 1500 }).map((tenths) => tenths / 10),
  cash: money,
});

const LIVES = {
  places: {
    mill: { at: [3, 19], capacity: 3 },
    inn: { at: [15, 11], social: true, hours: [11, 3] },
    hall: { at: [27, 19], indoors: true },
  },
  routines: {
    early: [
      { from: 5, at: 'mill', doing: 'work' },
      { from: 10 },
      { from: 16, at: 'left' },
      { from: 18, at: 'inn', when: { cashAbove: 100 } },
    ],
    late: [
      { from: 9 },
      { from: 15, at: 'hall', days: ['Monday', 'Tuesday'] },
      { from: 19, until: 9, at: 'inn' },
      { from: 23, until: 2 },
    ],
  },
  personalities: {
    blab: { routine: 'early' },
    rude: { routine: 'early' },
    saver: { routine: 'late' },
    lonely: { routine: 'late' },
    sociable: { routine: 'late' },
  },
  shops: { right: { hours: [14, 3] } },
  calendar: { night: 25 },
};

export const anyWorld = fc
  .record({
    off: fc.oneof(fc.constant([]), fc.constant(SYSTEMS), fc.subarray(SYSTEMS)),
    clock: fc.boolean(),
    lives: fc.boolean(),
    shops: fc.record({ left: shop, center: shop, right: shop }),
    population: fc.record({
      size: fc.integer({ min: 2, max: 16 }),
      cash: money.map((most) => [0, most]),
      district: fc.constantFrom(null, null, 6),
    }),
    shopping: fc.record({
      queue: fc.constantFrom(1, 2, 10),
      turn: fc.constantFrom(0.001, 1, 6),
      knownShops: fc.integer({ min: 1, max: 4 }),
    }),
    money: fc.record({ rent: fc.constantFrom(0, 35.01, 900), upkeep: fc.constantFrom(0, 0.033) }),
    penniless: fc.integer({ min: 0, max: 4 }).map((n) => n === 0),
  })
  .map(({ off, clock, lives, penniless, ...edits }) =>
    edited(edited(edited(town, edits), clock && lives ? LIVES : {}), {
      newcomers: { after: 1 },
      society: { company: 0.5, personalities: null },
      gossip: { smear: 0.5 },
      merchants: { brandEvery: 3 },
      calendar: clock ? { day: 60 } : { ...classic.calendar, clock: null },
      ...(penniless && { population: { cash: [0, 0], income: [0, 0] } }),
      ...Object.fromEntries(off.map((name) => [name, null])),
    }),
  );

const good = fc.constantFrom('food', 'detergent', 'washer', 'fridge');
const small = fc.integer({ min: 1, max: 3 });
const pick = fc.nat();
const of = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields });

/** Shoppers and shops are given as numbers, which `resolve` turns into ids. Many of these are illegal when tried. */
export const anyCommand = fc.oneof(
  of('addShopper', {
    id: fc.constantFrom('me', 'constructor'),
    personality: fc.constant('blab'),
    player: fc.boolean(),
  }),
  of('addShop', {
    id: fc.constantFrom('annex', '__proto__'),
    personality: fc.constant('rude'),
    keeper: fc.constantFrom('fixed', 'merchant'),
    at: fc.constant([town.shops.left.at[0] + 2, town.shops.left.at[1]]),
  }),
  of('removeShopper', { shopper: pick }),
  of('removeShop', { shop: pick }),
  of('setOpen', { shop: pick, open: fc.boolean() }),
  of('setKeeper', { shop: pick, keeper: fc.constantFrom('fixed', 'merchant', 'player') }),
  of('setPrice', { shop: pick, good, price: money }),
  of('order', { shop: pick, good, count: small }),
  of('endDay'),
  of('sendTo', { place: fc.constantFrom('home', 'inn', 'hall') }),
  of('release'),
  of('setRoutine', { shopper: pick, routine: fc.constantFrom('early', 'late', null) }),
  of('borrow', { shopper: pick }),
  of('giveBack', { shopper: pick }),
  of('buy', { shopper: pick, shop: pick, good }),
  of('sell', { shopper: pick, shop: pick, good }),
  of('startRumor', { shopper: pick, to: pick, shop: pick, value: fc.constantFrom(-1, 0.5) }),
  of('talk', { shopper: pick, to: pick }),
  of('answer', { shop: pick, answer: fc.constantFrom('accept', 'refuse') }),
  of('shortage', { good, days: small }),
  of('festival', { days: small }),
);

const PUPPETRY = ['giveBack', 'buy', 'sell', 'startRumor', 'talk'];

function resolve(market, command) {
  const among = (ids, number) => ids[number % ids.length] ?? 'nobody';
  const shoppers = market.shopperIds();
  const apt = PUPPETRY.includes(command.type)
    ? shoppers.filter((id) => market.shopper(id).activity === 'away')
    : market.poses().map(({ id }) => id);
  return {
    ...command,
    ...('shopper' in command && { shopper: among(apt.length > 0 ? apt : shoppers, command.shopper) }),
    ...('to' in command && { to: among(shoppers, command.to) }),
    ...('shop' in command && { shop: among(market.shopIds(), command.shop) }),
  };
}

export function attempt(market, command) {
  try {
    market.command(resolve(market, command));
  } catch (error) {
    if (error.code !== 'illegal-command' && error.code !== 'unknown-id') throw error;
  }
}

/** Seconds to let pass, each followed by a command. */
export const anyPlay = fc.array(
  fc.tuple(
    fc.integer({ min: 0, max: 70_000 }).map((ms) => ms / 1000),
    anyCommand,
  ),
  {
    minLength: 10,
    maxLength: 16,
  },
);
