// Edits to a state machine that reach beyond one state.
import type { NodeView, TransitionView } from 'denizen/mind';
import { checkName, inWords } from '../forms/names.js';
import { entryOf, type Group, groupOr, isGroup, listOr, withKeyRenamed } from '../text/values.js';
import { calleeOf } from './nodes.js';

const TARGET_KEYS = ['to', 'next', 'goto'];
const stateIn = (target: unknown): string => String(target).split('.')[0];

export function describeCondition(condition: unknown): string {
  const name = calleeOf(condition);
  const argument = entryOf(condition, name);
  if (name === 'not') return `not ${describeCondition(argument)}`;
  if (name === 'all' || name === 'any')
    return listOr(argument)
      .map(describeCondition)
      .join(name === 'all' ? ' and ' : ' or ');
  return [inWords(name), ...(argument === undefined || isGroup(argument) ? [] : [argument])].join(' ');
}

function describeWay(way: unknown): string {
  const { on, when, after } = groupOr(way);
  return [on, when && describeCondition(when), after && `after ${calleeOf(after)}`].filter(Boolean).join(', ');
}

/** The `goto` nodes of a state's own tree. Those in a nested machine are that machine's. */
function gotosIn(node: unknown): string[] {
  if (typeof node !== 'object' || node === null || entryOf(node, 'states') !== undefined) return [];
  return Object.entries(node).flatMap(([key, value]) => (key === 'goto' ? stateIn(value) : gotosIn(value)));
}

/** A machine as it is written, in the form that the inspector's layout takes. A state's path is its name. */
export function outlineOf(machine: Group): NodeView {
  const states = groupOr(machine.states);
  const names = Object.keys(states);
  const way = (from: string, to: unknown, label: string, kind: TransitionView['kind']): TransitionView[] =>
    names.includes(stateIn(to)) ? [{ from, to: stateIn(to), label, kind, taken: false }] : [];
  const transitions = [
    ...listOr(machine.anyState).flatMap((each) => way('', entryOf(each, 'to'), describeWay(each), 'anyState')),
    ...names.flatMap((name) => {
      const { transitions: own, next, do: body } = groupOr(states[name]);
      return [
        ...listOr(own).flatMap((each) => way(name, entryOf(each, 'to'), describeWay(each), 'transition')),
        ...(next === undefined ? [] : way(name, next, 'then', 'transition')),
        ...gotosIn(body).flatMap((to) => way(name, to, '', 'goto')),
      ];
    }),
  ];
  const node = (path: string): NodeView => ({
    path,
    label: path,
    kind: 'state',
    status: 'idle',
    taken: false,
    children: [],
  });
  return { ...node(''), kind: 'machine', initial: String(machine.initial), children: names.map(node), transitions };
}

/** Changes every mention of a state, except inside a nested machine that has its own of that name. Undefined drops it. */
function withMentions(part: unknown, from: string, to: string | undefined): unknown {
  const isWayThere = (item: unknown): boolean =>
    entryOf(item, 'to') !== undefined && stateIn(entryOf(item, 'to')) === from;
  if (Array.isArray(part))
    return part.flatMap((item) => (to === undefined && isWayThere(item) ? [] : [withMentions(item, from, to)]));
  if (!isGroup(part)) return part;
  const entries = Object.entries(part).flatMap(([key, value]) => {
    if (key === 'states' && entryOf(value, from) !== undefined) return [[key, value]];
    if (key === 'from' && Array.isArray(value))
      return [[key, value.flatMap((name) => (name === from ? (to ?? []) : name))]];
    if (!TARGET_KEYS.includes(key) || typeof value !== 'string' || stateIn(value) !== from) {
      const next = withMentions(value, from, to);
      return Array.isArray(next) && next.length === 0 && listOr(value).length > 0 ? [] : [[key, next]];
    }
    // A `goto` is a node, which cannot just vanish. It stays, and shows as a problem.
    if (to === undefined) return key === 'goto' ? [[key, value]] : [];
    return [[key, to + value.slice(from.length)]];
  });
  return Object.fromEntries(entries);
}

function withStates(machine: Group, states: Group, from: string, to: string | undefined): Group {
  const mended = Object.fromEntries(
    Object.entries(states).map(([name, state]) => [name, withMentions(state, from, to)]),
  );
  const initial = machine.initial === from ? (to ?? Object.keys(states)[0]) : machine.initial;
  const anyState = listOr(withMentions(machine.anyState, from, to));
  return { ...machine, initial, states: mended, anyState: anyState.length > 0 ? anyState : undefined };
}

export function withStateRenamed(machine: Group, from: string, to: string): Group {
  checkName(to, Object.keys(groupOr(machine.states)));
  return withStates(machine, withKeyRenamed(groupOr(machine.states), from, to), from, to);
}

/** Also removes the transitions into it. */
export function withoutState(machine: Group, name: string): Group {
  const rest = Object.entries(groupOr(machine.states)).filter(([other]) => other !== name);
  return withStates(machine, Object.fromEntries(rest), name, undefined);
}
