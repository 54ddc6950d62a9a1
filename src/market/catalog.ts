// A world's goods and personalities, compiled so that hot code finds them by index.
import { getOwn, sortedEntries } from '../core/data.js';
import { toCents } from './money.js';
import type { MarketWorld } from './world.js';

/** A shopper sets out when it has fewer than `below`, and buys until it has `upTo`. */
export interface TopUp {
  readonly below: number;
  readonly upTo: number;
}

export interface Good {
  readonly id: string;
  readonly index: number;
  readonly label: string;
  /** In cents, as is `reserve`. */
  readonly price: number;
  readonly reserve: number;
  readonly lifetime: number;
  readonly shelf: number;
  readonly start: number;
  readonly restocked: boolean;
  readonly judged: boolean;
  readonly ifAffordable: boolean;
  readonly want: TopUp;
  /** The index of the good that keeps it, or -1. */
  readonly store: number;
  readonly unstored: TopUp;
}

export interface Personality {
  readonly id: string;
  readonly index: number;
  readonly prefers: string | undefined;
  readonly bonus: number;
  /** By the other personality's index. */
  readonly affinity: readonly number[];
  readonly curiosity: number;
  readonly goesOut: readonly [number, number] | undefined;
}

/** Things in id order, which can also be found by id. */
export class Catalog<Entry extends { readonly id: string }> {
  readonly all: readonly Entry[];
  private readonly byId: Map<string, Entry>;

  constructor(all: readonly Entry[]) {
    this.all = all;
    this.byId = new Map(all.map((entry) => [entry.id, entry]));
  }

  get ids(): string[] {
    return [...this.byId.keys()];
  }

  find(id: string): Entry | undefined {
    return this.byId.get(id);
  }

  /** For an id that the world's check has vouched for. */
  get(id: string): Entry {
    return this.byId.get(id) as Entry;
  }

  /** The named ones in that order, and then the rest. */
  ordered(first: readonly string[]): Entry[] {
    return [...new Set([...first.map((id) => this.get(id)), ...this.all])];
  }

  /** A table from each id to a number. Entries for which `value` gives undefined are left out. */
  tabulate<Value>(value: (entry: Entry) => Value | undefined): Record<string, Value> {
    const rows = this.all.map((entry) => [entry.id, value(entry)] as const);
    return Object.fromEntries(rows.filter((row): row is [string, Value] => row[1] !== undefined));
  }
}

/** A system's settings for each personality, by index: the usual ones, with that personality's own laid over them. */
export function byPersonality<Settings extends object>(
  personalities: Catalog<Personality>,
  usual: Settings,
  own: Readonly<Record<string, Partial<NoInfer<Settings>>>>,
): Settings[] {
  return personalities.all.map(({ id }) => ({ ...usual, ...getOwn(own, id) }));
}

export function compileGoods({ goods }: MarketWorld): Catalog<Good> {
  const entries = sortedEntries(goods);
  const topUp = (amounts?: TopUp): TopUp => ({ below: amounts?.below ?? 0, upTo: amounts?.upTo ?? 0 });
  return new Catalog(
    entries.map(([id, good], index) => ({
      id,
      index,
      label: good.label ?? id,
      price: toCents(good.price),
      reserve: toCents(good.reserve),
      lifetime: good.lifetime,
      shelf: good.shelf,
      start: good.start,
      restocked: good.restocked,
      judged: good.judged,
      ifAffordable: good.want?.ifAffordable ?? false,
      want: topUp(good.want),
      store: entries.findIndex(([other]) => other === good.store?.in),
      unstored: topUp(good.store),
    })),
  );
}

export function compilePersonalities({ personalities, shopping }: MarketWorld): Catalog<Personality> {
  const entries = sortedEntries(personalities);
  return new Catalog(
    entries.map(([id, { prefers, bonus, affinity, curiosity, goesOut }], index) => ({
      id,
      index,
      prefers,
      bonus,
      affinity: entries.map(([other]) => getOwn(affinity, other) ?? shopping.affinity),
      curiosity: curiosity ?? shopping.curiosity,
      goesOut,
    })),
  );
}
