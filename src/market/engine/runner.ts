// Moves a run through time. All that is due at one instant happens; then listeners hear of it; then their commands are
// carried out, one at a time. So a command's effect depends only on its time, and a log of them replays exactly.

import { compareIds } from '../../core/data.js';
import { DenizenError } from '../../core/errors.js';
import { illegal } from '../schema/refusals.js';
import { duskIfDue } from './day.js';
import type { Engine } from './engine.js';
import type { AnyCommand } from './events.js';

/** More queued commands than this at one instant must be a listener answering its own commands forever. */
const MOST_QUEUED = 1_000_000;

/**
 * A whole number that was read from a typed array of doubles, as a small integer if it fits. Otherwise V8 keeps every
 * field that is worked out from it, such as the four times in each trip, in a box of its own elsewhere in memory.
 */
function unboxed(whole: number): number {
  return Math.trunc(whole);
}

export class Runner {
  /** Commands that wait for listeners or behaviors to finish. */
  readonly queued: AnyCommand[] = [];
  /** Those that systems gave. They go before the host's, as they will in a replay. */
  readonly queuedBySystems: AnyCommand[] = [];
  /** Goes up whenever a command is carried out. */
  commandsDone = 0;
  declare private readonly sim: Engine;

  private busy = false;

  constructor(sim: Engine) {
    this.sim = sim;
  }

  /** False while one of the host's behaviors is running, in the midst of a change. */
  get isConsistent(): boolean {
    return this.sim.systemDepth + this.sim.readingDepth === 0 && (!this.busy || this.sim.events.delivering);
  }

  advanceTo(time: number, carry: number): void {
    this.exclusively(this.runUntil, time, carry);
  }

  skipDays(days: number): void {
    this.exclusively(this.runUntilDay, this.sim.today + days, undefined);
  }

  give(command: AnyCommand): void {
    if (this.sim.readingDepth > 0)
      illegal('A system cannot give commands from a condition, measure, term or adjuster.');
    if (this.sim.systemDepth > 0) this.queuedBySystems.push(command);
    else if (this.busy) this.queued.push(command);
    else this.exclusively(this.obey, command, undefined);
  }

  /**
   * The work is finished whatever the host's functions throw meanwhile. The first such error is thrown after it. It takes
   * a method and not a closure, so that a frame leaves no garbage.
   */
  private exclusively<First, Second>(work: (first: First, second: Second) => void, first: First, second: Second): void {
    if (this.busy || !this.isConsistent) illegal('A market cannot be advanced by its own listeners or behaviors.');
    const { failures } = this.sim;
    this.busy = true;
    try {
      if (this.queued.length + this.queuedBySystems.length > 0) this.settle();
      work.call(this, first, second);
    } finally {
      this.busy = false;
    }
    if (failures.length > 0) throw failures.pop();
  }

  private runUntil(time: number, carry: number): void {
    const { sim } = this;
    while (sim.agenda.nextTime <= time) {
      sim.now = unboxed(sim.agenda.nextTime);
      this.settle();
    }
    sim.now = time;
    sim.carry = carry;
  }

  /** Nobody watches a skipped day, so a command that the host owes, such as `arrive`, is given at once. */
  private runUntilDay(day: number): void {
    const { sim } = this;
    while (sim.today < day) {
      if (sim.owedCommands.size > 0) this.giveOwedCommands();
      else {
        sim.now = unboxed(sim.agenda.nextTime);
        sim.carry = 0;
        this.settle();
      }
    }
  }

  private obey(command: AnyCommand): void {
    this.carryOut(command, true);
    this.settle();
  }

  private carryOut(command: AnyCommand, isEchoed: boolean): void {
    const { sim } = this;
    const handlers = sim.handlers.find((table) => Object.hasOwn(table, command.type));
    (handlers as Record<string, (command: AnyCommand) => void>)[command.type](command);
    if (isEchoed && sim.wants('command')) sim.emit('command', { command: JSON.parse(JSON.stringify(command)) });
    this.commandsDone++;
  }

  private settle(): void {
    const { queued, queuedBySystems } = this;
    this.ringAlarms();
    for (let count = 0; queued.length + queuedBySystems.length > 0; count++) {
      if (count === MOST_QUEUED) {
        queued.length = 0;
        queuedBySystems.length = 0;
        this.sim.fail(
          new DenizenError('over-limit', `Listeners gave ${MOST_QUEUED} commands at one instant, the limit.`),
        );
        return;
      }
      const queue = queuedBySystems.length > 0 ? queuedBySystems : queued;
      try {
        this.carryOut(queue.shift() as AnyCommand, queue === queued);
      } catch (error) {
        this.sim.fail(error);
      }
      this.ringAlarms();
    }
  }

  private ringAlarms(): void {
    const { sim } = this;
    const { agenda } = sim;
    do {
      while (agenda.nextTime <= sim.now) sim.ring(agenda.pop());
      duskIfDue(sim);
      if (!sim.isListenedTo && agenda.nextTime > sim.now) return;
      sim.systemEvents.flush();
    } while (agenda.nextTime <= sim.now);
    try {
      sim.events.flush();
    } catch (error) {
      sim.fail(error);
    }
  }

  private giveOwedCommands(): void {
    const { owedCommands } = this.sim;
    for (const id of [...owedCommands.keys()].sort(compareIds)) {
      const command = owedCommands.get(id);
      if (command) this.obey(command);
    }
  }
}
