// A mind's definition as a tree to edit: what each kind of node holds, and how one turns into another.
import type { Behaviors, NodeView } from 'denizen/mind';
import { namesIn } from '../text/schema.js';
import {
  entryOf,
  freeName,
  type Group,
  groupOr,
  isGroup,
  type KeyPath,
  listOr,
  withKeyRenamed,
} from '../text/values.js';

export type Sort = keyof Behaviors<never>;

/** What a world's brains may name. */
export interface Vocabulary {
  /** Those that can work in this world. */
  names(sort: Sort): string[];
  /** The names in the world that it accepts as its argument. */
  choices(sort: Sort, name: string): string[];
  /** The name by itself, or with an argument that it accepts. */
  call(sort: Sort, name: string): unknown;
}

/** A behavior does not say what it takes, but it can check an argument. So likely ones are tried on it. */
export function vocabularyOf(behaviors: Behaviors<never>, world: Group): Vocabulary {
  const sections = Object.entries(world).flatMap(([key, section]) =>
    key === 'map' ? [] : [section, ...Object.values(groupOr(section))],
  );
  const words = [...new Set([...sections.flatMap(namesIn), 'home'])];
  const faultOf = (sort: Sort, name: string, argument: unknown): string | undefined =>
    (entryOf(entryOf(behaviors[sort], name), 'check') as ((argument: unknown) => string | undefined) | undefined)?.(
      argument,
    );
  const choices = (sort: Sort, name: string): string[] =>
    faultOf(sort, name, '\0') === undefined ? [] : words.filter((word) => faultOf(sort, name, word) === undefined);
  return {
    names: (sort) =>
      Object.keys(behaviors[sort] ?? {}).filter((name) => !faultOf(sort, name, undefined)?.startsWith('needs')),
    choices,
    call(sort, name): unknown {
      const accepts = (argument: unknown): boolean => faultOf(sort, name, argument) === undefined;
      return accepts(undefined)
        ? name
        : { [name]: [...choices(sort, name), 3, 0.5, [8, 12], ...namesIn(world.shops)].find(accepts) ?? 1 };
    },
  };
}

/** Each kind's key, and its name in the menu. `do` comes last, since most kinds have a `do` of their own. */
export const KINDS = {
  if: 'if',
  sequence: 'sequence',
  selector: 'selector',
  parallel: 'parallel',
  check: 'check',
  states: 'state machine',
  goto: 'go to state',
  chance: 'chance',
  switch: 'switch',
  utility: 'utility',
  goals: 'planner',
  invert: 'invert',
  repeat: 'repeat',
  retry: 'retry',
  cooldown: 'cooldown',
  timeout: 'timeout',
  wait: 'wait',
  subtrees: 'subtrees',
  use: 'use',
  do: 'named',
} as const;

export type Kind = keyof typeof KINDS;

const LISTS: readonly (Kind | undefined)[] = ['sequence', 'selector', 'parallel'];
export const WITH_AMOUNT: readonly (Kind | undefined)[] = ['repeat', 'retry', 'cooldown', 'timeout', 'wait'];

/** Undefined for an action. */
export function kindOf(node: unknown): Kind | undefined {
  return (Object.keys(KINDS) as Kind[]).find((key) => isGroup(node) && entryOf(node, key) !== undefined);
}

/** The name in an action or a condition, with or without an argument. */
export const calleeOf = (call: unknown): string => (isGroup(call) ? (Object.keys(call)[0] ?? '') : String(call ?? ''));

export const firstOf = (vocabulary: Vocabulary, sort: Sort): unknown =>
  vocabulary.call(sort, vocabulary.names(sort)[0] ?? '');

/** The key under which a kind keeps as many children as it likes. */
export function broodKey(kind: Kind | undefined): string | undefined {
  if (LISTS.includes(kind) || kind === 'chance' || kind === 'utility' || kind === 'subtrees') return kind;
  return kind === 'switch' ? 'cases' : kind === 'goals' ? 'steps' : undefined;
}

/** A node of another kind. The old one becomes its first child, so that choosing wrongly loses nothing. */
export function turnedInto(kind: Kind, node: unknown, vocabulary: Vocabulary, target: string): unknown {
  const old = kindOf(node);
  if (old && LISTS.includes(old) && LISTS.includes(kind)) {
    const { until: _until, reactive, ...rest } = withKeyRenamed(node as Group, old, kind);
    return { ...rest, ...(kind !== 'parallel' && reactive !== undefined && { reactive }) };
  }
  if (LISTS.includes(kind)) return { [kind]: [node] };
  const condition = firstOf(vocabulary, 'conditions');
  const made: Partial<Record<Kind, unknown>> = {
    if: { if: condition, do: node, else: firstOf(vocabulary, 'actions') },
    check: { check: condition },
    states: { initial: 'start', states: { start: { do: node } } },
    goto: { goto: target },
    chance: { chance: [{ do: node }] },
    switch: { switch: firstOf(vocabulary, 'questions'), cases: { case: node } },
    utility: { utility: { option: { do: node } } },
    goals: { goals: { goal: { wants: { done: true } } }, steps: { step: { sets: { done: true }, do: node } } },
    invert: { invert: node },
    wait: { wait: 1 },
    subtrees: { subtrees: { part: node }, do: { use: 'part' } },
    use: { use: target },
    do: { name: 'Named', do: node },
  };
  return made[kind] ?? { [kind]: 2, do: node };
}

export function withChild(node: unknown, child: unknown): unknown {
  const kind = kindOf(node);
  const key = broodKey(kind) as string;
  const brood = entryOf(node, key);
  const entry = kind === 'chance' || kind === 'utility' || kind === 'goals' ? { do: child } : child;
  const name = freeName(key === 'utility' ? 'option' : key.slice(0, -1), Object.keys(groupOr(brood)));
  return { ...groupOr(node), [key]: isGroup(brood) ? { ...brood, [name]: entry } : [...listOr(brood), entry] };
}

export interface Branch {
  /** From the node to its child. */
  readonly path: KeyPath;
  /** What to take out to remove the child, unless the node needs it. A path that ends in a number can be moved. */
  readonly entry?: KeyPath;
  readonly edge?: string;
  /** The child in a running mind. */
  readonly view?: NodeView;
}

export function branchesOf(node: unknown, view: NodeView | undefined): Branch[] {
  const kind = kindOf(node);
  const key = broodKey(kind) ?? '';
  const brood = entryOf(node, key);
  const inner = kind === 'chance' || kind === 'utility' || kind === 'goals' ? ['do'] : [];
  const names = Array.isArray(brood) ? [...brood.keys()] : Object.keys(groupOr(brood));
  const children = view?.children ?? [];
  const many = names.map((name): Branch => {
    const isNamed = typeof name === 'string';
    return {
      path: [key, name, ...inner],
      entry: names.length > 1 ? [key, name] : undefined,
      edge: isNamed ? name : undefined,
      view: isNamed ? children.find(({ edge }) => edge === name) : children[name],
    };
  });
  const has = (single: string): boolean => kind !== undefined && entryOf(node, single) !== undefined;
  // These two are no nodes of their own in a running mind.
  const body = kind === 'do' || kind === 'subtrees' ? view : children[0];
  return [
    ...many,
    ...(has('invert') ? [{ path: ['invert'], view: body }] : []),
    ...(has('do') ? [{ path: ['do'], edge: kind === 'if' ? 'yes' : undefined, view: body }] : []),
    ...(has('else')
      ? [{ path: ['else'], entry: ['else'], edge: kind === 'if' ? 'no' : 'else', view: children.at(-1) }]
      : []),
  ];
}
