// The nodes that have no children: actions, checks and waits.

import type { Reader, Site } from '../compile/compiler.js';
import type { NodeView } from '../debug/view.js';
import type { Call } from '../runtime/bound-behavior.js';
import { type Account, Node, type Place } from '../runtime/node.js';
import type { Memory } from '../runtime/slots.js';
import * as layout from '../runtime/slots.js';
import type { Run } from '../runtime/tick-context.js';

const { FAILURE, INTERRUPTED, RUNNING, STATUS_NAMES, SUCCESS, statusOf } = layout;

export class Act extends Node {
  private readonly action: Call;
  private readonly since: number = 0;

  constructor(place: Place, action: Call, since: number) {
    super(place);
    this.action = action;
    this.since = since;
  }

  tick(memory: Memory, agent: unknown, run: Run): number {
    const resumed = memory[this.slot] === RUNNING;
    if (resumed) {
      run.resumed = true;
      run.began = memory[this.since];
    }
    run.asked = run.now;
    const status = this.action.act(agent, run);
    run.resumed = false;
    memory[this.slot] = status;
    if (status === RUNNING) {
      if (!resumed) memory[this.since] = run.now;
      run.wakeBy(run.asked);
    }
    return status;
  }

  override stop(memory: Memory, agent: unknown, run: Run): void {
    memory[this.slot] = INTERRUPTED;
    this.action.interrupt(agent, run);
  }

  override explain(memory: Memory, account: Account): void {
    const status = statusOf(memory[this.slot]);
    this.tell(account, status === FAILURE || status === INTERRUPTED ? STATUS_NAMES[status] : undefined);
  }
}

class Check extends Node {
  private readonly condition: Call;

  constructor(place: Place, condition: Call) {
    super(place);
    this.condition = condition;
  }

  tick(memory: Memory, agent: unknown, run: Run): number {
    const status = this.condition.holds(agent, run) ? SUCCESS : FAILURE;
    memory[this.slot] = status;
    return status;
  }

  override explain(memory: Memory, account: Account): void {
    this.tell(account, memory[this.slot] === SUCCESS ? 'yes' : 'no');
  }
}

/** A node with a duration, and a slot for the time at which that runs out. */
export abstract class Timed extends Node {
  protected readonly duration: Call;
  protected readonly until: number = 0;

  constructor(place: Place, duration: Call, until: number) {
    super(place);
    this.duration = duration;
    this.until = until;
  }

  protected startTimer(memory: Memory, agent: unknown, run: Run): void {
    memory[this.until] = run.now + this.duration.size(agent, run);
  }

  protected override details(memory: Memory): Partial<NodeView> {
    return this.isRunning(memory) && Number.isFinite(memory[this.until]) ? { until: memory[this.until] } : {};
  }
}

class Wait extends Timed {
  tick(memory: Memory, agent: unknown, run: Run): number {
    if (!this.isRunning(memory)) this.startTimer(memory, agent, run);
    const status = run.now < memory[this.until] ? RUNNING : SUCCESS;
    if (status === RUNNING) run.wakeBy(memory[this.until]);
    memory[this.slot] = status;
    return status;
  }
}

export function readAction(reader: Reader, site: Site): Node {
  const action = reader.vocabulary.call('actions', site.source, reader.keywords);
  const create = (place: Place): Node => new Act(place, action, reader.slot(place, 'since'));
  return reader.make(site, 'action', action.name, action.label, create);
}

export function readCheck(reader: Reader, site: Site): Node {
  const condition = reader.vocabulary.condition(site.source.at('check'));
  return reader.make(site, 'check', condition.name, `${condition.label}?`, (place) => new Check(place, condition));
}

export function readTimed(
  reader: Reader,
  site: Site,
  kind: 'wait' | 'cooldown' | 'timeout',
  Made: new (place: Place, duration: Call, until: number) => Timed,
): Node {
  const duration = reader.vocabulary.amount(site.source.at(kind));
  const create = (place: Place): Node => new Made(place, duration, reader.slot(place, 'until', { blank: -Infinity }));
  return reader.make(site, kind, kind, `${kind} ${duration.label}`, create);
}

export function readWait(reader: Reader, site: Site): Node {
  return readTimed(reader, site, 'wait', Wait);
}
