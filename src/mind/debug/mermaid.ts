import { DenizenError } from '../../core/errors.js';
import type { MindView, NodeKind, NodeView, TransitionView } from './view.js';

type Brackets = readonly [open: string, close: string];

const QUESTION: Brackets = ['{{', '}}'];
const LEAF: Brackets = ['([', '])'];
const SHAPES: Partial<Record<NodeKind, Brackets>> = {
  if: QUESTION,
  switch: QUESTION,
  chance: QUESTION,
  check: QUESTION,
  utility: QUESTION,
  action: LEAF,
  wait: LEAF,
  goto: LEAF,
  state: ['(', ')'],
  planner: ['[[', ']]'],
};

/** Even inside quotes, Mermaid looks for `direction LR`, and Markdown for lists, rules and web addresses. */
const SYNTAX = /[^\p{L}\p{N} ,.?+/-]|(?<=direction) |(?<=^ *)[+-](?![\p{L}\p{N}])|(?<=^ *\d+)\.(?= |$)|(?<=www)\./giu;

/** Anything that could be Mermaid's own syntax, or HTML, is written as a character code. */
function quoted(text: string): string {
  return `"${text.replace(SYNTAX, (sign) => `#${sign.codePointAt(0)};`) || ' '}"`;
}

function arrow(from: string, to: string, label: string | undefined, line = '-->'): string {
  return `${from} ${line}${label ? `|${quoted(label)}|` : ''} ${to}`;
}

/** Writes a mind as a Mermaid flowchart. Pass `mind.inspect()`, or `mind.inspect(state)` to light what is running. */
export function toMermaid(view: MindView): string {
  const root = view?.root;
  if (typeof root?.path !== 'string') {
    throw new DenizenError('bad-argument', 'toMermaid needs the view that mind.inspect() returns.');
  }
  const ids = new Map<string, string>();
  const id = (path: string): string => ids.get(path) ?? (ids.set(path, `n${ids.size}`).get(path) as string);
  const running: string[] = [];

  const transition = (machine: string, { from, to, label, kind }: TransitionView): string =>
    kind === 'anyState' ? arrow(`${machine}any`, id(to), label, '==>') : arrow(id(from), id(to), label, '==>');

  const machine = ({ path, label, children, initial = '', transitions = [] }: NodeView): string[] => {
    const own = id(path);
    const inner = [
      ...children.flatMap(draw),
      `${own}start((" ")) ==> ${id(initial)}`,
      ...(transitions.some(({ kind }) => kind === 'anyState') ? [`${own}any(["any state"])`] : []),
      ...new Set(transitions.map((way) => transition(own, way))),
    ];
    return [`subgraph ${own} [${quoted(label)}]`, ...inner.map((line) => `  ${line}`), 'end'];
  };

  const draw = (node: NodeView): string[] => {
    if (node.kind === 'machine') return machine(node);
    const own = id(node.path);
    const [open, close] = node.end ? ['(((', ')))'] : (SHAPES[node.kind] ?? ['[', ']']);
    if (node.status === 'running') running.push(own);
    const goals = (node.goals ?? []).map((goal, i) => `${own}goal${i}>${quoted(goal)}] -.- ${own}`);
    const line = node.kind === 'state' ? '-.-' : '-->';
    const children = node.children.flatMap((child) => [
      ...draw(child),
      arrow(own, id(child.path), child.edge === child.label ? '' : child.edge, line),
    ]);
    return [`${own}${open}${quoted(node.label)}${close}`, ...goals, ...children];
  };

  const lines = draw(root);
  if (running.length > 0) lines.push('classDef running stroke-width:4px', `class ${running.join(',')} running`);
  return `${['flowchart TD', ...lines.map((line) => `  ${line}`)].join('\n')}\n`;
}
