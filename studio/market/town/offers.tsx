import type { MarketEvent } from 'denizen/market';
import type { JSX } from 'preact';
import { nameOf } from '../../inspector/subjects/market-names.js';
import { useChanges } from '../../run/signal.js';
import { Button } from '../../ui/controls.js';
import { looksOf, type MarketProps } from '../lookups.js';
import { Face } from '../pictures.js';

type Offer = Extract<MarketEvent, { type: 'offer' }>;

/** The earliest offer that has had no answer. */
export function openOffer(events: readonly MarketEvent[]): Offer | undefined {
  const byShop = new Map<string, Offer>();
  for (const event of events) {
    if (event.type === 'offer') byShop.set(event.shop, event);
    if (event.type === 'offerEnded') byShop.delete(event.shop);
  }
  return [...byShop.values()].at(0);
}

/** A shopper who haggles at the user's counter. It floats over the scene, since it cannot wait for a tab. */
export function Haggler({ session }: MarketProps): JSX.Element | null {
  useChanges(session);
  const { sim: market, timeline } = session;
  const offer = openOffer(timeline.recent);
  if (!offer || offer.until <= market.time) return null;
  const { shopper, shop, good, count, price, asking, time, until } = offer;
  const looks = looksOf(market);
  const halfway = Math.round(50 * (price + asking)) / 100;
  return (
    <section class="card offer stack" aria-label="Offer">
      <p class="row">
        <Face market={market} id={shopper} />
        <span>
          {nameOf(market, shopper)} offers <b>{looks.money(price)}</b> {count > 1 && 'each'} for {looks.good(good).name}
          {count > 1 && ` ×${count}`}. You ask {looks.money(asking)}.
        </span>
      </p>
      <i class="patience" style={{ '--share': `${(100 * (until - market.time)) / (until - time)}%` }} />
      <div class="row">
        <Button primary onClick={() => session.command({ type: 'answer', shop, answer: 'accept' })}>
          Accept
        </Button>
        <Button onClick={() => session.command({ type: 'answer', shop, answer: 'counter', price: halfway })}>
          Counter with {looks.money(halfway)}
        </Button>
        <Button onClick={() => session.command({ type: 'answer', shop, answer: 'refuse' })}>Refuse</Button>
      </div>
    </section>
  );
}
