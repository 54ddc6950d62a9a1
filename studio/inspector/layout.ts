// Places a machine's states and arrows in a narrow column.
import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel, type Point } from '@dagrejs/dagre';
import type { NodeView, TransitionView } from 'denizen/mind';

/** No path can be this, since `#` is escaped in paths. */
export const ANY_STATE = '#any';

/** In pixels. Widths of text are estimated, so that a layout does not wait on fonts. */
const COLUMN = 330;
const STATE_HEIGHT = 24;
const STATE_LETTER = 6.8;
const LABEL_LETTER = 5.4;
const LONGEST_NAME = 20;

export interface Box extends Point {
  readonly path: string;
  readonly text: string;
  readonly width: number;
  readonly height: number;
}

export interface Arrow {
  readonly key: string;
  readonly line: string;
  readonly label?: Point & { readonly text: string };
}

export interface Chart {
  readonly width: number;
  readonly height: number;
  readonly boxes: readonly Box[];
  readonly arrows: readonly Arrow[];
}

function clipped(text: string): string {
  const letters = [...text];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : text;
}

function sourceOf({ anyState, from }: TransitionView): string {
  return anyState ? ANY_STATE : from;
}

/** Transitions between the same two states share an arrow. */
export function arrowKey(transition: TransitionView): string {
  return `${sourceOf(transition)}#${transition.to}`;
}

/** Rounds each corner, by curving through it from the middle of one stretch to the middle of the next. */
function curveThrough([first, ...rest]: readonly Point[]): string {
  const corners = rest.slice(0, -1).map(({ x, y }, i) => {
    const next = rest[i + 1];
    const end = i === rest.length - 2 ? next : { x: (x + next.x) / 2, y: (y + next.y) / 2 };
    return `Q${x},${y} ${end.x},${end.y}`;
  });
  return `M${first.x},${first.y} ${corners.join(' ') || `L${rest[0].x},${rest[0].y}`}`;
}

function loopBeside({ x, y, width }: Box): string {
  const edge = x + width / 2 - 2;
  return `M${edge},${y - 6} c18,-10 18,22 1,12`;
}

function attempt({ children, transitions = [], initial }: NodeView, labeled: boolean): Chart {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>();
  graph.setGraph({ nodesep: 18, edgesep: 10, ranksep: labeled ? 22 : 24, marginx: 14, marginy: 4 });
  const states = [...children].sort((a, b) => Number(b.path === initial) - Number(a.path === initial));
  const named = states.map(({ path, label }) => ({ path, text: clipped(label) }));
  if (transitions.some(({ anyState }) => anyState)) named.push({ path: ANY_STATE, text: 'any state' });
  for (const { path, text } of named) {
    graph.setNode(`/${path}`, { width: 22 + STATE_LETTER * text.length, height: STATE_HEIGHT });
  }
  const ways = [...new Map(transitions.map((way) => [arrowKey(way), way])).values()].map((way) => {
    const labels = new Set(transitions.filter((other) => arrowKey(other) === arrowKey(way)).map(({ label }) => label));
    return {
      key: arrowKey(way),
      from: sourceOf(way),
      to: way.to,
      text: labeled ? clipped([...labels].filter(Boolean).join(' / ')) : '',
    };
  });
  for (const { from, to, text } of ways) {
    if (from !== to)
      graph.setEdge(
        `/${from}`,
        `/${to}`,
        text ? { width: LABEL_LETTER * text.length + 6, height: 12, labelpos: 'c' } : {},
      );
  }
  layout(graph);
  const boxes = named.map((state): Box => ({ x: 0, y: 0, ...graph.node(`/${state.path}`), ...state }));
  const arrows = ways.map(({ key, from, to, text }): Arrow => {
    if (from === to) return { key, line: loopBeside(boxes.find(({ path }) => path === from) as Box) };
    const { points = [], x = 0, y = 0 } = graph.edge(`/${from}`, `/${to}`);
    return { key, line: curveThrough(points), ...(text ? { label: { x, y, text } } : {}) };
  });
  const { width = 0, height = 0 } = graph.graph();
  return { width, height, boxes, arrows };
}

/** Arrows keep their labels only if the chart still fits the column. */
export function layOut(machine: NodeView): Chart {
  const labeled = attempt(machine, true);
  return labeled.width <= COLUMN ? labeled : attempt(machine, false);
}
