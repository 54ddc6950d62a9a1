// The behavior tree nodes that change how their one child runs.

import type { Reader, Site } from '../compile/compiler.js';
import type { NodeView } from '../debug/view.js';
import { type Account, follow, Node, type Place } from '../runtime/node.js';
import {
  FAILURE,
  INTERRUPTED,
  isRunning,
  LAST_TICK,
  type Memory,
  mark,
  RUNNING,
  SUCCESS,
  statusOf,
} from '../runtime/slots.js';
import type { Run } from '../runtime/tick-context.js';
import { readTimed, Timed } from './leaves.js';

class Invert extends Node {
  tick(memory: Memory, agent: unknown, run: Run): number {
    const inner = follow(this.slot, this.children, 0, memory, agent, run);
    const status = inner === RUNNING ? RUNNING : inner === SUCCESS ? FAILURE : SUCCESS;
    memory[this.slot] = mark(status, 0);
    return status;
  }
}

/** A repeat or a retry. It starts its child at most once a tick, so that no loop can hang the game. */
class Loop extends Node {
  private readonly again: number = 0;
  private readonly times: number;
  private readonly rounds: number = 0;

  constructor(place: Place, again: number, times: number, rounds: number) {
    super(place);
    this.again = again;
    this.times = times;
    this.rounds = rounds;
  }

  tick(memory: Memory, agent: unknown, run: Run): number {
    const [child] = this.children;
    if (!isRunning(memory[this.slot])) memory[this.rounds] = 0;
    for (let mayStart = child.isRunning(memory); ; mayStart = false) {
      const status = follow(this.slot, this.children, 0, memory, agent, run);
      if (status !== this.again || ++memory[this.rounds] >= this.times) return status;
      memory[this.slot] = mark(RUNNING, 0);
      if (!mayStart) break;
    }
    run.wakeBy(run.now);
    return RUNNING;
  }
}

/** Fails until some time has passed since its child last succeeded or was interrupted. */
class Cooldown extends Timed {
  tick(memory: Memory, agent: unknown, run: Run): number {
    if (!isRunning(memory[this.slot]) && run.now < memory[this.until]) {
      run.wakeBy(memory[this.until]);
      memory[this.slot] = FAILURE;
      return FAILURE;
    }
    const status = follow(this.slot, this.children, 0, memory, agent, run);
    if (status === SUCCESS) this.startTimer(memory, agent, run);
    return status;
  }

  override stop(memory: Memory, agent: unknown, run: Run): void {
    super.stop(memory, agent, run);
    this.startTimer(memory, agent, run);
  }

  override explain(memory: Memory, account: Account): void {
    if (this.chosen(memory)) super.explain(memory, account);
    else this.tell(account, 'not ready');
  }

  protected override details(memory: Memory): Partial<NodeView> {
    const until = memory[this.until];
    return until > memory[LAST_TICK] && until < Infinity ? { until } : {};
  }
}

class Timeout extends Timed {
  tick(memory: Memory, agent: unknown, run: Run): number {
    if (!isRunning(memory[this.slot])) this.startTimer(memory, agent, run);
    else if (run.now >= memory[this.until]) {
      this.stop(memory, agent, run);
      memory[this.slot] = mark(FAILURE, 0);
      return FAILURE;
    }
    const status = follow(this.slot, this.children, 0, memory, agent, run);
    if (status === RUNNING) run.wakeBy(memory[this.until]);
    return status;
  }

  override explain(memory: Memory, account: Account): void {
    const [child] = this.children;
    const late = statusOf(memory[this.slot]) === FAILURE && statusOf(memory[child.slot]) === INTERRUPTED;
    this.tell(account, late ? 'out of time' : undefined);
    child.explain(memory, account);
  }
}

function around(reader: Reader, { source }: Site, node: Node, key = 'do'): Node {
  reader.node(source.at(key), node);
  return node;
}

export function readInvert(reader: Reader, site: Site): Node {
  const node = reader.make(site, 'invert', 'invert', 'invert', (place) => new Invert(place));
  return around(reader, site, node, 'invert');
}

export function readLoop(reader: Reader, site: Site): Node {
  const kind = site.source.at('repeat').given ? 'repeat' : 'retry';
  const count = site.source.at(kind);
  const times = count.value === 'forever' ? Infinity : count.count(1);
  const create = (place: Place): Node =>
    new Loop(place, kind === 'repeat' ? SUCCESS : FAILURE, times, reader.slot(place, 'rounds'));
  return around(reader, site, reader.make(site, kind, kind, `${kind} ${times < Infinity ? times : 'forever'}`, create));
}

export function readCooldown(reader: Reader, site: Site): Node {
  return around(reader, site, readTimed(reader, site, 'cooldown', Cooldown));
}

export function readTimeout(reader: Reader, site: Site): Node {
  return around(reader, site, readTimed(reader, site, 'timeout', Timeout));
}
