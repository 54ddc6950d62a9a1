import { createMarket } from './index.js';
import { classicWith, edited, mean, record, seeds, town } from './market.fixture.js';

export const fixedShops = { left: { keeper: 'fixed' }, center: { keeper: 'fixed' }, right: { keeper: 'fixed' } };

/** Runs a smaller town once for each of several seeds, and gives the mean of what `measure` makes of each run. */
export function meanOver(edits, measure, { days = 21, runs = 6, types = [] } = {}) {
  const world = createMarket(edited(edited(town, { population: { size: 30 }, money: { rent: 0 } }), edits)).world;
  return mean(
    seeds(runs).map((seed) => {
      const market = createMarket(world, { seed });
      const events = types.length > 0 ? record(market, ...types) : [];
      market.advanceDays(days);
      return measure(market, events);
    }),
  );
}

/** The classic square at dawn with a player, `me`, and some shoppers who have no errands. */
export function withPlayer(names, edits) {
  const stayer = { personality: 'saver', items: { food: 0 } };
  const shoppers = {
    me: { personality: 'saver', player: true },
    ...Object.fromEntries(names.map((id) => [id, stayer])),
  };
  const market = classicWith(shoppers, edits);
  for (const shopper of names) market.command({ type: 'borrow', shopper });
  market.advance(0.001);
  return market;
}
