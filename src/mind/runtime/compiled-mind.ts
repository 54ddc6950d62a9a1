// The one lifecycle that every technique shares.
import { isRecord } from '../../core/data.js';
import { DenizenError, describeValue } from '../../core/errors.js';
import type { Random } from '../../core/random.js';
import { hint } from '../../core/spelling.js';
import type { Why } from '../../core/why.js';
import { AsyncActionNode } from '../behavior-tree/async-action.js';
import { Cooldown } from '../behavior-tree/cooldown.js';
import type { Status } from '../behaviors.js';
import type { CompiledDefinition } from '../compile/compile.js';
import type { MindView } from '../debug/view.js';
import type { Mind, MindOptions, MindState, RestoredMind } from '../mind.js';
import { type FastPath, findFastPaths } from '../state-machine/fast-path.js';
import { MachineNode } from '../state-machine/machine.js';
import { StateNode } from '../state-machine/state.js';
import type { CompiledTransition } from '../state-machine/transition.js';
import type { Explanation, MindNode } from './node.js';
import { changesFrom, type MindSave, restoreMemories, saveMemories } from './save.js';
import type { AgentMemory } from './slots.js';
import * as slots from './slots.js';
import { TickContext } from './tick-context.js';

const { IDLE, isRunning, LAST_TICK, ROOT, RUNNING, SUCCESS, statusOf, WAKE } = slots;

/** How many events an agent's actions may send to itself, one after another, before that counts as a loop. */
const MAX_QUEUED_EVENTS = 1000;

type SentEvent = string | { readonly name: string; readonly data?: unknown };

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

function nameOfEvent(event: Exclude<SentEvent, string>): string {
  const isSound =
    typeof event?.name === 'string' && Object.keys(event).every((key) => key === 'name' || key === 'data');
  return isSound ? event.name : refuseValue('An event must be a name, or { name, data }', event);
}

/** While an agent is being ticked, its WAKE slot is NaN. */
function isBusy(memory: AgentMemory): boolean {
  return Number.isNaN(memory[WAKE]);
}

export class CompiledMind<Agent> implements Mind<Agent> {
  declare readonly name: string;
  declare private readonly compiled: CompiledDefinition;
  declare private readonly root: MindNode;
  /** The root again, if it is a machine: a call that can only reach one class is direct. */
  declare private readonly machine: MachineNode | undefined;
  declare private readonly fastPaths: readonly (FastPath | undefined)[];
  private readonly size: number = 0;
  declare private readonly draws: boolean;
  declare private readonly blank: AgentMemory;
  declare private readonly nameOf: (agent: Agent) => string;
  declare private readonly events: ReadonlySet<string> | undefined;
  /** Those that are reset when their branch is left, if there are any. */
  declare private readonly cooldowns: readonly Cooldown[] | undefined;
  declare private readonly asyncActions: readonly AsyncActionNode[];
  private readonly context = new TickContext();
  /** What agents were sent during their own ticks. No event stands for an interruption. */
  private readonly queued: { readonly memory: AgentMemory; readonly event?: string; readonly data?: unknown }[] = [];

  constructor(compiled: CompiledDefinition, { name = 'mind', nameOf = ownName, events }: MindOptions<Agent>) {
    this.name = name;
    this.compiled = compiled;
    this.root = compiled.root;
    this.machine = compiled.root instanceof MachineNode ? compiled.root : undefined;
    this.fastPaths = findFastPaths(compiled.root);
    this.size = compiled.slots.length;
    this.draws = compiled.draws;
    this.nameOf = nameOf;
    this.events = events && new Set(events);
    const cooldowns = compiled.nodes.filter((node) => node instanceof Cooldown).filter((node) => node.resetsOnLeave);
    this.cooldowns = cooldowns.length > 0 ? cooldowns : undefined;
    this.asyncActions = compiled.nodes.filter((node) => node instanceof AsyncActionNode);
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
    const status = this.tickRoot(memory, agent, undefined, undefined, now, random);
    return this.queued.length === 0 ? status : this.deliver(memory, agent, now, random, status);
  }

