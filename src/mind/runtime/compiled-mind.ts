// The one lifecycle that every technique shares.
import { isRecord } from '../../core/data.js';
import { DenizenError, describeValue } from '../../core/errors.js';
import type { Random } from '../../core/random.js';
import type { Why } from '../../core/why.js';
import type { Status } from '../behaviors.js';
import type { Compiled } from '../compile/compile.js';
import type { MindView } from '../debug/view.js';
import type { Mind, MindOptions, MindState, RestoredMind } from '../mind.js';
import { findShortcuts, type Shortcut } from '../state-machine/fast-path.js';
import { Machine } from '../state-machine/machine.js';
import { State } from '../state-machine/state.js';
import type { Way } from '../state-machine/transition.js';
import type { Account, Node } from './node.js';
import { changesFrom, type MindSave, restoreMemories, saveMemories } from './save.js';
import type { Memory } from './slots.js';
import * as layout from './slots.js';
import { Run } from './tick-context.js';

const { IDLE, isRunning, LAST_TICK, ROOT, RUNNING, SUCCESS, statusOf, WAKE } = layout;

/** How many events an agent's actions may send to itself, one after another, before that counts as a loop. */
const MOST_QUEUED = 1000;

function ownName(agent: unknown): string {
  const name = isRecord(agent) ? (agent.id ?? agent.name) : agent;
  return typeof name === 'string' || typeof name === 'number' ? String(name) : 'the agent';
}

function refuse(message: string): never {
  throw new DenizenError('bad-argument', message);
}

/** Messages are put together out of line, which keeps a tick small enough for engines to inline. */
function refuseValue(rule: string, value: unknown): never {
  refuse(`${rule}, not ${describeValue(value)}.`);
}

function checkTime(now: number): void {
  if (!Number.isFinite(now)) refuseValue('The time must be a number', now);
}

/** While an agent is being ticked, its WAKE slot is NaN. */
function isBusy(memory: Memory): boolean {
  return Number.isNaN(memory[WAKE]);
}

export class CompiledMind<Agent> implements Mind<Agent> {
  readonly name: string;
  private readonly compiled: Compiled;
  private readonly root: Node;
  /** The root again, if it is a machine: a call that can only reach one class is direct. */
  private readonly machine: Machine | undefined;
  private readonly shortcuts: readonly (Shortcut | undefined)[];
  private readonly size: number = 0;
  private readonly draws: boolean;
  private readonly blank: Memory;
  private readonly nameOf: (agent: Agent) => string;
  private readonly run = new Run();
  /** What agents were sent during their own ticks. No event stands for an interruption. */
  private readonly queued: { readonly memory: Memory; readonly event: string | undefined }[] = [];

  constructor(compiled: Compiled, { name = 'mind', nameOf = ownName }: MindOptions<Agent>) {
    this.name = name;
    this.compiled = compiled;
    this.root = compiled.root;
    this.machine = compiled.root instanceof Machine ? compiled.root : undefined;
    this.shortcuts = findShortcuts(compiled.root);
    this.size = compiled.slots.length;
    this.draws = compiled.draws;
    this.nameOf = nameOf;
    // Beginning with a fraction makes engines store every agent's list alike, as unboxed doubles.
    this.blank = [0.5];
    for (const [index, { blank }] of compiled.slots.entries()) this.blank[index] = blank ?? 0;
  }

  start(): MindState {
    return this.blank.slice() as unknown as MindState;
  }

  tick(state: MindState, agent: Agent, now: number, random?: Random): Status {
    const memory = this.idleMemory(state);
    this.checkTick(now, random);
    const status = this.think(memory, agent, undefined, now, random);
    return this.queued.length === 0 ? status : this.deliver(memory, agent, now, random, status);
  }

