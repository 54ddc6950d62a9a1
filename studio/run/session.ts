import { report } from '../ui/notices.js';
import { Signal } from './signal.js';
import type { Simulation, Stage } from './stage.js';
import { type Course, type Intervention, Timeline } from './timeline.js';

/** While playing, panels are brought up to date this often, in milliseconds. */
const PANEL_INTERVAL = 160;
/** A longer frame, as after a hidden tab, slows the run down and does not make it leap. */
const LONGEST_FRAME = 250;

/** One run as the user sees it: its timeline, the transport and the selection. */
export class Session<Sim extends Simulation<Event>, Command, Event> {
  readonly stage: Stage<Sim, Command, Event>;
  readonly timeline: Timeline<Sim, Command, Event>;
  playing = false;
  speed = 1;
  selected: string | undefined;

  /** Anything changed. While playing it comes a few times a second: follow it with `useChanges(session)`. */
  readonly changed = new Signal();
  /** The simulation moved: by playing on, by a jump that should not be animated, or by the user's command. */
  readonly moved = new Signal<'played' | 'jumped' | 'commanded'>();
  /** Each event as it happens, before `moved`. While `jumping`, it is one that should not be animated. */
  readonly happened = new Signal<Event>();
  jumping = false;
  /** The user changed the run's course. It gives the course as it was, and a few words for the change. */
  readonly steered = new Signal<{ readonly before: Course<Command>; readonly label: string }>();
  /** Each of the user's commands as it is carried out, which a replay does again. */
  readonly carriedOut = new Signal<Intervention<Command>>();
  /** Asked after each of the smallest steps while playing. If it says so, the run pauses there. */
  shouldPause: (() => boolean) | undefined;

  private holds = 0;
  private owedTicks = 0;
  private frameRequest = 0;
  private lastFrame: number | undefined;
  private lastPanels = 0;
  private arePanelsStale = false;

  constructor(stage: Stage<Sim, Command, Event>, sim: Sim) {
    this.stage = stage;
    this.timeline = new Timeline(stage, sim);
    this.timeline.listener = (event) => this.happened.emit(event);
    this.timeline.afterCommand = (intervention) => this.carriedOut.emit(intervention);
  }

  /** The simulation at the present moment. A jump may replace it, so never keep it, nor listen to it directly. */
  get sim(): Sim {
    return this.timeline.sim;
  }

  play(): void {
    if (this.playing) return;
    this.playing = true;
    this.lastFrame = undefined;
    this.frameRequest = requestAnimationFrame((time) => this.frame(time));
    this.changed.emit();
  }

  pause(): void {
    this.playing = false;
    cancelAnimationFrame(this.frameRequest);
    this.changed.emit();
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.changed.emit();
  }

  step(): void {
    this.pause();
    this.move('played', () => this.timeline.advance(this.stage.stepTicks));
  }

  seek(moment: number): void {
    this.jump(() => this.timeline.seek(moment));
  }

  /** Moves the timeline in any way, with no animation. */
  jump(move: () => void): void {
    this.move('jumped', move);
  }

  /** Carries out a command and records it. If it is refused, the user is told why and the result is false. */
  command(command: Command): boolean {
    try {
      this.commandOrThrow(command);
      return true;
    } catch (error) {
      report(error);
      return false;
    }
  }

  commandOrThrow(command: Command): void {
    const before = this.timeline.course;
    this.timeline.command(command);
    this.steered.emit({ before, label: 'your last move' });
    this.moved.emit('commanded');
    this.changed.emit();
  }

  /** Replays the run along another course. */
  follow({ interventions, now }: Course<Command>): void {
    const { timeline } = this;
    this.jump(() => timeline.switchTo(interventions));
    this.moved.emit('commanded');
    this.jump(() => (now < timeline.now ? timeline.seek(now) : timeline.advance(now - timeline.now)));
  }

  /** Goes back to before anything that the user did, and will not do it again. */
  restart(): void {
    const before = this.timeline.course;
    this.follow({ interventions: [], now: 0 });
    if (before.interventions.length > 0) this.steered.emit({ before, label: 'going back to the start' });
  }

  /** Advances in the smallest steps, until `stop` says so. Returns the ticks that passed. */
  advanceUntil(ticks: number, stop: () => boolean): number {
    let passed = 0;
    while (passed < ticks) {
      const step = this.timeline.advance(Math.min(ticks - passed, this.stage.ticksToNextEvent?.(this.sim) ?? 1));
      passed += step;
      if (step === 0 || stop()) break;
    }
    return passed;
  }

  select(id: string | undefined): void {
    this.selected = id;
    this.changed.emit();
  }

  /** Keeps play from going on, as during an animation, until the function that is returned is called. */
  hold(): () => void {
    let isHeld = true;
    this.holds++;
    return () => {
      if (isHeld) this.holds--;
      isHeld = false;
    };
  }

  private move(how: 'played' | 'jumped', move: () => void): void {
    this.jumping = how === 'jumped';
    try {
      move();
    } catch (error) {
      this.pause();
      report(error);
    }
    this.jumping = false;
    this.moved.emit(how);
    this.changed.emit();
  }

  private frame(time: number): void {
    this.frameRequest = requestAnimationFrame((next) => this.frame(next));
    const elapsed = Math.min(LONGEST_FRAME, time - (this.lastFrame ?? time));
    this.lastFrame = time;
    const speed = Math.max(this.speed, this.speed < 1 ? 0 : (this.stage.haste?.(this.sim) ?? 1));
    this.owedTicks += (elapsed / 1000) * speed * this.stage.ticksPerSecond;
    if (this.holds > 0) this.owedTicks = Math.min(1, this.owedTicks);
    else if (this.owedTicks >= 1) this.playOn(Math.floor(this.owedTicks));
    if (this.arePanelsStale && time - this.lastPanels >= PANEL_INTERVAL) {
      this.lastPanels = time;
      this.arePanelsStale = false;
      this.changed.emit();
    }
  }

  private playOn(ticks: number): void {
    this.owedTicks -= ticks;
    try {
      const { shouldPause } = this;
      const stop = (): boolean => {
        if (shouldPause?.()) this.pause();
        return !this.playing;
      };
      if ((shouldPause ? this.advanceUntil(ticks, stop) : this.timeline.advance(ticks)) === 0) return;
    } catch (error) {
      this.pause();
      report(error);
    }
    this.arePanelsStale = true;
    this.moved.emit('played');
  }
}
