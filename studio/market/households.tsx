import type { Market, ShopperDetails } from 'denizen/market';
import type { JSX } from 'preact';
import { nameOf, shopsInOrder } from '../inspector/subjects/market-names.js';
import { useChanges } from '../run/signal.js';
import { Swatch } from '../ui/controls.js';
import { useVirtualList } from '../ui/virtual-list.js';
import { countIn } from './looks.js';
import { looksOf, type MarketProps, shopColor, shoppersByName } from './lookups.js';
import { Face, GoodIcon, ShopName } from './pictures.js';

const ROW_HEIGHT = 22;

function Relationships({
  market,
  shopper,
}: {
  readonly market: Market;
  readonly shopper: ShopperDetails;
}): JSX.Element {
  const known = shopsInOrder(market)
    .filter((shop) => Object.hasOwn(shopper.relationships, shop))
    .map((shop) => [shop, shopper.relationships[shop]] as const);
  return (
    <td class="feelings">
      {known.map(([shop, value]) => (
        <span key={shop} title={nameOf(market, shop)} class={value < 0 ? 'bad' : value === 0 ? 'dim' : ''}>
          <Swatch color={shopColor(market, shop)} />
          {String(Number(value.toFixed(1)) + 0).replace('-', '−')}
        </span>
      ))}
    </td>
  );
}

/** Each shopper's items, cash, needs, relationships and preferred shop. */
export function Households({ session }: MarketProps): JSX.Element {
  useChanges(session);
  const { sim: market } = session;
  const looks = looksOf(market);
  const { shown, above, below, onScroll } = useVirtualList(shoppersByName(market), ROW_HEIGHT);
  const shoppers = shown.map((id) => market.shopper(id));
  const needs = Object.entries(market.world.needs).filter(([id]) =>
    shoppers.some((shopper) => Object.hasOwn(shopper.needs, id)),
  );
  return (
    <div class="card households" onScroll={onScroll}>
      <table aria-label="Shoppers">
        <thead>
          <tr>
            <th class="words">Shopper</th>
            <th>Cash</th>
            {looks.goods.map(({ id }) => (
              <th key={id}>
                <GoodIcon market={market} id={id} />
              </th>
            ))}
            {needs.map(([id, { label }]) => (
              <th key={id} class="need">
                {label ?? id}
              </th>
            ))}
            <th class="words">Relationships</th>
            <th class="words">Prefers</th>
          </tr>
        </thead>
        <tbody>
          {above > 0 && <tr style={{ height: `${above}px` }} />}
          {shoppers.map((shopper) => (
            <tr key={shopper.id} class={shopper.id === session.selected ? 'selected' : ''}>
              <th class="words" scope="row">
                <button type="button" onClick={() => session.select(shopper.id)}>
                  <Face market={market} id={shopper.id} />
                  <span class="clip">{shopper.label}</span>
                </button>
              </th>
              <td>{looks.money(shopper.cash)}</td>
              {[
                ...looks.goods.map(({ id }) => countIn(shopper.stock, id)),
                ...needs.map(([id]) => countIn(shopper.needs, id)),
              ].map((count, i) => (
                <td key={i} class={count === 0 ? 'count bad' : 'count'}>
                  {count}
                </td>
              ))}
              <Relationships market={market} shopper={shopper} />
              <td class="words">
                {shopper.preferredShop === null ? '–' : <ShopName market={market} id={shopper.preferredShop} />}
              </td>
            </tr>
          ))}
          {below > 0 && <tr style={{ height: `${below}px` }} />}
        </tbody>
      </table>
    </div>
  );
}