  send(state: MindState, agent: Agent, event: string, now: number, random?: Random): Status {
    if (typeof event !== 'string') refuseValue('An event must be a name', event);
    const memory = this.memory(state);
    if (isBusy(memory)) return this.putOff(memory, event);
    this.checkTick(now, random);
    const way = this.shortcutFor(memory, event);
    const status =
      way === undefined ? this.think(memory, agent, event, now, random) : this.take(way, memory, agent, now, random);
    return this.queued.length === 0 ? status : this.deliver(memory, agent, now, random, status);
  }

  interrupt(state: MindState, agent: Agent, now: number, random?: Random): void {
    const memory = this.memory(state);
    checkTime(now);
    if (isBusy(memory)) this.putOff(memory, undefined);
    else this.stop(memory, agent, now, random);
  }

  wakeAt(state: MindState): number {
    const memory = this.memory(state);
    return isBusy(memory) ? memory[LAST_TICK] : memory[WAKE];
  }

  activeState(state: MindState): string | undefined {
    return innermostState(this.root, this.memory(state));
  }

  copy(state: MindState): MindState {
    return this.idleMemory(state).slice() as unknown as MindState;
  }

  explain(state: MindState, agent?: Agent): Why {
    const memory = this.memory(state);
    const subject = agent === undefined ? this.name : this.nameOf(agent);
    const account: Account = { branch: [], weighings: [] };
    if (statusOf(memory[this.root.slot]) !== IDLE) this.root.explain(memory, account);
    const { branch, weighings } = account;
    const [outermost, ...inner] = weighings;
    const last = branch.at(-1);
    const outcome = last ? [last.label, last.answer].filter(Boolean).join(', ') : 'nothing decided yet';
    return { headline: `${subject}: ${outcome}`, branch, options: outermost?.options ?? [], because: inner };
  }

  inspect(state: MindState = this.start()): MindView {
    const [memory, wakeAt] = [this.memory(state), this.wakeAt(state)];
    return {
      name: this.name,
      time: memory[LAST_TICK],
      wakeAt: wakeAt === Infinity ? null : wakeAt,
      root: this.root.view(memory, true),
    };
  }

  save(state: MindState): MindSave {
    return this.saveAll([state]);
  }

  saveAll(states: readonly MindState[]): MindSave {
    if (!Array.isArray(states as unknown)) refuseValue('saveAll needs a list of states', states);
    return saveMemories(
      this.compiled,
      states.map((state) => this.idleMemory(state)),
    );
  }

  restore(save: unknown): RestoredMind {
    const all = this.restoreAll(save);
    if (all.length === 1) return all[0];
    throw new DenizenError('bad-save', `This save holds ${all.length} agents, not one. Use restoreAll.`);
  }

  restoreAll(save: unknown): RestoredMind[] {
    const { memories, lost } = restoreMemories(this.compiled, this.blank, save);
    return memories.map((memory, i) => ({ state: memory as unknown as MindState, changes: changesFrom(lost[i]) }));
  }

  private refuse(fault: string): never {
    refuse(`"${this.name}" ${fault}.`);
  }

  private memory(state: MindState): Memory {
    if (state?.length !== this.size) this.refuse('did not make this state. Get one from its start or restore');
    return state as unknown as Memory;
  }

  private idleMemory(state: MindState): Memory {
    const memory = this.memory(state);
    if (isBusy(memory)) refuse('An agent cannot be ticked, copied or saved during its own tick.');
    return memory;
  }

  private checkTick(now: number, random: Random | undefined): void {
    checkTime(now);
    if (this.draws === true && typeof random?.next !== 'function') {
      this.refuse('draws on chance, so each tick needs a stream from createRandom');
    }
  }

  private begin(memory: Memory, event: string | undefined, now: number, random: Random | undefined): Run {
    const run = this.run.busy === false ? this.run : this.run.spare();
    run.busy = true;
    run.now = now;
    run.event = event;
    run.stream = random;
    run.wake = Infinity;
    memory[WAKE] = Number.NaN;
    memory[LAST_TICK] = now;
    return run;
  }

