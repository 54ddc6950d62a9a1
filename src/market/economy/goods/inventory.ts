// The items that shoppers have. Most questions are only of how many, and most nights nothing wears out, so counts and
// dates lie in one table, and an item is not read until it is used or is due to expire.

import { pad, withRoom } from '../../engine/data/component-table.js';
import { FOREVER } from '../fields.js';
import type { Item } from './item.js';
import type { Stock } from './stock.js';

/** What a shelf and a shopper's holding have in common. */
export type ItemQueue = Readonly<Pick<Stock<Item>, 'length' | 'push' | 'takeOldest' | 'take' | 'toArray'>>;

/** A holding's numbers: its length, the nights that it has passed, and the last night that all its items will survive. */
const LENGTH = 0;
const NIGHTS = 1;
const SAFE_UNTIL = 2;
const NUMBERS = 3;
const NEVER_EXPIRES = 0x7fffffff;

/**
 * A holding is one shopper's items of one good, oldest first, and is known by its number. An item's `age` is brought up
 * to date whenever it is handed out.
 */
export class Inventories {
  private numbers = new Int32Array(0);
  /** By holding: its oldest item, and its newest. */
  private readonly ends: (Item | null)[] = [];
  declare private readonly goods: number;

  constructor(goods: number, headcount: number) {
    this.goods = goods;
    this.resetRow(headcount);
  }

  /** Gives a slot empty holdings, one for each good in turn, and returns the first. */
  resetRow(slot: number): number {
    const first = slot * this.goods;
    const end = first + this.goods;
    this.numbers = withRoom(this.numbers, NUMBERS * end);
    pad(this.ends, 2 * end, null);
    for (let holding = first; holding < end; holding++) this.empty(holding);
    return first;
  }

  count(holding: number): number {
    return this.numbers[NUMBERS * holding + LENGTH];
  }

  oldest(holding: number): Item | null {
    const item = this.ends[2 * holding];
    return item === null ? null : this.aged(holding, item);
  }

  push(holding: number, item: Item): void {
    const { ends, numbers } = this;
    const newest = ends[2 * holding + 1];
    if (newest === null) ends[2 * holding] = item;
    else newest.next = item;
    ends[2 * holding + 1] = item;
    numbers[NUMBERS * holding + LENGTH]++;
    item.next = null;
    item.agedOn = numbers[NUMBERS * holding + NIGHTS];
    this.watch(holding, item);
  }

  /** There must be one. */
  takeOldest(holding: number): Item {
    const item = this.ends[2 * holding] as Item;
    this.ends[2 * holding] = item.next;
    if (--this.numbers[NUMBERS * holding + LENGTH] === 0) this.empty(holding);
    return this.aged(holding, item);
  }

  /** The item must be in the holding. */
  take(holding: number, item: Item): Item {
    let before = this.ends[2 * holding] as Item;
    if (before === item) return this.takeOldest(holding);
    while (before.next !== item) before = before.next as Item;
    before.next = item.next;
    if (item.next === null) this.ends[2 * holding + 1] = before;
    this.numbers[NUMBERS * holding + LENGTH]--;
    return this.aged(holding, item);
  }

  /** The oldest so many, or all, as a new array. */
  toArray(holding: number, most = Infinity): Item[] {
    const items: Item[] = [];
    for (let item = this.ends[2 * holding]; item !== null && items.length < most; item = item.next)
      items.push(this.aged(holding, item));
    return items;
  }

  /** For commands, which treat shelves and holdings alike. */
  asQueue(holding: number): ItemQueue {
    const count = (): number => this.count(holding);
    return {
      get length(): number {
        return count();
      },
      push: (item) => this.push(holding, item),
      takeOldest: () => this.takeOldest(holding),
      take: (item) => this.take(holding, item),
      toArray: (most) => this.toArray(holding, most),
    };
  }

  /** Takes days off the lifetime of the oldest, if there is one and it can wear out. */
  wearOldest(holding: number, days: number): void {
    const item = this.oldest(holding);
    if (item === null || item.lifetime === FOREVER) return;
    item.lifetime = Math.max(0, item.lifetime - days);
    this.watch(holding, item);
  }

  /** Makes the items a day older, and takes out those that expire. Returns the oldest, whose `next` leads to the others. */
  passNight(holding: number): Item | null {
    const at = NUMBERS * holding;
    return ++this.numbers[at + NIGHTS] > this.numbers[at + SAFE_UNTIL] ? this.takeExpired(holding) : null;
  }

  private takeExpired(holding: number): Item | null {
    let expired: Item | null = null;
    let item = this.ends[2 * holding];
    this.empty(holding);
    for (let last: Item | null = null; item !== null; ) {
      const { next } = item;
      if (this.aged(holding, item).age <= item.lifetime) this.push(holding, item);
      else {
        item.next = null;
        if (last === null) expired = item;
        else last.next = item;
        last = item;
      }
      item = next;
    }
    return expired;
  }

  private empty(holding: number): void {
    this.numbers[NUMBERS * holding + LENGTH] = 0;
    this.numbers[NUMBERS * holding + SAFE_UNTIL] = NEVER_EXPIRES;
    this.ends[2 * holding] = null;
    this.ends[2 * holding + 1] = null;
  }

  private aged(holding: number, item: Item): Item {
    const nights = this.numbers[NUMBERS * holding + NIGHTS];
    item.age += nights - item.agedOn;
    item.agedOn = nights;
    return item;
  }

  /** Sees that the night on which an item expires is not passed over. */
  private watch(holding: number, { agedOn, lifetime, age }: Item): void {
    const at = NUMBERS * holding + SAFE_UNTIL;
    this.numbers[at] = Math.min(this.numbers[at], agedOn + lifetime - age);
  }
}
