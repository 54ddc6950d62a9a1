// A run depends only on its world, its seed and its commands, however those were given and whenever it was saved.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createMarket } from '../index.js';
import { classic, edited, record, reopened, town } from '../market.fixture.js';
import { anyCommand, anyPlay, anyWorld, attempt } from '../worlds.fixture.js';

const numRuns = Number(process.env.MARKET_RUNS ?? 12);
const always = (more, law) =>
  fc.assert(fc.property(anyWorld, fc.nat(), anyPlay, more, law), { numRuns, endOnFailure: true });

/** A listener's command that proves illegal makes the call under way throw, once it has finished. */
function tolerating(work) {
  try {
    work();
  } catch (error) {
    if (error.code !== 'illegal-command' && error.code !== 'unknown-id') throw error;
  }
}

it('a run replays from its echoed commands alone, those of listeners too', () => {
  always(fc.array(anyCommand, { minLength: 8, maxLength: 12 }), (world, seed, play, answers) => {
    const market = createMarket(world, { seed });
    const echoes = record(market, 'command');
    let [heard, midway] = [0, undefined];
    market.on('*', ({ type }) => {
      if (type === 'command' || ++heard % 7 > 0 || heard / 7 > answers.length) return;
      attempt(market, answers[heard / 7 - 1]);
      midway = reopened(market);
    });
    for (const [seconds, command] of play) {
      tolerating(() => market.advance(seconds));
      attempt(market, command);
    }
    const replay = createMarket(world, { seed });
    for (const { time, command } of echoes) {
      replay.advance((time - replay.time) / 1000);
      replay.command(command);
    }
    replay.advance((market.time - replay.time) / 1000);
    expect(replay.save()).toEqual(market.save());
    if (midway) tolerating(() => midway.advanceDays(1));
  });
}, 600_000);

it("a save made by a listener holds that listener's waiting command", () => {
  const market = createMarket(town, { seed: 1 });
  let twin = market;
  const stop = market.on('sale', ({ shopper }) => {
    stop();
    market.command({ type: 'setCash', owner: shopper, cash: 1 });
    twin = reopened(market);
  });
  market.advanceDays(3);
  expect(twin.day).toBeLessThan(3);
  twin.advanceDays(3 - twin.day);
  expect(twin.save()).toEqual(market.save());
});

it('a save changes nothing while a travel function fails and recovers', () => {
  always(fc.array(fc.boolean(), { minLength: 16, maxLength: 16 }), (world, seed, play, floods) => {
    let isFlooded = true;
    const travel = (from, to) => (isFlooded && (from.x + to.y) % 3 > 0 ? Infinity : 2);
    const steady = createMarket(world, { seed, travel });
    let broken = createMarket(world, { seed, travel });
    for (const [i, [seconds, command]] of play.entries()) {
      isFlooded = floods[i];
      for (const market of [steady, broken]) {
        market.advance(seconds);
        attempt(market, command);
      }
      broken = reopened(broken, { travel });
    }
    expect(broken.save()).toEqual(steady.save());
  });
}, 600_000);

const PATCHES = [
  { homes: [[2, 22]] },
  { squares: [[15, 12]] },
  {
    shops: { left: null },
    routines: null,
    places: null,
    personalities: Object.fromEntries(Object.keys(town.personalities).map((id) => [id, { routine: null }])),
  },
  { shops: { center: { at: [12, 4] } } },
  { shopping: { queue: 3 } },
  { gossip: null, goals: null },
  { places: { mill: { at: [5, 19] } } },
  { calendar: { night: 3 } },
];

it('a save changes nothing after a patch in mid-day', () => {
  always(fc.constantFrom(...PATCHES), (world, seed, play, patch) => {
    let steady = createMarket(world, { seed });
    for (const [seconds, command] of play.slice(0, 4)) {
      steady.advance(seconds);
      attempt(steady, command);
    }
    steady = reopened(steady, { world: edited(world, patch) });
    let broken = reopened(steady);
    for (const [seconds, command] of play.slice(4)) {
      for (const market of [steady, broken]) {
        attempt(market, command);
        market.advance(seconds);
      }
      broken = reopened(broken);
    }
    expect(broken.save()).toEqual(steady.save());
  });
}, 600_000);

it('shoppers go out again when a way reopens', () => {
  let isFlooded = true;
  const market = createMarket(classic, { seed: 1, travel: () => (isFlooded ? Infinity : 3) });
  market.advanceDays(3);
  isFlooded = false;
  market.advanceDays(1);
  expect(market.summary().totals.sales).toBeGreaterThan(0);
});

it('those borrowed across dawn still shop that day', () => {
  const market = createMarket(town, { seed: 1 });
  for (const shopper of market.shopperIds()) market.command({ type: 'borrow', shopper });
  market.advance(1);
  for (const shopper of market.shopperIds()) market.command({ type: 'giveBack', shopper });
  market.advanceDays(1);
  expect(market.summary().totals.trips).toBeGreaterThan(0);
});
