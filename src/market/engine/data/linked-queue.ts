/**
 * Entries from the oldest to the newest, such as the items on a shelf. They nearly always leave from the front,
 * and a city cannot afford an array for each queue. The entries hold the links, so each can be in only one queue.
 */
export class LinkedQueue<Entry extends { next: Entry | null }> {
  length = 0;
  /** Each entry's `next` leads on from here. */
  oldest: Entry | null = null;
  private newest: Entry | null = null;

  push(entry: Entry): void {
    entry.next = null;
    if (this.newest === null) this.oldest = entry;
    else this.newest.next = entry;
    this.newest = entry;
    this.length++;
  }

  /** There must be one. */
  takeOldest(): Entry {
    return this.takeAfter(null);
  }

  /** Takes the entry that follows another, or with null the oldest. There must be one. */
  takeAfter(before: Entry | null): Entry {
    const entry = (before === null ? this.oldest : before.next) as Entry;
    if (before === null) this.oldest = entry.next;
    else before.next = entry.next;
    if (entry.next === null) this.newest = before;
    this.length--;
    return entry;
  }

  /** The entry must be in this queue. */
  take(entry: Entry): Entry {
    let before: Entry | null = null;
    for (let each = this.oldest as Entry; entry !== each; each = each.next as Entry) before = each;
    return this.takeAfter(before);
  }

  /** The oldest so many, or all, as a new array. */
  toArray(most = Infinity): Entry[] {
    const entries: Entry[] = [];
    for (let entry = this.oldest; entry !== null && entries.length < most; entry = entry.next) entries.push(entry);
    return entries;
  }
}
