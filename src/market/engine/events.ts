/** What every event has. */
export interface Stamp<Type = string> {
  readonly type: Type;
  /** Whole milliseconds since the start. */
  readonly time: number;
  /** The day under way, from 1. */
  readonly day: number;
  /** What was said, if the world's `speech` has a line for this. The `speaker` says it, else the `shopper`. */
  readonly line?: string;
}

/** The union of the events whose payloads are listed by type. */
export type EventsOf<Payloads> = { [Type in keyof Payloads]: Stamp<Type> & Readonly<Payloads[Type]> }[keyof Payloads];

export type Emit<Payloads> = <Type extends keyof Payloads>(type: Type, payload: Payloads[Type]) => void;

/** Lets a system emit its own events, besides those of its layer. */
export interface Emits<Payloads> {
  readonly emit: Emit<Payloads>;
}

export interface AnyCommand {
  readonly type: string;
}

export interface EngineEvents {
  dawn: { weekday: string; shut: boolean };
  dusk: { weekday: string };
  /** The night is over, and all that it brings has happened. */
  dayEnded: { weekday: string };
  /** A host's command was carried out. Giving it again at the same `time` replays it. */
  command: { command: AnyCommand };
}
