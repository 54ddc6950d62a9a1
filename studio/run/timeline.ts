// A run repeats exactly, so its past needs no recording: a few saves and the user's commands rebuild any moment.
import { type Checkpoint, Checkpoints } from './checkpoints.js';
import type { Driver, Simulation } from './stage.js';

/** One of the user's commands, which led from the moment `from` to the moment `to`. */
export interface Intervention<Command> {
  readonly from: number;
  readonly to: number;
  readonly command: Command;
}

/** All that the user has done in a run, and how far it has got. With its start, that is the whole run. */
export interface Course<Command> {
  readonly interventions: readonly Intervention<Command>[];
  readonly now: number;
}

/** What a checkpoint needs besides the save. */
interface Progress<Event> {
  readonly carriedOut: number;
  readonly recent: readonly Event[];
}

const RECENT_EVENTS = 2000;
/** A checkpoint is taken after this many milliseconds of simulating, which is then about what a seek costs. */
const WORK_PER_CHECKPOINT = 25;
/** In a large world saving is slow itself, and gets only this share of the time. */
const SAVING_SHARE = 0.25;
/** Milliseconds that a frame can spare. */
const UNSEEN_DELAY = 10;

/** A run with a past. Moments count ticks from its start. */
export class Timeline<Sim extends Simulation<Event>, Command, Event> {
  /** The simulation at `now`. A seek may replace it, so read it afresh each time. */
  sim: Sim;
  now = 0;
  /** The furthest moment reached. */
  end = 0;
  /** The latest events up to `now`, oldest first. */
  recent: Event[] = [];
  interventions: readonly Intervention<Command>[] = [];
  /** Hears each event as it happens, replays included. */
  listener: (event: Event) => void = () => {};

  /** Hears of each command once it is carried out, replays included. */
  afterCommand: (intervention: Intervention<Command>) => void = () => {};

  private readonly driver: Driver<Sim, Command>;
  private readonly clock: () => number;
  private readonly checkpoints: Checkpoints<Progress<Event>>;
  private carriedOut = 0;
  private work = 0;
  private savingCost = 0;

  constructor(driver: Driver<Sim, Command>, sim: Sim, clock: () => number = () => performance.now()) {
    this.driver = driver;
    this.clock = clock;
    this.sim = this.listenTo(sim);
    this.checkpoints = new Checkpoints(this.checkpoint());
  }

  /** Goes on, repeating any commands that were given in this stretch before. Returns the ticks that passed. */
  advance(ticks: number): number {
    const [start, target, began] = [this.now, this.now + ticks, this.clock()];
    for (;;) {
      const next = this.interventions.at(this.carriedOut);
      const stop = Math.min(target, next?.from ?? target);
      if (stop > this.now) this.now += this.driver.advance(this.sim, stop - this.now);
      if (!next || next.from !== this.now || next.to > target) break;
      this.driver.command(this.sim, next.command);
      this.now = next.to;
      this.carriedOut++;
      this.afterCommand(next);
    }
    this.end = Math.max(this.end, this.now);
    this.work += this.clock() - began;
    if (this.isTimeToSave()) this.checkpoints.add(this.checkpoint());
    return this.now - start;
  }

  /** Goes to any moment that has been reached. */
  seek(moment: number): void {
    const target = Math.max(0, Math.min(this.end, Math.round(moment)));
    const checkpoint = this.checkpoints.before(target);
    if (target < this.now || checkpoint.moment > this.now) this.load(checkpoint);
    this.advance(target - this.now);
  }

  get course(): Course<Command> {
    return { interventions: this.interventions, now: this.now };
  }

  /** Takes other commands for its own, and goes back to where they part from the old, if that is behind it. */
  switchTo(interventions: readonly Intervention<Command>[]): void {
    let shared = 0;
    while (shared < interventions.length && interventions[shared] === this.interventions[shared]) shared++;
    const fork = Math.min(...[this.interventions, interventions].map((list) => list.at(shared)?.from ?? Infinity));
    this.interventions = interventions;
    if (fork === Infinity) return;
    this.checkpoints.dropAfter(fork - 1);
    this.end = Math.min(this.end, fork);
    if (fork <= this.now) this.load(this.checkpoints.before(fork));
  }

  /** Carries out a command. Given in the past, it replaces the future. A refused one throws, and changes nothing. */
  command(command: Command): void {
    const from = this.now;
    const kept = structuredClone(command);
    this.now += this.driver.command(this.sim, command);
    this.interventions = [...this.interventions.slice(0, this.carriedOut++), { from, to: this.now, command: kept }];
    this.checkpoints.dropAfter(from);
    this.end = this.now;
    this.afterCommand(this.interventions[this.carriedOut - 1]);
  }

  private load({ text, moment, extra }: Checkpoint<Progress<Event>>): void {
    this.sim = this.listenTo(this.driver.restore(JSON.parse(text)));
    this.now = moment;
    this.carriedOut = extra.carriedOut;
    this.recent = [...extra.recent];
    this.work = 0;
  }

  /** A save that would make the picture stutter waits for a lull, though not for ever. */
  private isTimeToSave(): boolean {
    const due = Math.max(WORK_PER_CHECKPOINT, this.savingCost / SAVING_SHARE);
    if (this.work <= due) return false;
    return this.savingCost < UNSEEN_DELAY || this.work > 2 * due || (this.driver.isLull?.(this.sim) ?? true);
  }

  private listenTo(sim: Sim): Sim {
    sim.on('*', (event) => {
      if (this.recent.push(event) > 2 * RECENT_EVENTS) this.recent = this.recent.slice(-RECENT_EVENTS);
      this.listener(event);
    });
    return sim;
  }

  private checkpoint(): Checkpoint<Progress<Event>> {
    const began = this.clock();
    const text = JSON.stringify(this.sim.save());
    this.savingCost = this.clock() - began;
    this.work = 0;
    return {
      moment: this.now,
      text,
      extra: { carriedOut: this.carriedOut, recent: this.recent.slice(-RECENT_EVENTS) },
    };
  }
}
