import { DenizenError, describeValue } from './errors.js';
import { hint } from './spelling.js';

interface Tagged {
  readonly type: string;
}

/** The listening side of a market or a battle. */
export interface Observable<Event extends Tagged> {
  /** Calls the listener for each event of a type, once state is consistent. Returns a function that stops it. */
  on<Type extends Event['type']>(type: Type, listener: (event: Extract<Event, { type: Type }>) => void): () => void;
  /** Calls the listener for every event. */
  on(type: '*', listener: (event: Event) => void): () => void;
}

interface Subscription<Event> {
  readonly type: string;
  readonly listener: (event: Event) => void;
  active: boolean;
}

/**
 * Holds events back until their owner's state is consistent. The owner calls `emit` in the midst of a change and
 * `flush` after it. While `delivering`, the owner queues any command that it is given instead of carrying it out.
 */
export class Emitter<Event extends Tagged> implements Observable<Event> {
  delivering = false;
  /** Replaced, never edited, so that a delivery under way is not disturbed. */
  private subscriptions: readonly Subscription<Event>[] = [];
  private readonly pending: Event[] = [];
  private readonly types: readonly string[];
  private readonly onListener: (() => void) | undefined;

  constructor(types: readonly Event['type'][], onListener?: () => void) {
    this.types = types;
    this.onListener = onListener;
  }

  on<Type extends Event['type']>(type: Type, listener: (event: Extract<Event, { type: Type }>) => void): () => void;
  on(type: '*', listener: (event: Event) => void): () => void;
  on(type: string, listener: (event: never) => void): () => void {
    if (type !== '*' && !this.types.includes(type)) {
      throw new DenizenError('bad-argument', `There is no event named "${type}".${hint(String(type), this.types)}`);
    }
    if (typeof listener !== 'function') {
      throw new DenizenError('bad-argument', `A listener must be a function, not ${describeValue(listener)}.`);
    }
    const added = { type, listener: listener as (event: Event) => void, active: true };
    this.subscriptions = [...this.subscriptions, added];
    this.onListener?.();
    return () => {
      added.active = false;
      this.subscriptions = this.subscriptions.filter((other) => other !== added);
    };
  }

  /** Lets a hot loop skip building an event that nobody would hear. */
  wants(type: Event['type']): boolean {
    const { subscriptions } = this;
    for (let i = 0; i < subscriptions.length; i++) {
      if (subscriptions[i].type === type || subscriptions[i].type === '*') return true;
    }
    return false;
  }

  emit(event: Event): void {
    if (this.wants(event.type)) this.pending.push(event);
  }

  /** Delivers what is pending, in order. If listeners throw, the rest still hear, and the first error is rethrown. */
  flush(): void {
    if (this.pending.length > 0 && !this.delivering) this.deliver();
  }

  private deliver(): void {
    const failures: unknown[] = [];
    this.delivering = true;
    for (const event of this.pending) {
      for (const subscription of this.subscriptions) {
        const { type, listener } = subscription;
        if (!subscription.active || (type !== '*' && type !== event.type)) continue;
        try {
          listener(event);
        } catch (error) {
          failures.push(error);
        }
      }
    }
    this.pending.length = 0;
    this.delivering = false;
    if (failures.length > 0) throw failures[0];
  }
}
