// The two ways in which systems meet. A `Signal` says that something has happened. A `Modifier` is a named value, such
// as a price, that each system may adjust in turn. A layer or a system owns the hooks that it fires.

import { emptyList } from './data/packed-arrays.js';

/** Switches one subscription off and on again. It keeps its place in the order. */
export type Toggle = (isOn: boolean) => void;

// Taken from methods, whose parameters TypeScript compares both ways. So a hook of shoppers is also a hook of residents.
type Listener<Args extends unknown[]> = { call(...args: Args): void }['call'];
type Adjuster<Value, Args extends unknown[]> = { call(value: Value, ...args: Args): Value }['call'];

export type UpToFour = [unknown?, unknown?, unknown?, unknown?];

/** Stored as a list of objects, like every other `active`, so that loops over them meet one kind of list. */
const NO_CALLBACKS = emptyList<never>();

class Hook<Callback extends object> {
  /** The subscribers that are switched on. A hot loop calls them itself, so that V8 can inline them there. */
  active: readonly Callback[] = NO_CALLBACKS;
  private readonly all: { readonly callback: Callback; readonly order: number; isOn: boolean }[] = [];

  /** Subscribers run from the lowest `order` up, and then in the order that they were added. */
  add(callback: Callback, order = 0): Toggle {
    const { all } = this;
    const entry = { callback, order, isOn: false };
    let place = all.push(entry) - 1;
    for (; place > 0 && all[place - 1].order > order; place--) all[place] = all[place - 1];
    all[place] = entry;
    const toggle: Toggle = (isOn) => {
      if (entry.isOn === isOn) return;
      entry.isOn = isOn;
      const active = emptyList<Callback>();
      for (let i = 0; i < all.length; i++) if (all[i].isOn) active.push(all[i].callback);
      this.active = active;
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
