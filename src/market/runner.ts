// Moves a run through time. All that is due at one instant happens; then listeners hear of it; then their commands are
// carried out, one at a time. So a command's effect depends only on its time, and a log of them replays exactly.
import { compareIds } from '../core/data.js';
import { DenizenError } from '../core/errors.js';
import { type CheckedCommand, openDesk } from './commands/desk.js';
import { duskIfAllHome, turnCalendar } from './day.js';
import type { Shopper } from './shopper.js';
import { CALENDAR, illegal, type Simulation } from './simulation.js';
import { think } from './trip/think.js';

/** More queued commands than this at one instant must be a listener answering its own commands forever. */
const MOST_QUEUED = 1_000_000;

export class Runner {
  /** Commands that wait for listeners or behaviors to finish. */
  readonly queued: CheckedCommand[] = [];
  /** Goes up whenever a command is carried out. */
  commandsDone = 0;
  private readonly sim: Simulation;
  private desk: ((command: CheckedCommand) => void) | undefined;
  private busy = false;

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  /** False while one of the host's behaviors is running, in the midst of a change. */
  get isConsistent(): boolean {
    return !this.busy || this.sim.events.delivering;
  }

  advanceTo(time: number, carry: number): void {
    const { sim } = this;
    this.exclusively(() => {
      while (sim.agenda.nextTime <= time) {
        sim.now = sim.agenda.nextTime;
        this.settle();
      }
      sim.now = time;
      sim.carry = carry;
    });
  }

  /** Nobody watches a skipped day, so the host's bodies arrive at once unless a listener says that they have. */
  skipDays(days: number): void {
    const { sim } = this;
    const until = sim.today + days;
    this.exclusively(() => {
      while (sim.today < until) {
        if (sim.awaitedBodies.size > 0) this.hurryBodies();
        else {
          sim.now = sim.agenda.nextTime;
          sim.carry = 0;
          this.settle();
        }
      }
    });
  }

  give(command: CheckedCommand): void {
    if (this.busy) this.queued.push(command);
    else {
      this.exclusively(() => {
        this.carryOut(command);
        this.settle();
      });
    }
  }

  /** The work is finished whatever the host's functions throw meanwhile. The first such error is thrown after it. */
  private exclusively(work: () => void): void {
    if (this.busy) illegal('A market cannot be advanced by its own listeners or behaviors.');
    const { failures } = this.sim;
    this.busy = true;
    try {
      if (this.queued.length > 0) this.settle();
      work();
    } finally {
      this.busy = false;
    }
    if (failures.length > 0) throw failures.pop();
  }

  private carryOut(command: CheckedCommand): void {
    this.desk ??= openDesk(this.sim);
    this.desk(command);
    this.commandsDone++;
  }

  private settle(): void {
    this.ringAlarms();
    for (let count = 0; this.queued.length > 0; count++) {
      if (count === MOST_QUEUED) {
        this.queued.length = 0;
        this.sim.fail(
          new DenizenError('over-limit', `Listeners gave ${MOST_QUEUED} commands at one instant, the limit.`),
        );
        return;
      }
      try {
        this.carryOut(this.queued.shift() as CheckedCommand);
      } catch (error) {
        this.sim.fail(error);
      }
      this.ringAlarms();
    }
  }

  private ringAlarms(): void {
    const { sim } = this;
    const { agenda } = sim;
    while (agenda.nextTime <= sim.now) {
      const slot = agenda.pop();
      if (slot === CALENDAR) turnCalendar(sim);
      else think(sim.bySlot[slot] as Shopper);
    }
    duskIfAllHome(sim);
    try {
      sim.events.flush();
    } catch (error) {
      sim.fail(error);
    }
  }

  private hurryBodies(): void {
    const { sim } = this;
    for (const shopper of [...sim.awaitedBodies].sort((a, b) => compareIds(a.id, b.id))) {
      if (!sim.awaitedBodies.has(shopper)) continue;
      this.carryOut({ type: 'arrive', shopper: shopper.id });
      this.settle();
    }
  }
}
