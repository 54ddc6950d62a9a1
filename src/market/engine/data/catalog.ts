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
