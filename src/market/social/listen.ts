import type { Engine } from '../engine/engine.js';
import type { Stamp } from '../engine/events.js';

type Listeners<Payloads> = { readonly [Type in keyof Payloads]?: (event: Stamp & Payloads[Type]) => void };

/** Lets a built-in system hear the events of others. It hears them before the host does, whether the host listens or not. */
export function listen<Payloads>(sim: Engine, listeners: Listeners<Payloads>): void {
  for (const [type, listener] of Object.entries(listeners))
    sim.systemEvents.on(type, listener as (event: Stamp) => void);
}
