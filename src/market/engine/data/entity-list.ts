/** The members of one kind, such as residents, kept in id order as they come and go. */
export class EntityList<Member extends { readonly id: string }> {
  readonly all: Member[] = [];
  private readonly byId = new Map<string, Member>();
  private listed: readonly string[] | null = null;

  /** The same list until a member comes or goes. */
  get ids(): readonly string[] {
    this.listed ??= Object.freeze(this.all.map(({ id }) => id));
    return this.listed;
  }

  find(id: string): Member | undefined {
    return this.byId.get(id);
  }

  add(member: Member): void {
    this.all.splice(this.placeFor(member.id), 0, member);
    this.byId.set(member.id, member);
    this.listed = null;
  }

  remove({ id }: Member): void {
    this.all.splice(this.placeFor(id), 1);
    this.byId.delete(id);
    this.listed = null;
  }

  /** The index of the first member whose id is not before this one. */
  placeFor(id: string): number {
    let [low, high] = [0, this.all.length];
    if (high === 0 || this.all[high - 1].id < id) return high;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.all[middle].id < id) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