  send(state: MindState, agent: Agent, sent: SentEvent, now: number, random?: Random): Status {
    const event = typeof sent === 'string' ? sent : nameOfEvent(sent);
    const data = typeof sent === 'string' ? undefined : sent.data;
    if (this.events !== undefined) this.checkEvent(event, this.events);
    const memory = this.memory(state);
    if (isBusy(memory)) return this.enqueue(memory, event, data);
    this.checkTick(now, random);
    const transition = this.fastPathFor(memory, event);
    const status =
      transition === undefined
        ? this.tickRoot(memory, agent, event, data, now, random)
        : this.takeFastPath(transition, memory, agent, data, now, random);
    return this.queued.length === 0 ? status : this.deliver(memory, agent, now, random, status);
  }

  interrupt(state: MindState, agent: Agent, now: number, random?: Random): void {
    const memory = this.memory(state);
    checkTime(now);
    if (isBusy(memory)) this.enqueue(memory);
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
    const memory = this.idleMemory(state);
    const copy = memory.slice();
    for (const action of this.asyncActions) action.share(memory, copy);
    return copy as unknown as MindState;
  }

  explain(state: MindState, agent?: Agent): Why {
    const memory = this.memory(state);
    const subject = agent === undefined ? this.name : this.nameOf(agent);
    const explanation: Explanation = { branch: [], scorings: [] };
    if (statusOf(memory[this.root.slot]) !== IDLE) this.root.explain(memory, explanation);
    const { branch, scorings } = explanation;
    const [outermost, ...inner] = scorings;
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

  private memory(state: MindState): AgentMemory {
    if (state?.length !== this.size) this.refuse('did not make this state. Get one from its start or restore');
    return state as unknown as AgentMemory;
  }

  private idleMemory(state: MindState): AgentMemory {
    const memory = this.memory(state);
    if (isBusy(memory)) refuse('An agent cannot be ticked, copied or saved during its own tick.');
    return memory;
  }

  private checkEvent(event: string, events: ReadonlySet<string>): void {
    if (!events.has(event)) refuse(`${describeValue(event)} is not an event of "${this.name}".${hint(event, events)}`);
  }

  private checkTick(now: number, random: Random | undefined): void {
    checkTime(now);
    if (this.draws === true && typeof random?.next !== 'function') {
      this.refuse('draws on chance, so each tick needs a stream from createRandom');
    }
  }

  private begin(
    memory: AgentMemory,
    event: string | undefined,
    data: unknown,
    now: number,
    random: Random | undefined,
  ): TickContext {
    const context = this.context.busy === false ? this.context : this.context.spare();
    context.busy = true;
    context.now = now;
    context.event = event;
    context.data = data;
    context.stream = random;
    context.wake = Infinity;
    memory[WAKE] = Number.NaN;
    memory[LAST_TICK] = now;
    return context;
  }

  private tickRoot(
    memory: AgentMemory,
    agent: Agent,
    event: string | undefined,
    data: unknown,
    now: number,
    random?: Random,
  ): Status {
    const context = this.begin(memory, event, data, now, random);
    const { machine } = this;
    let status: number;
    try {
      status = machine !== undefined ? machine.tick(memory, agent, context) : this.root.tick(memory, agent, context);
    } catch (cause) {
      throw this.failure(memory, agent, context, cause);
    }
    context.busy = false;
    if (this.cooldowns !== undefined) resetLeft(this.cooldowns, memory);
    if (status === RUNNING) {
      memory[WAKE] = Math.max(context.wake, now);
      return 'running';
    }
    memory[WAKE] = Infinity;
    return status === SUCCESS ? 'success' : 'failure';
  }

  private fastPathFor(memory: AgentMemory, event: string): CompiledTransition | undefined {
    const { fastPaths } = this;
    const current = memory[ROOT] | 0;
    let fastPath = current < fastPaths.length ? fastPaths[current] : undefined;
    while (fastPath !== undefined && fastPath.event !== event) fastPath = fastPath.next;
    return fastPath !== undefined && isRunning(memory[fastPath.transition.fromSlot]) ? fastPath.transition : undefined;
  }

  private takeFastPath(
    transition: CompiledTransition,
    memory: AgentMemory,
    agent: Agent,
    data: unknown,
    now: number,
    random?: Random,
  ): Status {
    const context = this.begin(memory, undefined, data, now, random);
    try {
      transition.take(1, memory, agent, context);
    } catch (cause) {
      throw this.failure(memory, agent, context, cause);
    }
    context.busy = false;
    memory[WAKE] = Infinity;
    return 'running';
  }

  private stop(memory: AgentMemory, agent: Agent, now: number, random: Random | undefined): void {
    const context = this.begin(memory, undefined, undefined, now, random);
    try {
      if (this.root.isRunning(memory)) this.root.stop(memory, agent, context);
    } catch (cause) {
      throw this.failure(memory, agent, context, cause);
    }
    context.busy = false;
    memory[WAKE] = Infinity;
    for (const cooldown of this.cooldowns ?? []) cooldown.reset(memory);
    this.dropQueued(memory);
  }

  private enqueue(memory: AgentMemory, event?: string, data?: unknown): Status {
    this.queued.push({ memory, event, data });
    return 'running';
  }

  private deliver(memory: AgentMemory, agent: Agent, now: number, random: Random | undefined, before: Status): Status {
    let status = before;
    for (let count = 0; count < MAX_QUEUED_EVENTS; count++) {
      const index = this.queued.findIndex((entry) => entry.memory === memory);
      if (index < 0) return status;
      const [{ event, data }] = this.queued.splice(index, 1);
      if (event === undefined) {
        this.stop(memory, agent, now, random);
        return status === 'running' ? 'failure' : status;
      }
      status = this.tickRoot(memory, agent, event, data, now, random);
    }
    this.dropQueued(memory);
    throw new DenizenError(
      'over-limit',
      `${this.nameOf(agent)} was sent ${MAX_QUEUED_EVENTS} events in one tick, the limit.`,
    );
  }

  /** Drops the events that wait for an agent. */
  private dropQueued(memory: AgentMemory): void {
    for (let i = this.queued.length - 1; i >= 0; i--) if (this.queued[i].memory === memory) this.queued.splice(i, 1);
  }

  private failure(memory: AgentMemory, agent: Agent, context: TickContext, cause: unknown): DenizenError {
    context.busy = false;
    context.resumed = false;
    context.transition = undefined;
    memory[WAKE] = context.now;
    this.dropQueued(memory);
    const { call, path } = this.compiled.calls[context.calling] ?? {
      call: { name: 'chance' },
      path: this.root.info.path,
    };
    const reason = cause instanceof Error ? cause.message : describeValue(cause);
    const message = `"${call.name}" failed for ${this.nameOf(agent)}, at ${path} in "${this.name}": ${reason}`;
    return new DenizenError('behavior-failed', message, { cause });
  }
}

function resetLeft(cooldowns: readonly Cooldown[], memory: AgentMemory): void {
  for (const cooldown of cooldowns) cooldown.resetIfLeft(memory);
}

function innermostState(node: MindNode, memory: AgentMemory): string | undefined {
  if (!node.isRunning(memory)) return undefined;
  if (node instanceof StateNode) return (node.body && innermostState(node.body, memory)) ?? node.fullName;
  if (node.info.kind === 'machine') {
    const current = node.chosen(memory);
    return current && innermostState(current, memory);
  }
  for (const child of node.children) {
    const name = innermostState(child, memory);
    if (name !== undefined) return name;
  }
  return undefined;
}
