import { DenizenError, describeValue } from '../../core/errors.js';
import type { Random } from '../../core/random.js';
import type { ActionTick } from '../behaviors.js';
import type { CompiledTransition } from '../state-machine/transition.js';

/** The scratch of one tick. A mind reuses it, so ticking allocates nothing. Behaviors see it as their `Tick`. */
export class TickContext implements ActionTick {
  busy = false;
  private inner: TickContext | undefined = undefined;
  now = 0.5;
  /** True only during the call of an action that began on an earlier tick, at `began`. */
  resumed = false;
  began = 0.5;
  event: string | undefined = undefined;
  data: unknown = undefined;
  stream: Random | undefined = undefined;
  /** The earliest time at which anything still running needs a tick. */
  wake = Infinity;
  /** What the action being called gave to `wakeAt`. */
  requestedWake = 0.5;
  /** The id of the latest call into the game's code, to name it if it throws. */
  calling = 0;
  /** A transition on its way up to the machine that will take it. */
  transition: CompiledTransition | undefined = undefined;

  get first(): boolean {
    return !this.resumed;
  }

  get since(): number {
    return this.resumed ? this.began : this.now;
  }

  get random(): Random {
    if (this.stream) return this.stream;
    throw new DenizenError('bad-argument', 'This tick was given no random stream. Pass one from createRandom.');
  }

  /** One that is not busy, for when an action of this tick's agent ticks another. */
  spare(): TickContext {
    this.inner ??= new TickContext();
    return this.inner.busy ? this.inner.spare() : this.inner;
  }

  /** Not a method, so that an action may take it out of its tick. */
  readonly wakeAt = (time: number): void => {
    if (typeof time !== 'number' || Number.isNaN(time)) {
      throw new DenizenError('bad-argument', `wakeAt needs a time, not ${describeValue(time)}.`);
    }
    this.requestedWake = time;
  };

  wakeBy(time: number): void {
    if (time < this.wake) this.wake = time;
  }
}
