/** Past this many, what comes back is let go, so that a burst of paused searches does not hold memory for good. */
const MAX_SPARES = 4;

/**
 * Lends the memory of a search. Each query takes its own, so a paused search, or a callback that asks again, is safe.
 */
export class Pool<Item> {
  readonly #spares: Item[] = [];
  readonly #make: () => Item;

  constructor(make: () => Item) {
    this.#make = make;
  }

  take(): Item {
    return this.#spares.pop() ?? this.#make();
  }

  give(item: Item): void {
    if (this.#spares.length < MAX_SPARES) this.#spares.push(item);
  }
}
