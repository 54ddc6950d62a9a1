// Reads a state machine: its states first, so that any of them can be named, then their work and their transitions.
import { describeValue } from '../../core/errors.js';
import { hint } from '../../core/spelling.js';
import type { Reader, Site } from '../compile/compiler.js';
import type { Source } from '../compile/cursor.js';
import type { Call } from '../runtime/bound-behavior.js';
import type { Node, Place } from '../runtime/node.js';
import { FAILURE, IDLE, SUCCESS } from '../runtime/slots.js';
import { Goto, Machine } from './machine.js';
import { State, type Transition, UNMEASURED } from './state.js';
import { type Story, Way } from './transition.js';

export const MACHINE_KEYS = ['initial', 'anyState', 'history'];
const STATE_KEYS = ['enter', 'exit', 'do', 'transitions', 'next', 'end', 'states', ...MACHINE_KEYS];
const TRANSITION_KEYS = ['to', 'on', 'when', 'after', 'do'];
const RESULTS = new Map([
  ['success', SUCCESS],
  ['failure', FAILURE],
  ['done', IDLE],
]);

/** The states around a node, innermost first, starting with the node itself if it is one. */
function statesAround(node: Node | undefined): State[] {
  if (!node) return [];
  return [...(node instanceof State ? [node] : []), ...statesAround(node.place.parent)];
}

function stateNamed(machine: Node | undefined, name: string): State | undefined {
  return machine instanceof Machine ? machine.byName.get(name) : undefined;
}

/** The names of a machine's states, and the dotted names of those nested in them. */
function targetsIn(machine: Node | undefined): string[] {
  const named = machine instanceof Machine ? [...machine.byName] : [];
  return named.flatMap(([name, { body }]) => [name, ...targetsIn(body).map((inner) => `${name}.${inner}`)]);
}

/** Finds the target in the nearest machine that has it, and adds the way to that machine. */
function link(
  origin: Node,
  target: Source,
  effect: Call | undefined,
  { label, kind, byWork }: Omit<Story, 'origin'>,
): Way | undefined {
  const written = target.text();
  const [name, ...inner] = written.split('.');
  const around = statesAround(origin);
  const from = around.find((state) => stateNamed(state.place.parent, name));
  const route = [stateNamed(from?.place.parent, name)];
  for (const part of inner) route.push(stateNamed(route.at(-1)?.body, part));
  if (!from || route.includes(undefined)) {
    const known = new Set(around.flatMap(({ place }) => targetsIn(place.parent)));
    const advice = around.length > 0 ? hint(written, known) : ' It is not inside a state machine.';
    if (written) target.complain(`is ${describeValue(written)}, which is no state.${advice}`);
    return undefined;
  }
  const start = origin.place.path.slice((from.place.parent as Machine).place.path.length + 1);
  return new Way(from, route as State[], effect, { label, kind, origin: start, byWork: byWork || from !== origin });
}

function readTransition(
  reader: Reader,
  state: State,
  source: Source,
  anyState: boolean,
  target = source.at('to'),
): void {
  const { vocabulary } = reader;
  const on = source.at('on').given ? source.at('on').text() : undefined;
  const result = on === undefined ? undefined : RESULTS.get(on);
  const guard = vocabulary.guard(source);
  const after = source.at('after');
  const wait = after.given ? vocabulary.amount(after) : undefined;
  const measure = typeof after.value === 'number' ? undefined : wait;
  const effect = vocabulary.hook(source.at('do'));
  const label = [on, wait && `after ${wait.label}`, guard?.label].filter(Boolean).join(', ');
  const [name, nested] = typeof target.value === 'string' ? target.value.split('.') : [];
  const holding = anyState && on === undefined && name === state.place.label;
  if (holding && !guard && nested === undefined) return;
  const timers = state.timers.filter((timer) => timer.measure).length;
  const due = measure ? reader.slot(state.place, `timer ${timers + 1}`, { blank: UNMEASURED }) : 0;
  const transition: Transition = {
    way: undefined,
    next: undefined,
    event: result === undefined ? on : undefined,
    result: result ?? IDLE,
    guard,
    isTimed: wait !== undefined,
    delay: measure ? Infinity : wait ? after.number(0) : 0,
    measure,
    due,
    holding: holding && guard !== undefined,
  };
  (result === undefined ? state.before : state.after).push(transition);
  if (wait) state.timers.push(transition);
  if (holding && nested === undefined) return;
  reader.later(() => {
    transition.way = link(state, target, effect, {
      label,
      kind: anyState ? 'anyState' : 'transition',
      byWork: result !== undefined,
    });
  });
}

