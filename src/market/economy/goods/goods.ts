// A world's goods, compiled so that hot code finds them by index.

import { sortedEntries } from '../../../core/data.js';
import { Catalog } from '../../engine/data/catalog.js';
import { toCents } from '../../money.js';
import type { EconomyWorld } from '../settings.js';

/** A shopper sets out when it has fewer than `below`, and buys until it has `upTo`. */
export interface TopUp {
  readonly below: number;
  readonly upTo: number;
}

export interface Good {
  readonly kind: 'good';
  readonly id: string;
  readonly index: number;
  readonly label: string;
  /** What a need, a want or a shop may call it: its id, and its tags. */
  readonly names: readonly string[];
  /** In cents, as is `reserve`. */
  readonly price: number;
  readonly reserve: number;
  readonly lifetime: number;
  readonly shelf: number;
  readonly start: number;
  readonly restocked: boolean;
  readonly judged: boolean;
  /** Its own `want`. A shopper's wants are in its `preferences`. */
  readonly want: TopUp;
  /** The index of the good that keeps it, or -1. */
  readonly store: number;
  readonly unstored: TopUp;
}

export function compileGoods({ goods }: EconomyWorld): Catalog<Good> {
  const entries = sortedEntries(goods);
  const topUp = (amounts?: TopUp): TopUp => Object.freeze({ below: amounts?.below ?? 0, upTo: amounts?.upTo ?? 0 });
  return new Catalog(
    entries.map(([id, good], index) => ({
      kind: 'good',
      id,
      index,
      label: good.label ?? id,
      names: [...new Set([id, ...(good.tags ?? [])])],
      price: toCents(good.price),
      reserve: toCents(good.reserve),
      lifetime: good.lifetime,
      shelf: good.shelf,
      start: good.start,
      restocked: good.restocked,
      judged: good.judged,
      want: topUp(good.want),
      store: good.store ? entries.findIndex(([other]) => other === good.store?.in) : -1,
      unstored: topUp(good.store),
    })),
  );
}
