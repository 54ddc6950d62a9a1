import { town } from 'denizen/worlds';
import { expect, it } from 'vitest';
import { createMarket, restoreMarket } from '../market/index.js';
import { createGrid } from '../nav/index.js';
import { gap } from './crowd.fixture.js';
import { connectMarket, createCrowd, restoreCrowd } from './index.js';

function walkedTown(travel = 'host') {
  const market = createMarket(town, { seed: 3, travel });
  const { width, height, terrainAt } = market.layout();
  const walls = new Set([
    'wall',
    ...Object.values(market.world.map.legend).flatMap(({ name, wall }) => (wall ? name : [])),
  ]);
  const isWall = (x, y) => walls.has(terrainAt(x, y));
  const grid = createGrid({ width, height, moves: 'eight', cost: (x, y) => (isWall(x, y) ? 'wall' : 1) });
  const crowd = createCrowd(grid, { seed: 3 });
  connectMarket(crowd, market, () => ({ speed: 4 }));
  return { market, crowd, grid };
}

it("walks a market's shoppers to the shops and home again", () => {
  const { market, crowd } = walkedTown();
  const gaps = [];
  market.on('sale', ({ shopper, shop }) => gaps.push(gap(crowd.pose(shopper), market.shop(shop).stall.places[0])));
  while (!gaps.length || market.clock().phase !== 'night') crowd.advance(0.5);
  crowd.advance(0.2);
  expect(gaps.length).toBeGreaterThan(10);
  expect(gaps.filter((each) => each < 1).length / gaps.length).toBeGreaterThan(0.9);
  expect(crowd.ids()).toEqual([]);
});

it('goes on exactly when both are restored and connected again', () => {
  const { market, crowd, grid } = walkedTown();
  while (crowd.ids().length < 6) crowd.advance(0.71);
  const [marketTwin, twin] = [restoreMarket(market.save(), { travel: 'host' }), restoreCrowd(grid, crowd.save())];
  connectMarket(twin, marketTwin, () => ({ speed: 4 }));
  for (const each of [crowd, twin]) each.advance(15);
  expect([twin.save(), marketTwin.save()]).toEqual([crowd.save(), market.save()]);
});

it("leaves a borrowed shopper's body to the game, and takes away a removed one's", () => {
  const { market, crowd } = walkedTown();
  while (crowd.ids().length < 2) crowd.advance(0.1);
  const [borrowed, removed] = crowd.ids();
  market.command({ type: 'borrow', shopper: borrowed });
  market.command({ type: 'removeShopper', shopper: removed });
  crowd.wander(borrowed);
  crowd.advance(2);
  expect([crowd.body(borrowed).order, crowd.has(removed)]).toEqual(['wander', false]);
});

it('refuses a market that walks its own shoppers', () => {
  expect(() => walkedTown('map').crowd.advance(60)).toThrow(/travel: 'host'/);
});