function readState(reader: Reader, state: State, source: Source, shared: readonly Source[]): void {
  if (!source.group(STATE_KEYS)) return;
  const end = source.at('end').word(['success', 'failure']);
  state.end = (end && RESULTS.get(end)) ?? IDLE;
  state.onEnter = reader.vocabulary.hook(source.at('enter'));
  state.onExit = reader.vocabulary.hook(source.at('exit'));
  for (const key of end ? ['do', 'states', 'transitions', 'next'] : []) {
    if (source.at(key).given) source.at(key).complain('has no effect, since this state ends its machine.');
  }
  if (['states', ...MACHINE_KEYS].some((key) => source.at(key).given)) {
    if (source.at('do').given) source.complain('cannot have both "do" and states of its own.');
    state.setBody(reader.within(() => readMachine(reader, { source, parent: state })));
  } else if (source.at('do').given) state.setBody(reader.node(source.at('do'), state));
  for (const entry of end ? [] : shared) {
    const from = entry.at('from').value;
    if (!Array.isArray(from) || from.includes(state.place.label)) readTransition(reader, state, entry, true);
  }
  for (const entry of source.at('transitions').list()) {
    if (entry.group(TRANSITION_KEYS)) readTransition(reader, state, entry, false);
  }
  if (source.at('next').given) readTransition(reader, state, source.replaced({ on: 'done' }), false, source.at('next'));
}

function findState(machine: Machine, source: Source): State | undefined {
  const name = source.text();
  const state = machine.byName.get(name);
  if (name && !state && machine.states.length > 0) {
    source.complain(`is ${describeValue(name)}, which is no state.${hint(name, machine.byName.keys())}`);
  }
  return state;
}

export function readMachine(reader: Reader, site: Site): Node {
  const { source } = site;
  const create = (place: Place): Machine => new Machine(place, reader.slot(place, 'hops'));
  const machine = reader.make(site, 'machine', 'states', 'states', create);
  const since = reader.slot(machine.place, 'since');
  const outer = statesAround(machine).at(0)?.fullName;
  const entries = source.at('states').table(1);
  for (const [index, [name, entry]] of entries.entries()) {
    const fullName = outer === undefined ? name : `${outer}.${name}`;
    const createState = (place: Place): State => new State(place, index, since, fullName);
    const state = reader.make({ source: entry, parent: machine }, 'state', name, name, createState);
    machine.states.push(state);
    machine.byName.set(name, state);
    reader.charted.set(state, entry);
  }
  machine.initial = findState(machine, source.at('initial'))?.index ?? 0;
  machine.history = source.at('history').flag(false);
  const shared = source
    .at('anyState')
    .list()
    .filter((entry) => entry.group([...TRANSITION_KEYS, 'from']));
  for (const entry of shared) {
    for (const name of entry.at('from').list(entry.at('from').given ? 1 : 0)) findState(machine, name);
  }
  for (const state of machine.states) {
    reader.within(() => {
      readState(reader, state, entries[state.index][1], shared);
      state.seal();
      return state;
    });
  }
  return machine;
}

export function readGoto(reader: Reader, site: Site): Node {
  const target = site.source.at('goto');
  const label = `go to ${typeof target.value === 'string' ? target.value : ''}`;
  const node = reader.make(site, 'goto', label, label, (place) => new Goto(place));
  const cause = site.edge === undefined ? '' : `${site.parent?.place.label} ${site.edge}`;
  reader.later(() => {
    node.way = link(node, target, undefined, { label: cause, kind: 'goto', byWork: true });
  });
  return node;
}

/** Follows every way from the start. A state that none leads to is a mistake, most often a forgotten transition. */
export function checkReach(root: Node, sources: ReadonlyMap<Node, Source>): void {
  const reached = new Set<Node>([root]);
  for (const node of reached) {
    const ways =
      node instanceof State
        ? [...node.before, ...node.after].map(({ way }) => way)
        : node instanceof Goto
          ? [node.way]
          : [];
    const onward = node instanceof Machine ? [node.states[node.initial]] : node.children;
    for (const next of [...onward, ...ways.flatMap((way) => (way ? [way.to, ...way.deeper] : []))]) reached.add(next);
  }
  for (const [state, source] of sources) {
    if (!reached.has(state) && reached.has(state.place.parent as Node))
      source.complain('can never be reached: nothing leads to it.');
  }
}
