// The two ways in which systems meet. A `Signal` says that something has happened. A `Modifier` is a named value, such
// as a price, that each system may adjust in turn. A layer or a system owns the hooks that it fires.

/** Switches one subscription off and on again. It keeps its place in the order. */
export type Toggle = (isOn: boolean) => void;

// Taken from methods, whose parameters TypeScript compares both ways. So a hook of shoppers is also a hook of residents.
type Listener<Args extends unknown[]> = { call(...args: Args): void }['call'];
type Adjuster<Value, Args extends unknown[]> = { call(value: Value, ...args: Args): Value }['call'];

export type UpToFour = [unknown?, unknown?, unknown?, unknown?];

class Hook<Callback> {
  /** The subscribers that are switched on. A hot loop calls them itself, so that V8 can inline them there. */
  active: readonly Callback[] = [];
  private readonly all: { readonly callback: Callback; readonly order: number; isOn: boolean }[] = [];

  /** Subscribers run from the lowest `order` up, and then in the order that they were added. */
  add(callback: Callback, order = 0): Toggle {
    const entry = { callback, order, isOn: false };
    this.all.splice(this.all.findLastIndex((other) => other.order <= order) + 1, 0, entry);
    const toggle: Toggle = (isOn) => {
      if (entry.isOn === isOn) return;
      entry.isOn = isOn;
      this.active = Array.from(
        this.all.filter((each) => each.isOn),
        (each) => each.callback,
      );
    };
    toggle(true);
    return toggle;
  }
}

/** It passes on up to four arguments. They are named, because gathering them in a list costs an allocation a call. */
export class Signal<Args extends UpToFour = []> extends Hook<Listener<Args>> {
  fire(...args: Args): void;
  fire(a?: unknown, b?: unknown, c?: unknown, d?: unknown): void {
    const listeners = this.active as readonly Listener<unknown[]>[];
    for (let i = 0; i < listeners.length; i++) listeners[i](a, b, c, d);
  }
}

/** Each adjuster takes the value so far and up to four arguments, and returns the value for the next. */
export class Modifier<Value, Args extends UpToFour = []> extends Hook<Adjuster<Value, Args>> {
  apply(value: Value, ...args: Args): Value;
  apply(value: Value, a?: unknown, b?: unknown, c?: unknown, d?: unknown): Value {
    const adjusters = this.active as readonly Adjuster<Value, unknown[]>[];
    let adjusted = value;
    for (let i = 0; i < adjusters.length; i++) adjusted = adjusters[i](adjusted, a, b, c, d);
    return adjusted;
  }
}
