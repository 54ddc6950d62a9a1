// Reads a state machine: its states first, so that any of them can be named, then their work and their transitions.
import { describeValue } from '../../core/errors.js';
import { hint } from '../../core/spelling.js';
import type { Compiler, NodeSite } from '../compile/compiler.js';
import type { DefinitionCursor } from '../compile/cursor.js';
import type { BoundBehavior } from '../runtime/bound-behavior.js';
import type { MindNode, NodeInfo } from '../runtime/node.js';
import { FAILURE, IDLE, SUCCESS } from '../runtime/slots.js';
import { GotoNode, MachineNode } from './machine.js';
import { StateNode, type Trigger, UNMEASURED } from './state.js';
import { CompiledTransition, type TransitionInfo } from './transition.js';

export const MACHINE_KEYS = ['initial', 'anyState', 'history'];
const STATE_KEYS = ['enter', 'exit', 'do', 'transitions', 'next', 'end', 'states', ...MACHINE_KEYS];
const TRANSITION_KEYS = ['to', 'on', 'when', 'after', 'do'];
const RESULTS = new Map([
  ['success', SUCCESS],
  ['failure', FAILURE],
  ['done', IDLE],
]);

/** The states around a node, innermost first, starting with the node itself if it is one. */
function statesAround(node: MindNode | undefined): StateNode[] {
  if (!node) return [];
  return [...(node instanceof StateNode ? [node] : []), ...statesAround(node.info.parent)];
}

function stateNamed(machine: MindNode | undefined, name: string): StateNode | undefined {
  return machine instanceof MachineNode ? machine.byName.get(name) : undefined;
}

/** The names of a machine's states, and the dotted names of those nested in them. */
function targetsIn(machine: MindNode | undefined): string[] {
  const named = machine instanceof MachineNode ? [...machine.byName] : [];
  return named.flatMap(([name, { body }]) => [name, ...targetsIn(body).map((inner) => `${name}.${inner}`)]);
}

/** Finds the target in the nearest machine that has it, and adds the way to that machine. */
function link(
  origin: MindNode,
  target: DefinitionCursor,
  effect: BoundBehavior | undefined,
  { label, kind, causedByBody }: Omit<TransitionInfo, 'origin' | 'followsWork'>,
): CompiledTransition | undefined {
  const written = target.text();
  const [name, ...inner] = written.split('.');
  const around = statesAround(origin);
  const from = around.find((state) => stateNamed(state.info.parent, name));
  const route = [stateNamed(from?.info.parent, name)];
  for (const part of inner) route.push(stateNamed(route.at(-1)?.body, part));
  if (!from || route.includes(undefined)) {
    const known = new Set(around.flatMap(({ info }) => targetsIn(info.parent)));
    const advice = around.length > 0 ? hint(written, known) : ' It is not inside a state machine.';
    if (written) target.report(`is ${describeValue(written)}, which is no state.${advice}`);
    return undefined;
  }
  const start = origin.info.path.slice((from.info.parent as MachineNode).info.path.length + 1);
  return new CompiledTransition(from, route as StateNode[], effect, {
    label,
    kind,
    origin: start,
    causedByBody: causedByBody || from !== origin,
    followsWork: causedByBody && from === origin,
  });
}