  private think(memory: Memory, agent: Agent, event: string | undefined, now: number, random?: Random): Status {
    const run = this.begin(memory, event, now, random);
    const { machine } = this;
    let status: number;
    try {
      status = machine !== undefined ? machine.tick(memory, agent, run) : this.root.tick(memory, agent, run);
    } catch (cause) {
      throw this.failure(memory, agent, run, cause);
    }
    run.busy = false;
    if (status === RUNNING) {
      memory[WAKE] = Math.max(run.wake, now);
      return 'running';
    }
    memory[WAKE] = Infinity;
    return status === SUCCESS ? 'success' : 'failure';
  }

  private shortcutFor(memory: Memory, event: string): Way | undefined {
    const { shortcuts } = this;
    const current = memory[ROOT] | 0;
    let shortcut = current < shortcuts.length ? shortcuts[current] : undefined;
    while (shortcut !== undefined && shortcut.event !== event) shortcut = shortcut.other;
    return shortcut !== undefined && isRunning(memory[shortcut.way.fromSlot]) ? shortcut.way : undefined;
  }

  private take(way: Way, memory: Memory, agent: Agent, now: number, random?: Random): Status {
    const run = this.begin(memory, undefined, now, random);
    try {
      way.take(1, memory, agent, run);
    } catch (cause) {
      throw this.failure(memory, agent, run, cause);
    }
    run.busy = false;
    memory[WAKE] = Infinity;
    return 'running';
  }

  private stop(memory: Memory, agent: Agent, now: number, random: Random | undefined): void {
    const run = this.begin(memory, undefined, now, random);
    try {
      if (this.root.isRunning(memory)) this.root.stop(memory, agent, run);
    } catch (cause) {
      throw this.failure(memory, agent, run, cause);
    }
    run.busy = false;
    memory[WAKE] = Infinity;
    this.forget(memory);
  }

  private putOff(memory: Memory, event: string | undefined): Status {
    this.queued.push({ memory, event });
    return 'running';
  }

  private deliver(memory: Memory, agent: Agent, now: number, random: Random | undefined, before: Status): Status {
    let status = before;
    for (let count = 0; count < MOST_QUEUED; count++) {
      const index = this.queued.findIndex((entry) => entry.memory === memory);
      if (index < 0) return status;
      const [{ event }] = this.queued.splice(index, 1);
      if (event === undefined) {
        this.stop(memory, agent, now, random);
        return status === 'running' ? 'failure' : status;
      }
      status = this.think(memory, agent, event, now, random);
    }
    this.forget(memory);
    throw new DenizenError(
      'over-limit',
      `${this.nameOf(agent)} was sent ${MOST_QUEUED} events in one tick, the limit.`,
    );
  }

  /** Drops the events that wait for an agent. */
  private forget(memory: Memory): void {
    for (let i = this.queued.length - 1; i >= 0; i--) if (this.queued[i].memory === memory) this.queued.splice(i, 1);
  }

  private failure(memory: Memory, agent: Agent, run: Run, cause: unknown): DenizenError {
    run.busy = false;
    run.resumed = false;
    run.way = undefined;
    memory[WAKE] = run.now;
    this.forget(memory);
    const { call, path } = this.compiled.calls[run.calling] ?? { call: { name: 'chance' }, path: this.root.place.path };
    const reason = cause instanceof Error ? cause.message : describeValue(cause);
    const message = `"${call.name}" failed for ${this.nameOf(agent)}, at ${path} in "${this.name}": ${reason}`;
    return new DenizenError('behavior-failed', message, { cause });
  }
}

function innermostState(node: Node, memory: Memory): string | undefined {
  if (!node.isRunning(memory)) return undefined;
  if (node instanceof State) return (node.body && innermostState(node.body, memory)) ?? node.fullName;
  if (node.place.kind === 'machine') {
    const current = node.chosen(memory);
    return current && innermostState(current, memory);
  }
  for (const child of node.children) {
    const name = innermostState(child, memory);
    if (name !== undefined) return name;
  }
  return undefined;
}
