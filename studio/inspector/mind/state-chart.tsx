// A state machine, with the current state and the way into it lit.
import type { NodeView } from 'denizen/mind';
import type { VNode } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import { ANY_STATE, type Arrow, arrowKey, layOut, type StateBox } from './chart-layout.js';

/** A chart wider than its column shrinks only this far, and then scrolls. */
const SMALLEST_SCALE = 0.75;

/** From the back to the front. */
const LOOKS = ['faint', 'plain', 'onward', 'lit'] as const;

interface Props {
  readonly machine: NodeView;
  readonly live: boolean;
  readonly pinned: string | undefined;
  readonly onPin: (path: string) => void;
}

function State({ box, machine, live, pinned, onPin }: Props & { box: StateBox }): VNode {
  const { path, text, x, y, width, height } = box;
  const state = machine.children.find((child) => child.path === path);
  const shape = (
    <>
      <rect x={x - width / 2} y={y - height / 2} width={width} height={height} rx={state?.end ? 3 : height / 2} />
      <text x={x} y={y}>
        {text}
      </text>
    </>
  );
  if (path === ANY_STATE || !state) return <g class="state any">{shape}</g>;
  const current = live && state.taken;
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    onPin(path);
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button element.
    <g
      class={path === machine.initial ? 'state initial' : 'state'}
      role="button"
      tabindex={0}
      aria-label={state.label}
      aria-current={current}
      aria-pressed={pinned === path}
      onClick={() => onPin(path)}
      onKeyDown={onKeyDown}
    >
      <title>{path === machine.initial ? `${state.label} (initial)` : state.label}</title>
      {shape}
    </g>
  );
}

export function StateChart(props: Props): VNode {
  const { machine, live, pinned } = props;
  const { children, transitions = [] } = machine;
  const outline = JSON.stringify([
    children.map(({ path }) => path),
    transitions.map((way) => arrowKey(way) + way.label),
  ]);
  const { width, height, boxes, arrows } = useMemo(() => layOut(machine), [outline]);
  const taken = new Set(transitions.filter((way) => live && way.taken).map(arrowKey));
  const focus = pinned ?? children.find((state) => live && state.taken)?.path;
  const lookOf = ({ key, from, loose }: Arrow): string =>
    taken.has(key) ? 'lit' : from === focus ? 'onward' : loose ? 'faint' : 'plain';
  const id = useId();
  return (
    <div class="chart">
      <svg
        viewBox={`0 0 ${width} ${height}`}
        style={{ maxWidth: `${width}px`, minWidth: `${width * SMALLEST_SCALE}px` }}
        aria-label="State machine"
      >
        {LOOKS.map((look) => (
          <marker
            key={look}
            id={id + look}
            class={look}
            viewBox="0 0 8 8"
            refX="7.5"
            refY="4"
            markerWidth="7"
            markerHeight="7"
            markerUnits="userSpaceOnUse"
            orient="auto"
          >
            <path d="M0,0 8,4 0,8z" />
          </marker>
        ))}
        {LOOKS.flatMap((look) =>
          arrows
            .filter((arrow) => lookOf(arrow) === look)
            .map(({ key, line }) => (
              <path key={key} class={`arrow ${look}`} d={line} marker-end={`url(#${id}${look})`} />
            )),
        )}
        {arrows.map(
          ({ key, label }) =>
            label && (
              <text key={key} class={taken.has(key) ? 'label lit' : 'label'} x={label.x} y={label.y}>
                {label.text}
              </text>
            ),
        )}
        {boxes.map((box) => (
          <State key={box.path} box={box} {...props} />
        ))}
      </svg>
    </div>
  );
}
