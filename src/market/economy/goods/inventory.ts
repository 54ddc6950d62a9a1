// The items that shoppers have. Most questions are only of how many, and most nights nothing wears out, so counts and
// dates lie in one table by slot, and an item is not read until it is used or is due to expire.

import { pad, withRoom } from '../../engine/data/component-table.js';
import { FOREVER } from '../fields.js';
import type { Item } from './item.js';
import type { Stock } from './stock.js';

/** What a shelf and a shopper's holding have in common. */
export type ItemQueue = Readonly<Pick<Stock<Item>, 'length' | 'oldest' | 'push' | 'takeOldest' | 'take' | 'toArray'>>;

/** A holding's numbers: its length, the nights that it has passed, and the last of those that all its items will survive. */
const LENGTH = 0;
const NIGHTS = 1;
const SAFE_UNTIL = 2;
const NUMBERS = 3;
const NEVER_EXPIRES = 0x7fffffff;

/** Has a holding for each slot and good. */
export class Inventories {
  numbers = new Int32Array(0);
  /** By holding: its oldest item, and its newest. */
  readonly ends: (Item | null)[] = [];
  declare private readonly goods: number;

  constructor(goods: number, headcount: number) {
    this.goods = goods;
    this.resetRow(headcount);
  }

  /** Gives a slot empty holdings. */
  resetRow(slot: number): void {
    const end = (slot + 1) * this.goods;
    this.numbers = withRoom(this.numbers, NUMBERS * end);
    pad(this.ends, 2 * end, null);
    for (let at = slot * this.goods; at < end; at++) {
      this.numbers[NUMBERS * at + LENGTH] = 0;
      this.numbers[NUMBERS * at + NIGHTS] = 0;
      this.numbers[NUMBERS * at + SAFE_UNTIL] = NEVER_EXPIRES;
      this.ends[2 * at] = null;
      this.ends[2 * at + 1] = null;
    }
  }

  count(slot: number, good: number): number {
    return this.numbers[NUMBERS * (slot * this.goods + good) + LENGTH];
  }

  holding(slot: number, good: number): Holding {
    return new Holding(this, slot * this.goods + good);
  }

  /** Makes a holding's items a day older. If that returns true, some may have expired: call `takeExpired`. */
  passNight(slot: number, good: number): boolean {
    const at = NUMBERS * (slot * this.goods + good);
    return ++this.numbers[at + NIGHTS] > this.numbers[at + SAFE_UNTIL];
  }
}

/** One shopper's items of one good, oldest first. An item's `age` is brought up to date whenever it is handed out. */
export class Holding implements ItemQueue {
  declare private readonly table: Inventories;
  declare private readonly at: number;

  constructor(table: Inventories, at: number) {
    this.table = table;
    this.at = at;
  }

  get length(): number {
    return this.table.numbers[NUMBERS * this.at + LENGTH];
  }

  get oldest(): Item | null {
    const item = this.table.ends[2 * this.at];
    return item === null ? null : this.aged(item);
  }

  push(item: Item): void {
    const { at, table } = this;
    const newest = table.ends[2 * at + 1];
    if (newest === null) table.ends[2 * at] = item;
    else newest.next = item;
    table.ends[2 * at + 1] = item;
    table.numbers[NUMBERS * at + LENGTH]++;
    item.next = null;
    item.agedOn = table.numbers[NUMBERS * at + NIGHTS];
    this.watch(item);
  }

  /** There must be one. */
  takeOldest(): Item {
    return this.takeAfter(null);
  }

  /** The item must be in this holding. */
  take(item: Item): Item {
    let before: Item | null = null;
    for (let each = this.oldest as Item; item !== each; each = each.next as Item) before = each;
    return this.takeAfter(before);
  }

  /** The oldest so many, or all, as a new array. */
  toArray(most = Infinity): Item[] {
    const items: Item[] = [];
    for (let item = this.oldest; item !== null && items.length < most; item = item.next) items.push(this.aged(item));
    return items;
  }

  /** Takes days off the lifetime of the oldest, if there is one and it can wear out. */
  wearOldest(days: number): void {
    const item = this.oldest;
    if (item === null || item.lifetime === FOREVER) return;
    item.lifetime = Math.max(0, item.lifetime - days);
    this.watch(item);
  }

  /** Takes out the items that have passed their lifetime. Returns the oldest, whose `next` leads on to the others. */
  takeExpired(): Item | null {
    this.table.numbers[NUMBERS * this.at + SAFE_UNTIL] = NEVER_EXPIRES;
    let kept: Item | null = null;
    let first: Item | null = null;
    let last: Item | null = null;
    for (let item = this.oldest; item !== null; item = kept === null ? this.oldest : kept.next) {
      if (this.aged(item).age <= item.lifetime) {
        this.watch(item);
        kept = item;
        continue;
      }
      this.takeAfter(kept).next = null;
      if (last === null) first = item;
      else last.next = item;
      last = item;
    }
    return first;
  }

  private takeAfter(before: Item | null): Item {
    const { at, table } = this;
    const item = (before === null ? table.ends[2 * at] : before.next) as Item;
    if (before === null) table.ends[2 * at] = item.next;
    else before.next = item.next;
    if (item.next === null) table.ends[2 * at + 1] = before;
    table.numbers[NUMBERS * at + LENGTH]--;
    return this.aged(item);
  }

  private aged(item: Item): Item {
    const nights = this.table.numbers[NUMBERS * this.at + NIGHTS];
    item.age += nights - item.agedOn;
    item.agedOn = nights;
    return item;
  }

  /** Sees that the night on which an item expires is not passed over. */
  private watch({ agedOn, lifetime, age }: Item): void {
    const { numbers } = this.table;
    const at = NUMBERS * this.at + SAFE_UNTIL;
    numbers[at] = Math.min(numbers[at], agedOn + lifetime - age);
  }
}
