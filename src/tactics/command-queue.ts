// Carries out a battle's commands one at a time, and delivers the events of each before the next.

import { DenizenError } from '../core/errors.js';
import { Emitter } from '../core/events.js';
import type { Battle, BattleCommand, CommandEcho } from './battle-types.js';
import { type BattleEvent, EVENT_TYPES } from './events.js';
import type { Draft } from './standard/state/draft.js';
import { copyOf } from './standard/view.js';

/** More commands than this in one call must come from a listener that answers its own commands forever. */
const MOST_COMMANDS = 100_000;

export interface SentCommand {
  readonly command: BattleCommand;
  /** The team whose client sent it, unless it is the host's. */
  readonly from?: string | undefined;
}

/** What a command did. */
export type CommandReport = Pick<Draft, 'events' | 'glimpses'>;

export class CommandQueue {
  private readonly emitter = new Emitter<BattleEvent | CommandEcho>([...EVENT_TYPES, 'command']);
  private readonly carryOut: (sent: SentCommand) => CommandReport;
  private queued: SentCommand[];
  private glimpses: CommandReport['glimpses'] = [];
  private next = 0;
  /** How many of the queued commands came from a save. */
  private restored: number;

  constructor(carryOut: (sent: SentCommand) => CommandReport, restored: readonly SentCommand[]) {
    this.carryOut = carryOut;
    this.queued = [...restored];
    this.restored = restored.length;
  }

  readonly on: Battle['on'] = (type: string, listener: (event: never) => void) => {
    const hear = listener as (event: BattleEvent | CommandEcho) => void;
    const skipsEchoes = type === '*' && typeof listener === 'function';
    return this.emitter.on(type as '*', skipsEchoes ? (event) => event.type !== 'command' && hear(event) : hear);
  };

  /** An event's `hiddenFrom` tells what other teams can see, so it is left out. */
  watch(team: string, listener: (event: BattleEvent) => void): () => void {
    if (typeof listener !== 'function') return this.on('*', listener);
    return this.on('*', (event) => {
      const { hiddenFrom, ...whole } = event;
      const seen = hiddenFrom?.includes(team)
        ? this.glimpses.find((each) => each.of === event && each.team === team)?.seen
        : whole;
      if (seen) listener(seen);
    });
  }

  /** Whether a listener is being called. */
  get delivering(): boolean {
    return this.emitter.delivering;
  }

  get waiting(): readonly SentCommand[] {
    return this.queued.slice(this.next);
  }

  /** Carries out a command, and then those that its listeners give. Called from a listener, it only queues it. */
  give(sent: SentCommand): void {
    this.resume();
    this.queued.push(sent);
    if (!this.delivering) this.drain();
  }

  /** Carries out the commands that came from a save. That is put off until first use, so that listeners hear of them. */
  resume(): void {
    if (this.restored > 0 && this.next === 0) this.drain();
  }

  private drain(): void {
    const failures: unknown[] = [];
    while (this.next < this.queued.length) {
      if (this.next === MOST_COMMANDS) {
        const message = `Listeners gave ${MOST_COMMANDS} commands in one call, the limit. One may be answering itself.`;
        failures.unshift(new DenizenError('over-limit', message));
        break;
      }
      try {
        this.carryOutNext();
        this.emitter.flush();
      } catch (error) {
        failures.push(error);
      }
    }
    this.queued = [];
    this.next = this.restored = 0;
    if (failures.length > 0) throw failures[0];
  }

  private carryOutNext(): void {
    const { emitter } = this;
    const sent = this.queued[this.next++];
    try {
      const { events, glimpses } = this.carryOut(sent);
      this.glimpses = glimpses;
      if (emitter.wants('command')) emitter.emit({ type: 'command', command: copyOf(sent.command) });
      for (const event of events) emitter.emit(event);
    } catch (error) {
      // The battle that was saved has reported this refusal to whoever gave the command.
      if (this.next > this.restored || !(error instanceof DenizenError)) throw error;
    }
  }
}
