import { describe, expect, it } from 'vitest';
import { createMarket, restoreMarket } from './index.js';
import { classic, edited, record, refusal, reopened, sum } from './market.fixture.js';

const world = edited(classic, { shops: { center: { keeper: 'player' } } });

/** A game with its own clock, bodies, bakery and save. It walks each body a cell a tick, along one axis at a time. */
function playGame(saved?) {
  const game = saved ? JSON.parse(saved).game : { tick: 0, baked: 0, shelf: [], receipts: [], bodies: {} };
  const options = { travel: 'host' } as const;
  const market = saved
    ? restoreMarket(JSON.parse(saved).market, options)
    : createMarket(world, { seed: 3, ...options });
  market.on('walk', ({ shopper, at }) => {
    game.bodies[shopper] = { at: game.bodies[shopper]?.at ?? market.shopper(shopper).home, to: at };
  });
  market.on('dawn', () => {
    const loaves = [1, 2, 3, 4, 5, 6].map(() => `loaf-${++game.baked}`);
    game.shelf.push(...loaves);
    market.command({
      type: 'putItems',
      owner: 'center',
      good: 'food',
      items: loaves.map((id) => ({ id, quality: 90 })),
    });
  });
  market.on('sale', ({ shop, item, price, shopper }) => {
    if (shop !== 'center') return;
    game.shelf.splice(game.shelf.indexOf(item.id), 1);
    game.receipts.push({ id: item.id, price, isThere: game.bodies[shopper].to === null });
  });
  const step = () => {
    game.tick++;
    for (const [shopper, body] of Object.entries(game.bodies)) {
      if (!body.to) continue;
      const [dx, dy] = [Math.sign(body.to.x - body.at.x), Math.sign(body.to.y - body.at.y)];
      body.at = { x: body.at.x + dx, y: body.at.y + (dx ? 0 : dy) };
      if (dx || dy) continue;
      body.to = null;
      market.command({ type: 'arrive', shopper });
    }
    market.advance(0.25);
  };
  return { game, market, step, save: () => JSON.stringify({ game, market: market.save() }) };
}

describe('a host with its own bodies, inventory, clock and save', () => {
  it('sells its own items to shoppers that it walks about itself', () => {
    const { game, market, step } = playGame();
    while (market.day < 8) step();
    expect(game.receipts.length).toBeGreaterThan(15);
    expect(game.receipts.every(({ isThere }) => isThere)).toBe(true);
    expect(market.items('center').map(({ id }) => id)).toEqual(game.shelf);
    expect(game.shelf.length + game.receipts.length).toBe(game.baked);
    expect(market.shop('center').cash).toBe(2000 - 8 * 35 + sum(game.receipts.map(({ price }) => price)));
  });

  it('comes to the same end when it quits and loads along the way', () => {
    const straight = playGame();
    let broken = playGame();
    while (straight.market.day < 4) {
      straight.step();
      broken.step();
      if (broken.game.tick % 37 === 0) broken = playGame(broken.save());
    }
    expect(broken.save()).toBe(straight.save());
  });

  it('can skip days without reporting a single arrival', () => {
    const market = createMarket(classic, { seed: 1, travel: 'host' });
    market.advanceDays(10);
    expect(market.summary().totals.sales).toBeGreaterThan(100);
  });

  it('can hand its walkers back to the map', () => {
    const market = createMarket(classic, { seed: 1, travel: 'host' });
    market.advanceDays(2);
    market.advance(15);
    expect(market.poses().length).toBeGreaterThan(0);
    const restored = reopened(market);
    restored.advance(600);
    expect(restored.day).toBeGreaterThan(2);
  });
});

describe("a host's travel function", () => {
  it('sets the time of every walk', () => {
    const market = createMarket(classic, { seed: 1, travel: (from, to) => Math.abs(from.x - to.x) + 0.5 });
    const walks = record(market, 'walk');
    market.advanceDays(3);
    const { shopper, at, seconds } = walks[0];
    expect(seconds).toBe(Math.abs(market.shopper(shopper).home.x - at.x) + 0.5);
  });

  it('keeps shoppers from a shop that there is no way to', () => {
    const { x } = createMarket(classic).shop('left').stall.at;
    const market = createMarket(classic, { seed: 1, travel: (_, to) => (to.x === x ? Infinity : 1) });
    market.advanceDays(10);
    expect(market.summary().shops.map(({ sales }) => sales > 0)).toEqual([true, false, true]);
  });

  it('is told off for an answer that is no time', () => {
    const market = createMarket(classic, { seed: 1, travel: () => Number.NaN });
    expect(() => market.advanceDays(3)).toThrow(refusal('behavior-failed', 'NaN'));
  });
});
