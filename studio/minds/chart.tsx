// A state machine to edit. A click chooses a state, and a drag from one state to another connects them.
import type { NodeView } from 'denizen/mind';
import type { JSX } from 'preact';
import { useId, useMemo, useState } from 'preact/hooks';
import type { SlotProps } from '../forms/inputs.js';
import { ANY_STATE, layOut, type StateBox } from '../inspector/mind/chart-layout.js';
import { groupOr } from '../text/values.js';
import { breakpoints } from './breakpoints.js';
import { outlineOf } from './machines.js';

interface ChartProps extends SlotProps {
  readonly view: NodeView | undefined;
  readonly chosen: string;
  readonly onChoose: (state: string) => void;
  readonly onConnect: (from: string, to: string) => void;
}

export function MachineChart({ slot, view, chosen, onChoose, onConnect }: ChartProps): JSX.Element {
  const outline = outlineOf(groupOr(slot.value));
  const { width, height, boxes, arrows } = useMemo(() => layOut(outline), [JSON.stringify(outline)]);
  const [drag, setDrag] = useState<{ from: StateBox; x: number; y: number } | undefined>(undefined);
  const head = useId();
  const follow = (event: PointerEvent & { readonly currentTarget: SVGSVGElement }): void => {
    const { currentTarget: svg, clientX, clientY, type } = event;
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());
    const box = boxes.find((each) => Math.abs(each.x - x) < each.width / 2 && Math.abs(each.y - y) < each.height / 2);
    const from = type === 'pointerdown' ? box : drag?.from;
    if (!from) return;
    if (type === 'pointerdown') svg.setPointerCapture(event.pointerId);
    setDrag(type === 'pointerup' ? undefined : { from, x, y });
    if (type !== 'pointerup') return;
    onChoose(from.path);
    if (box && box !== from && box.path !== ANY_STATE) onConnect(from.path, box.path);
  };
  const classOf = (name: string): string => {
    const running = view?.children.find(({ label }) => label === name);
    return [
      'state',
      name === outline.initial && 'initial',
      running?.taken && running.status !== 'idle' && 'current',
      running && breakpoints.paths.has(running.path) && 'marked',
      slot.at('states', name).problems.length > 0 && 'troubled',
    ]
      .filter(Boolean)
      .join(' ');
  };
  return (
    <svg
      class="machine-chart"
      viewBox={`0 0 ${width} ${height}`}
      style={{ width: `${width}px` }}
      aria-label="State machine"
      onPointerDown={follow}
      onPointerMove={follow}
      onPointerUp={follow}
      onPointerCancel={() => setDrag(undefined)}
    >
      <marker
        id={head}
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
      {arrows.map(({ key, from, line, loose }) => (
        <path
          key={key}
          class={from === chosen ? 'arrow onward' : loose ? 'arrow faint' : 'arrow'}
          d={line}
          marker-end={`url(#${head})`}
        />
      ))}
      {arrows.map(
        ({ key, label }) =>
          label && (
            <text key={key} class="way" x={label.x} y={label.y}>
              {label.text}
            </text>
          ),
      )}
      {drag && (
        <path
          class="arrow onward"
          d={`M${drag.from.x},${drag.from.y} L${drag.x},${drag.y}`}
          marker-end={`url(#${head})`}
        />
      )}
      {boxes.map(({ path, text, x, y, width: across, height: down }) => (
        // biome-ignore lint/a11y/useSemanticElements: SVG has no button element.
        <g
          key={path}
          class={classOf(path)}
          role="button"
          tabindex={0}
          aria-label={`State ${text}`}
          aria-pressed={path === chosen}
          onKeyDown={({ key }) => key === 'Enter' && onChoose(path)}
        >
          <rect x={x - across / 2} y={y - down / 2} width={across} height={down} rx={down / 2} />
          <text x={x} y={y}>
            {text}
          </text>
          <circle cx={x - across / 2 + 2} cy={y - down / 2 + 3} r={4} />
        </g>
      ))}
    </svg>
  );
}
