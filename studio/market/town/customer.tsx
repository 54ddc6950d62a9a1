import type { MarketCommand } from 'denizen/market';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { brandName, isShopper } from '../../inspector/subjects/market-names.js';
import { Button, Select } from '../../ui/controls.js';
import { focusOf } from '../focus.js';
import { countIn } from '../looks.js';
import { isServing, looksOf, type MarketProps, optionsFor } from '../lookups.js';
import { Face, GoodIcon } from '../pictures.js';
import { joinAsPlayer, playerIn } from './player.js';

type Topic = Pick<Extract<MarketCommand, { type: 'startRumor' }>, 'shop' | 'good' | 'brand'>;

interface CustomerProps extends MarketProps {
  /** The user's own shopper. */
  readonly shopper: string;
  readonly shop: string;
}

const ABOUT_TO_OPEN = 'The shop opens as soon as you press Play.';
const REFUSALS = {
  closed: 'This shop has closed for good.',
  shut: 'The shop is shut just now.',
  foe: 'The keeper will not serve you.',
};

function Counter({ session, shopper, shop }: CustomerProps): JSX.Element {
  const { sim: market } = session;
  const looks = looksOf(market);
  const [{ refusal, asks, pays }, { stock, brands }, own] = [
    market.quote(shopper, shop),
    market.shop(shop),
    market.shopper(shopper).stock,
  ];
  const trade = (type: 'buy' | 'sell', good: string, prices: typeof asks, count: number): JSX.Element => (
    <Button
      disabled={refusal !== null || count === 0}
      title={`${type} ${looks.good(good).name}`}
      onClick={() => session.command({ type, shopper, shop, good, count: 1 })}
    >
      {looks.money(countIn(prices, good))}
    </Button>
  );
  return (
    <>
      <table class="counter" aria-label="Goods">
        <thead>
          <tr>
            <th>Good</th>
            <th>Left</th>
            <th>Buy</th>
            <th>Yours</th>
            <th>Sell</th>
          </tr>
        </thead>
        <tbody>
          {looks.goods
            .filter(({ id }) => Object.hasOwn(asks, id))
            .map(({ id, name }) => (
              <tr key={id} aria-label={name}>
                <th scope="row" class="clip">
                  <GoodIcon market={market} id={id} />{' '}
                  {Object.hasOwn(brands, id) ? brandName(market, brands[id]) : name}
                </th>
                <td>{countIn(stock, id)}</td>
                <td>{trade('buy', id, asks, countIn(stock, id))}</td>
                <td>{countIn(own, id)}</td>
                <td>{trade('sell', id, pays, countIn(own, id))}</td>
              </tr>
            ))}
        </tbody>
      </table>
      {refusal && (
        <p class="bad">
          {refusal === 'shut' && isServing(market, market.shop(shop)) ? ABOUT_TO_OPEN : REFUSALS[refusal]}
        </p>
      )}
    </>
  );
}

function Whisper({ session, shopper, shop }: CustomerProps): JSX.Element | null {
  const { sim: market, selected } = session;
  const [topicIndex, setTopicIndex] = useState(0);
  const [chosen, setChosen] = useState<string | undefined>(undefined);
  useLayoutEffect(
    () => setChosen((before) => (selected !== undefined && isShopper(market, selected) ? selected : before)),
    [selected],
  );
  const people = [...new Set([...focusOf(session).residents(market), chosen ?? ''])].filter(
    (id) => id !== shopper && isShopper(market, id),
  );
  const to = people.find((id) => id === chosen) ?? people.at(0);
  if (to === undefined) return null;
  const topics: { name: string; topic: Topic }[] = [
    { name: 'this shop', topic: { shop } },
    ...Object.keys(market.shop(shop).prices).map((good) => ({
      name: `its ${looksOf(market).good(good).name} price`,
      topic: { shop, good },
    })),
    ...Object.keys(market.world.brands?.makes ?? {}).map((brand) => ({
      name: `the brand ${brandName(market, brand)}`,
      topic: { brand },
    })),
  ];
  const { topic } = topics[topicIndex] ?? topics[0];
  const say = (value: number): boolean => session.command({ type: 'startRumor', shopper, to, ...topic, value });
  return (
    <section class="stack">
      <h3>Talk</h3>
      <div class="row fill">
        <Select
          label="Listener"
          options={optionsFor(market, people).sort((a, b) => a.name.localeCompare(b.name))}
          value={to}
          onChange={setChosen}
        />
        <Button onClick={() => session.command({ type: 'talk', shopper, to })}>Ask for news</Button>
      </div>
      <div class="row fill">
        <Select
          label="Topic"
          options={topics.map(({ name }, value) => ({ name, value }))}
          value={topicIndex}
          onChange={setTopicIndex}
        />
        <Button onClick={() => say(1)}>Praise</Button>
        <Button onClick={() => say(-1)}>Run down</Button>
      </div>
    </section>
  );
}

/** The user as a shopper, who buys, sells and talks. */
export function Customer({ session, shop }: Omit<CustomerProps, 'shopper'>): JSX.Element {
  const { sim: market } = session;
  const shopper = playerIn(market);
  useLayoutEffect(() => {
    focusOf(session).set({ visit: shopper === undefined ? undefined : { shopper, shop } });
    return () => focusOf(session).set({ visit: undefined });
  }, [shopper, shop]);
  if (shopper === undefined) {
    return (
      <div class="stack">
        <p class="dim">
          Walk in with a purse of your own: buy, sell{market.world.gossip && ', hear the news and start rumors'}.
        </p>
        <Button primary onClick={() => joinAsPlayer(session)}>
          Join as a customer
        </Button>
      </div>
    );
  }
  return (
    <>
      <section class="stack">
        <p class="row">
          <Face market={market} id={shopper} />
          <span class="grow">Your purse</span>
          <b>{looksOf(market).money(market.shopper(shopper).cash)}</b>
        </p>
        <Counter session={session} shopper={shopper} shop={shop} />
      </section>
      {market.world.gossip && <Whisper session={session} shopper={shopper} shop={shop} />}
    </>
  );
}
