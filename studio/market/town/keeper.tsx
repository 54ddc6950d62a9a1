import type { JSX } from 'preact';
import { brandName, nameOf } from '../../inspector/subjects/market-names.js';
import { Button, NumberField, Select } from '../../ui/controls.js';
import { countIn, type GoodLook } from '../looks.js';
import { brandsOf, looksOf, type MarketProps } from '../lookups.js';
import { GoodIcon } from '../pictures.js';
import { playersProfit } from './books.js';

interface KeeperProps extends MarketProps {
  readonly shop: string;
}

/** One order fills this share of a shelf. */
const ORDER = 0.2;

function Shelf({
  session,
  shop,
  good: { id: good, name, shelf },
}: KeeperProps & { readonly good: GoodLook }): JSX.Element {
  const { sim: market } = session;
  const { stock, prices, costs, brands, supply } = market.shop(shop);
  const most = supply ? countIn(supply, good) : shelf;
  const count = Math.min(Math.ceil(shelf * ORDER), most - countIn(stock, good));
  const makes = brandsOf(market, good).map((value) => ({ value, name: brandName(market, value) }));
  return (
    <li class="stack shelf" aria-label={name}>
      <div class="row">
        <GoodIcon market={market} id={good} />
        <b class="clip">{name}</b>
        <span class="grow dim clip">
          {countIn(stock, good)} of {shelf} · costs {looksOf(market).money(countIn(costs, good))}
        </span>
      </div>
      {most < shelf && (
        <p class="bad">
          {market.world.goods[good].restocked
            ? `In short supply: the wholesaler fills your shelf only to ${most}.`
            : 'The wholesaler has none.'}
        </p>
      )}
      <div class="row fill">
        {makes.length > 0 && (
          <Select
            label={`Brand of ${name}`}
            options={makes}
            value={brands[good]}
            onChange={(brand) => session.command({ type: 'setBrand', shop, brand })}
          />
        )}
        <span class="dim">Price</span>
        <NumberField
          label={`Price of ${name}`}
          value={countIn(prices, good)}
          digits={2}
          onCommit={(price) => session.command({ type: 'setPrice', shop, good, price })}
        />
        <Button disabled={count <= 0} onClick={() => session.command({ type: 'order', shop, good, count })}>
          {count > 0 ? `Order ${count}` : most < shelf ? 'No more' : 'Full'}
        </Button>
      </div>
    </li>
  );
}

/** The user behind a counter, who sets prices and buys in stock. */
export function Keeper({ session, shop }: KeeperProps): JSX.Element {
  const { sim: market } = session;
  const details = market.shop(shop);
  const { keeper, prices, closedOn, cash } = details;
  const looks = looksOf(market);
  if (keeper !== 'player') {
    return (
      <div key="offer" class="stack">
        <p class="dim">
          Set the prices, keep the shelves full{market.world.haggling && ' and answer those who haggle'}. The rent falls
          due each night.
        </p>
        <Button
          primary
          disabled={closedOn !== null}
          onClick={() => session.command({ type: 'setKeeper', shop, keeper: 'player' })}
        >
          <span class="clip">Take over {nameOf(market, shop)}</span>
        </Button>
      </div>
    );
  }
  const profit = playersProfit(session, details);
  if (closedOn !== null) {
    return (
      <p class="bad" role="status">
        Your shop {cash < 0 ? 'went bankrupt' : 'closed'} on day {closedOn}, with a {profit < 0 ? 'loss' : 'profit'} of{' '}
        {looks.money(Math.abs(profit))}. Go back on the timeline to try again.
      </p>
    );
  }
  const handOver = (to: 'merchant' | 'fixed'): boolean => session.command({ type: 'setKeeper', shop, keeper: to });
  return (
    <>
      <p class="row">
        <span class="grow">Your profit so far</span>
        <b class={profit < 0 ? 'bad' : 'good'}>{looks.money(profit)}</b>
      </p>
      <ul class="stack">
        {looks.goods
          .filter(({ id }) => Object.hasOwn(prices, id))
          .map((good) => (
            <Shelf key={good.id} session={session} shop={shop} good={good} />
          ))}
      </ul>
      <div class="row">
        <span class="grow dim">Hand over to a</span>
        <Button onClick={() => handOver('merchant')}>merchant</Button>
        <Button onClick={() => handOver('fixed')}>fixed keeper</Button>
      </div>
    </>
  );
}
