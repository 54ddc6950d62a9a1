// The seam between the studio and its view of one kind of world.
import type { Save } from 'denizen';
import type { World } from 'denizen/formats';
import type { MindView } from 'denizen/mind';
import type { ComponentType } from 'preact';
import type { Subject } from '../inspector/subjects/subject.js';
import type { Session } from './session.js';

/** What the studio itself needs of a market or a battle. */
export interface Simulation<Event> {
  readonly seed: number;
  readonly world: World;
  on(type: '*', listener: (event: Event) => void): () => void;
  save(): Save;
  summary(): unknown;
  inspect(id: string): MindView;
}

/**
 * How the timeline moves a simulation. Time is counted in whole ticks, whose length the driver chooses. The past is
 * replayed through these functions, so they may depend on nothing but the simulation's saved state.
 */
export interface Driver<Sim, Command> {
  restore(save: Save): Sim;
  /** Returns the ticks that passed: fewer than asked if the run is over, or waits for the user. */
  advance(sim: Sim, ticks: number): number;
  /** Carries out the user's command, or throws and changes nothing. Returns the ticks that it took, which may be 0. */
  command(sim: Sim, command: Command): number;
  /** Whether nothing is moving, so that a late frame would not be seen. */
  isLull?(sim: Sim): boolean;
}

/** One line of the log. */
export interface LogLine {
  readonly text: string;
  /** A short time, such as "Day 3". The log shows it as a heading wherever it changes. */
  readonly when: string;
  /** The ids that the line is about. A click selects the first. */
  readonly about: readonly string[];
  /** A CSS color for the line's dot. */
  readonly color?: string;
  readonly tone?: 'good' | 'bad' | 'quiet';
}

export interface ViewProps<Sim extends Simulation<Event>, Command, Event> {
  readonly session: Session<Sim, Command, Event>;
}

/** A tab of the side column. */
export interface Panel<Sim extends Simulation<Event>, Command, Event> {
  readonly name: string;
  /** It has its own use for the selection, which otherwise brings up the Inspect tab. */
  readonly takesSelection?: boolean;
  readonly View: ComponentType<ViewProps<Sim, Command, Event>>;
}

/** All that the studio knows about one kind of world. `create` and `restore` come from the kind's descriptor. */
export interface Stage<Sim extends Simulation<Event>, Command, Event> extends Driver<Sim, Command> {
  create(world: World, options: { readonly seed?: number }): Sim;
  /** Called once for each new session, before it is shown. */
  begin?(session: Session<Sim, Command, Event>, isFromSave: boolean): void;
  /** Whether an id names someone who can be selected and inspected now. */
  has(sim: Sim, id: string): boolean;
  /** What the inspector may show of this moment. */
  subject(sim: Sim): Subject;
  /** How fast ticks pass at a speed of 1. */
  readonly ticksPerSecond: number;
  /** How many times faster to play this moment, if there is nothing to see in it. */
  haste?(sim: Sim): number;
  /** The ticks until anything next happens, which are 1 or more. Without it, something may at every tick. */
  ticksToNextEvent?(sim: Sim): number;
  /** The speeds on offer, which must include 1. */
  readonly speeds: readonly number[];
  /** The ticks that one press of Step covers. */
  readonly stepTicks: number;
  /** The present moment in a few words, for the timeline: "Round 3, red". */
  momentName(sim: Sim): string;
  /** The log's line for an event, if it deserves one. It is asked later, so `sim` may have moved on. */
  describe(event: Event, sim: Sim): LogLine | undefined;
  /** Fills the main area. It is mounted afresh for each session. */
  readonly Scene: ComponentType<ViewProps<Sim, Command, Event>>;
  /** What the Inspect tab shows while nobody is selected: a list of those who can be. */
  readonly Roster: ComponentType<ViewProps<Sim, Command, Event>>;
  /** Tabs besides Inspect and Edit. */
  panels?(sim: Sim): readonly Panel<Sim, Command, Event>[];
  /** A small picture of a world for the gallery, drawn into a 2D canvas. */
  thumbnail?(world: World, canvas: HTMLCanvasElement): void;
}

/** A stage or session of any kind, as the app's frame holds it. */
export type AnyStage = Stage<Simulation<unknown>, unknown, unknown>;
export type AnySession = Session<Simulation<unknown>, unknown, unknown>;
