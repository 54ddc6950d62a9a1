// The behavior tree nodes that have many children.

import type { Reader, Site } from '../compile/compiler.js';
import { Node, type Place } from '../runtime/node.js';
import { choiceOf, FAILURE, IDLE, type Memory, mark, RUNNING, SUCCESS, statusOf } from '../runtime/slots.js';
import type { Run } from '../runtime/tick-context.js';

abstract class Composite extends Node {
  override taken(memory: Memory): readonly Node[] {
    return this.children.slice(0, choiceOf(memory[this.slot]) + 1).filter((child) => memory[child.slot] !== IDLE);
  }
}

/** A sequence or a selector: it moves on to the next child for as long as they end in `onward`. */
class Series extends Composite {
  private readonly onward: number = 0;
  private readonly reactive: boolean;

  constructor(place: Place, onward: number, reactive: boolean) {
    super(place);
    this.onward = onward;
    this.reactive = reactive;
  }

  tick(memory: Memory, agent: unknown, run: Run): number {
    const { children, slot, onward } = this;
    const packed = memory[slot];
    const before = statusOf(packed) === RUNNING ? choiceOf(packed) : -1;
    const last = children.length - 1;
    for (let i = this.reactive || before < 0 ? 0 : before; ; i++) {
      if (i > before) memory[slot] = mark(RUNNING, i);
      const status = children[i].tick(memory, agent, run);
      if (status === onward && i < last) continue;
      for (let later = i + 1; later <= before; later++) {
        if (children[later].isRunning(memory)) children[later].stop(memory, agent, run);
      }
      memory[slot] = mark(status, i);
      return status;
    }
  }
}

type Until = 'all' | 'any' | 'first';

/** Its mark chooses the last child that has been started, so that one which has ended is not started again. */
class Parallel extends Composite {
  private readonly until: Until;

  constructor(place: Place, until: Until) {
    super(place);
    this.until = until;
  }

  tick(memory: Memory, agent: unknown, run: Run): number {
    const { children, slot, until } = this;
    const { event, wake } = run;
    let started = this.isRunning(memory) ? choiceOf(memory[slot]) : -1;
    let result = until === 'any' ? FAILURE : SUCCESS;
    let taken = false;
    memory[slot] = mark(RUNNING, started);
    for (let i = 0; i < children.length && run.way === undefined; i++) {
      let status = statusOf(memory[children[i].slot]);
      if (i > started || (status !== SUCCESS && status !== FAILURE)) {
        run.event = event;
        status = children[i].tick(memory, agent, run);
        taken ||= run.event !== event;
        started = Math.max(started, i);
        memory[slot] = mark(RUNNING, started);
      }
      if (status === RUNNING) result = RUNNING;
      else if (until === 'first' || status === (until === 'any' ? SUCCESS : FAILURE)) {
        this.stop(memory, agent, run);
        run.wake = wake;
        result = status;
        break;
      }
    }
    if (taken) run.event = undefined;
    memory[slot] = mark(result, started);
    return result;
  }
}

function readChildren(reader: Reader, { source }: Site, node: Node): Node {
  for (const child of source.at(node.place.kind).list(1)) reader.node(child, node);
  return node;
}

export function readSeries(reader: Reader, site: Site): Node {
  const kind = site.source.at('sequence').given ? 'sequence' : 'selector';
  const reactive = site.source.at('reactive').flag(false);
  const create = (place: Place): Node => new Series(place, kind === 'sequence' ? SUCCESS : FAILURE, reactive);
  return readChildren(reader, site, reader.make(site, kind, kind, reactive ? `reactive ${kind}` : kind, create));
}

export function readParallel(reader: Reader, site: Site): Node {
  const until = site.source.at('until').word(['all', 'any', 'first']) ?? 'all';
  const create = (place: Place): Node => new Parallel(place, until);
  return readChildren(reader, site, reader.make(site, 'parallel', 'parallel', `parallel until ${until}`, create));
}