function compileTransition(
  compiler: Compiler,
  state: StateNode,
  source: DefinitionCursor,
  anyState: boolean,
  target = source.at('to'),
): void {
  const { registry } = compiler;
  const on = source.at('on').given ? source.at('on').text() : undefined;
  const result = on === undefined ? undefined : RESULTS.get(on);
  if (on && result === undefined && compiler.events?.includes(on) === false) {
    const advice = hint(on, [...compiler.events, ...RESULTS.keys()]);
    source.at('on').report(`is ${describeValue(on)}, which is not one of the mind's events.${advice}`);
  }
  const guard = registry.guard(source);
  const after = source.at('after');
  const wait = after.given ? registry.amount(after) : undefined;
  const measure = typeof after.value === 'number' ? undefined : wait;
  const effect = registry.hook(source.at('do'));
  const label = [on, wait && `after ${wait.label}`, guard?.label].filter(Boolean).join(', ');
  const [name, nested] = typeof target.value === 'string' ? target.value.split('.') : [];
  const holding = anyState && on === undefined && name === state.info.label;
  if (holding && !guard && nested === undefined) return;
  const timers = state.timers.filter((timer) => timer.measure).length;
  const due = measure ? compiler.slot(state.info, `timer ${timers + 1}`, { blank: UNMEASURED }) : 0;
  const trigger: Trigger = {
    transition: undefined,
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
  (result === undefined ? state.before : state.after).push(trigger);
  if (wait) state.timers.push(trigger);
  if (holding && nested === undefined) return;
  compiler.later(() => {
    trigger.transition = link(state, target, effect, {
      label,
      kind: anyState ? 'anyState' : 'transition',
      causedByBody: result !== undefined,
    });
  });
}

function compileState(
  compiler: Compiler,
  state: StateNode,
  source: DefinitionCursor,
  shared: readonly DefinitionCursor[],
): void {
  if (!source.group(STATE_KEYS)) return;
  const end = source.at('end').word(['success', 'failure']);
  state.end = (end && RESULTS.get(end)) ?? IDLE;
  state.onEnter = compiler.registry.hook(source.at('enter'));
  state.onExit = compiler.registry.hook(source.at('exit'));
  for (const key of end ? ['do', 'states', 'transitions', 'next'] : []) {
    if (source.at(key).given) source.at(key).report('has no effect, since this state ends its machine.');
  }
  if (['states', ...MACHINE_KEYS].some((key) => source.at(key).given)) {
    if (source.at('do').given) source.report('cannot have both "do" and states of its own.');
    state.setBody(compiler.within(() => compileMachine(compiler, { source, parent: state })));
  } else if (source.at('do').given) state.setBody(compiler.node(source.at('do'), state));
  for (const entry of end ? [] : shared) {
    const from = entry.at('from').value;
    if (!Array.isArray(from) || from.includes(state.info.label)) compileTransition(compiler, state, entry, true);
  }
  for (const entry of source.at('transitions').list()) {
    if (entry.group(TRANSITION_KEYS)) compileTransition(compiler, state, entry, false);
  }
  if (source.at('next').given)
    compileTransition(compiler, state, source.replaced({ on: 'done' }), false, source.at('next'));
}

function findState(machine: MachineNode, source: DefinitionCursor): StateNode | undefined {
  const name = source.text();
  const state = machine.byName.get(name);
  if (name && !state && machine.states.length > 0) {
    source.report(`is ${describeValue(name)}, which is no state.${hint(name, machine.byName.keys())}`);
  }
  return state;
}

export function compileMachine(compiler: Compiler, site: NodeSite): MindNode {
  const { source } = site;
  const create = (info: NodeInfo): MachineNode => new MachineNode(info, compiler.slot(info, 'hops'));
  const machine = compiler.make(site, 'machine', 'states', 'states', create);
  const since = compiler.slot(machine.info, 'since');
  const outer = statesAround(machine).at(0)?.fullName;
  const entries = source.at('states').table(1);
  for (const [index, [name, entry]] of entries.entries()) {
    const fullName = outer === undefined ? name : `${outer}.${name}`;
    const createState = (info: NodeInfo): StateNode => new StateNode(info, index, since, fullName);
    const state = compiler.make({ source: entry, parent: machine }, 'state', name, name, createState);
    machine.states.push(state);
    machine.byName.set(name, state);
    compiler.stateSources.set(state, entry);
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
    compiler.within(() => {
      compileState(compiler, state, entries[state.index][1], shared);
      state.seal();
      return state;
    });
  }
  return machine;
}

export function compileGoto(compiler: Compiler, site: NodeSite): MindNode {
  const target = site.source.at('goto');
  const label = `go to ${typeof target.value === 'string' ? target.value : ''}`;
  const node = compiler.make(site, 'goto', label, label, (info) => new GotoNode(info));
  const cause = site.edge === undefined ? '' : `${site.parent?.info.label} ${site.edge}`;
  compiler.later(() => {
    node.transition = link(node, target, undefined, { label: cause, kind: 'goto', causedByBody: true });
  });
  return node;
}

/** Follows every way from the start. A state that none leads to is a mistake, most often a forgotten transition. */
export function checkReachable(root: MindNode, sources: ReadonlyMap<MindNode, DefinitionCursor>): void {
  const reached = new Set<MindNode>([root]);
  for (const node of reached) {
    const transitions =
      node instanceof StateNode
        ? [...node.before, ...node.after].map(({ transition }) => transition)
        : node instanceof GotoNode
          ? [node.transition]
          : [];
    const onward = node instanceof MachineNode ? [node.states[node.initial]] : node.children;
    for (const next of [
      ...onward,
      ...transitions.flatMap((transition) => (transition ? [transition.to, ...transition.nested] : [])),
    ])
      reached.add(next);
  }
  for (const [state, source] of sources) {
    if (!reached.has(state) && reached.has(state.info.parent as MindNode))
      source.report('can never be reached: nothing leads to it.');
  }
}
