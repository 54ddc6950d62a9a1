// Draws any node of a mind. Trees are indented outlines, which stay readable in a narrow column at any breadth.
import type { NodeKind, NodeView } from 'denizen/mind';
import { createContext, type VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { formatNumber } from '../format-number.js';
import { Options } from '../reasons.js';
import { StateChart } from './state-chart.js';

interface Props {
  readonly node: NodeView;
  /** Whether the latest decision came this way, all the way from the root. */
  readonly live: boolean;
}

export const TimeName = createContext<(time: number) => string>(formatNumber);

const QUESTIONS: readonly NodeKind[] = ['if', 'switch', 'chance', 'check'];
const DEEDS: readonly NodeKind[] = ['action', 'goto', 'wait'];
/** A tick beside a question would read as its answer, which the lit branch already gives. */
const UNMARKED: readonly NodeKind[] = ['if', 'switch', 'chance', 'goto'];
const MARKS = { idle: '', running: '▸', success: '✓', failure: '✕', interrupted: '–' } as const;

function Row({ node: { kind, label, edge, status, until }, live }: Props): VNode {
  const timeName = useContext(TimeName);
  const sort = QUESTIONS.includes(kind) ? 'question' : DEEDS.includes(kind) ? 'deed' : 'control';
  return (
    <div class="row">
      {edge !== undefined && edge !== label && <span class="edge">{edge}</span>}
      <span class={`label ${sort}`}>{label}</span>
      {until !== undefined && <span class="note">until {timeName(until)}</span>}
      {live && status !== 'idle' && !UNMARKED.includes(kind) && (
        <span class={`mark ${status}`} role="img" aria-label={status} title={status}>
          {MARKS[status]}
        </span>
      )}
    </div>
  );
}

function Branches({ nodes, live }: { nodes: readonly NodeView[]; live: boolean }): VNode {
  const lastTaken = live ? nodes.findLastIndex(({ taken }) => taken) : -1;
  return (
    <ul class="tree">
      {nodes.map((node, index) => (
        <li
          key={node.path}
          class={[live && node.taken && 'taken', index < lastTaken && 'passed'].filter(Boolean).join(' ')}
        >
          <Row node={node} live={live && node.taken} />
          <Inside node={node} live={live && node.taken} />
        </li>
      ))}
    </ul>
  );
}

function StateCard({ node, live, machine, detailed }: Props & { machine: NodeView; detailed: boolean }): VNode {
  const [body] = node.children;
  const ways = (machine.transitions ?? []).filter(({ from, kind }) => from === node.path && kind !== 'goto');
  const nameOf = (path: string): string | undefined => machine.children.find((state) => state.path === path)?.label;
  const timeName = useContext(TimeName);
  const now = node.until === undefined ? 'now' : `now, until ${timeName(node.until)}`;
  const standing = node.status === 'running' ? now : node.status === 'idle' ? 'not yet' : 'last time';
  return (
    <div class={node.status === 'running' ? 'card now' : 'card'}>
      <h3>
        {node.label} <span class="note">{node.end ? `ends in ${node.end}` : standing}</span>
      </h3>
      {body && <Outline node={body} live={live && body.taken} />}
      {ways.length > 0 && (node.taken || detailed) && (
        <ul class="ways" aria-label="Transitions">
          {ways.map(({ label, to }) => (
            <li key={label + to}>
              {label || 'at once'} → <b>{nameOf(to)}</b>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

/** Below the chart stand the current state and the decisions that led to it, or else the state that has been pinned. */
function Machine({ node, live }: Props): VNode {
  const [pinned, setPinned] = useState<string>();
  const left = new Set(node.transitions?.filter(({ taken }) => taken).map(({ from }) => from));
  const ageOf = ({ path, taken }: NodeView): number => (taken ? 0 : left.has(path) ? 1 : 2);
  const isTelling = ({ path, taken, children: [body] }: NodeView): boolean => {
    const hasDecided = body?.children.length > 0 && (body.status === 'success' || body.status === 'failure');
    return taken || (hasDecided && (left.has(path) || QUESTIONS.includes(body.kind)));
  };
  const pin = node.children.find(({ path }) => path === pinned);
  const shown = pin
    ? [pin]
    : node.children.filter((state) => live && isTelling(state)).sort((a, b) => ageOf(a) - ageOf(b));
  return (
    <>
      <StateChart
        machine={node}
        live={live}
        pinned={pinned}
        onPin={(path) => setPinned(path === pinned ? undefined : path)}
      />
      {shown.map((state) => (
        <StateCard key={state.path} node={state} live={live} machine={node} detailed={state === pin} />
      ))}
    </>
  );
}

function Planner({ node, live }: Props): VNode {
  const { plan, searching, goals = [], options = [], children } = node;
  const unweighed = goals.map((name) => ({ name, chosen: false, score: null, terms: [] }));
  const work = children.filter((step) => live && step.taken && step.children.length > 0);
  return (
    <div class="planner">
      <h3>Goals</h3>
      <Options options={options.length > 0 ? options : unweighed} unfolded={0} />
      <h3>
        Plan{' '}
        {plan && (
          <span class="note">
            for {plan.goal}, costing {formatNumber(plan.cost)}
          </span>
        )}
      </h3>
      {plan ? (
        <ol class="plan" aria-label="Plan">
          {plan.steps.map((step, index) => (
            <li
              key={index}
              class={index < plan.current ? 'done' : ''}
              aria-current={live && index === plan.current && 'step'}
            >
              {step}
            </li>
          ))}
          {plan.more > 0 && <li class="more">and {plan.more} more</li>}
        </ol>
      ) : (
        <p class="note">{searching === undefined ? 'None.' : `Still planning for ${searching}.`}</p>
      )}
      {work.map((step) => (
        <Outline key={step.path} node={step} live />
      ))}
      <details>
        <summary class="note">The steps it can take</summary>
        <Branches nodes={children} live={false} />
      </details>
    </div>
  );
}

function Inside({ node, live }: Props): VNode | null {
  const { kind, children, options = [] } = node;
  if (kind === 'machine') return <Machine node={node} live={live} />;
  if (kind === 'planner') return <Planner node={node} live={live} />;
  if (kind !== 'utility' || !live) return children.length > 0 ? <Branches nodes={children} live={live} /> : null;
  const work = children.filter(({ taken, edge, label }) => taken && edge !== label);
  return (
    <>
      <Options options={options} unfolded={0} />
      {work.map((option) => (
        <Outline key={option.path} node={option} live />
      ))}
    </>
  );
}

export function Outline({ node, live }: Props): VNode {
  const speaksForItself = node.kind === 'machine' || node.kind === 'planner';
  return (
    <div class={live && node.status !== 'idle' ? 'outline taken' : 'outline'}>
      {!speaksForItself && <Row node={node} live={live} />}
      <Inside node={node} live={live} />
    </div>
  );
}
