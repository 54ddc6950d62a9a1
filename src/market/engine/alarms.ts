/** What a number of alarms have in common, such as all those that wake residents. */
export interface AlarmKind {
  /** Its name in a save. */
  readonly name: string;
  ring(slot: number): void;
}

/** Hands out the agenda's slots, and remembers whose each one is. No outcome may depend on a slot's number. */
export class AlarmSlots {
  private readonly kinds: AlarmKind[] = [];
  private readonly ids: string[] = [];
  private readonly free: number[] = [];

  claim(kind: AlarmKind, id: string): number {
    const slot = this.free.pop() ?? this.kinds.length;
    this.kinds[slot] = kind;
    this.ids[slot] = id;
    return slot;
  }

  /** Its alarm must not be set. */
  release(slot: number): void {
    this.ids[slot] = '';
    this.free.push(slot);
  }

  ring(slot: number): void {
    this.kinds[slot].ring(slot);
  }

  /** -1 if there is none. It searches from the start, where the slots that systems claim on installing are. */
  slotOf(kind: string, id: string): number {
    return this.kinds.findIndex(({ name }, slot) => name === kind && this.ids[slot] === id);
  }

  ownerOf(slot: number): [kind: string, id: string] {
    return [this.kinds[slot].name, this.ids[slot]];
  }
}
