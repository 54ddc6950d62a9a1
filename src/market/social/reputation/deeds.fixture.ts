import { createMarket } from '../../index.js';
import { classic, edited } from '../../market.fixture.js';

/**
 * The classic shops on an open plain, a moment after dawn. Everyone but `me` is borrowed, so nobody moves or sees
 * anything unless the test says so.
 */
export function hamlet(names, edits = {}) {
  const shoppers = Object.fromEntries(
    names.map((id) => [id, { personality: 'friendly', label: id[0].toUpperCase() + id.slice(1) }]),
  );
  const kinds = {
    theft: { opinion: -4, textAgainst: '{doer} stole from {victim}' },
    murder: { opinion: -30 },
    rescue: { opinion: 5 },
  };
  const world = edited(
    { ...classic, shoppers: { ...shoppers, me: { personality: 'friendly', player: true, label: 'You' } } },
    { society: {}, gossip: { smear: 0 }, speech: {}, deeds: { kinds } },
  );
  const market = createMarket(edited(world, edits), { seed: 1 });
  for (const shopper of names) market.command({ type: 'borrow', shopper });
  market.advance(0.001);
  return market;
}

export function deed(market, kind, witnesses, more = {}) {
  market.command({ type: 'deed', kind, by: 'me', witnesses, ...more });
}

export function tell(market, speaker, listener) {
  market.command({ type: 'talk', shopper: listener, to: speaker });
}
