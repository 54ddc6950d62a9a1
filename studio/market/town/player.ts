import type { Market } from 'denizen/market';
import { isShopper } from '../../inspector/subjects/market-names.js';
import type { MarketSession } from '../lookups.js';

const NEWCOMER = 'the-player';

/** The world's own player if it has one, or the one who joined from the studio. */
export function playerIn(market: Market): string | undefined {
  const named = Object.entries(market.world.shoppers).flatMap(([id, { player }]) => (player ? id : []));
  return [...named, NEWCOMER].find((id) => isShopper(market, id));
}

/** Brings the user into the market, unless they are there already. */
export function joinAsPlayer(session: MarketSession): string | undefined {
  if (playerIn(session.sim) === undefined) {
    const personality = Object.keys(session.sim.world.personalities).sort().at(-1) ?? '';
    session.command({ type: 'addShopper', id: NEWCOMER, label: 'Player', personality, player: true });
  }
  return playerIn(session.sim);
}
