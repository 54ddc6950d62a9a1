/**
 * The items on a shelf, from the oldest to the newest. They nearly always leave from the front. The items hold the links,
 * so each can be in only one place.
 */
export class Stock<Item extends { next: Item | null; readonly brand: string | null }> {
  length = 0;
  /** Each item's `next` leads on from here. */
  oldest: Item | null = null;
  /** The oldest item's brand. Every customer notes it, and a city's items are far away in memory. */
  frontBrand: string | null = null;
  private newest: Item | null = null;

  push(item: Item): void {
    item.next = null;
    if (this.newest === null) this.putInFront(item);
    else this.newest.next = item;
    this.newest = item;
    this.length++;
  }

  /** There must be one. */
  takeOldest(): Item {
    return this.takeAfter(null);
  }

  /** Takes the item that follows another, or with null the oldest. There must be one. */
  private takeAfter(before: Item | null): Item {
    const item = (before === null ? this.oldest : before.next) as Item;
    if (before === null) this.putInFront(item.next);
    else before.next = item.next;
    if (item.next === null) this.newest = before;
    this.length--;
    return item;
  }

  /** The item must be in this stock. */
  take(item: Item): Item {
    let before: Item | null = null;
    for (let each = this.oldest as Item; item !== each; each = each.next as Item) before = each;
    return this.takeAfter(before);
  }

  /** The oldest so many, or all, as a new array. */
  toArray(most = Infinity): Item[] {
    const items: Item[] = [];
    for (let item = this.oldest; item !== null && items.length < most; item = item.next) items.push(item);
    return items;
  }

  private putInFront(item: Item | null): void {
    this.oldest = item;
    this.frontBrand = item === null ? null : item.brand;
  }
}
