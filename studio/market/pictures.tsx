// The scene's pictures, for use in panels.
import type { Market } from 'denizen/market';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { imageOf } from '../art/pen.js';
import { portrait } from '../art/people.js';
import { isShop, isShopper, nameOf } from '../inspector/subjects/market-names.js';
import { Swatch } from '../ui/controls.js';
import { complexionOf } from './looks.js';
import { keeperOf, looksOf, shopColor } from './lookups.js';

interface Subject {
  readonly market: Market;
  readonly id: string;
}

export function GoodIcon({ market, id }: Subject): JSX.Element {
  const { picture, name } = looksOf(market).good(id);
  return <img class="good-icon" src={imageOf(picture)} alt={name} title={name} />;
}

/** A shopper, or a shop's keeper. */
export function Face({ market, id }: Subject): JSX.Element | null {
  return useMemo(() => faceOf(market, id), [market.shopIds(), market.shopperIds(), id]);
}

function faceOf(market: Market, id: string): JSX.Element | null {
  if (!isShop(market, id) && !isShopper(market, id)) return null;
  const { id: who, personality } = isShop(market, id) ? keeperOf(market, id) : market.pose(id);
  const picture = portrait(looksOf(market).outfit(personality), complexionOf(who));
  return <img class="face" src={imageOf(picture)} alt="" title={personality} />;
}

export function ShopName({ market, id }: Subject): JSX.Element {
  return (
    <span class="shop-name">
      <Swatch color={shopColor(market, id)} />
      <span class="clip">{nameOf(market, id)}</span>
    </span>
  );
}
