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
const LONGEST_LABEL = 32;
/** More arrows than this never fit, and are slow to try. */
const MOST_ROUTED = 40;

/** All the transitions from one state to another. */
interface Link {
  readonly key: string;
  readonly from: string;
  readonly to: string;
  readonly text: string;
}

export interface StateBox extends Point {
  readonly path: string;
  readonly text: string;
  readonly width: number;
  readonly height: number;
}

export interface Arrow {
  readonly key: string;
  readonly from: string;
  readonly line: string;
  /** It was left out of the layout, so it may cross others. */
  readonly loose?: boolean;
  readonly label?: Point & { readonly text: string };
}

export interface ChartLayout {
  readonly width: number;
  readonly height: number;
  readonly boxes: readonly StateBox[];
  readonly arrows: readonly Arrow[];
}

function clipped(text: string, longest: number): string {
  const letters = [...text];
  return letters.length > longest ? `${letters.slice(0, longest - 1).join('')}…` : text;
}

/** In letters. Those of Chinese, Japanese and Korean are about twice as wide. */
function widthOf(text: string): number {
  return text.length + (text.match(/[\u2e80-\ud7af\uff00-\uff60]/g)?.length ?? 0);
}

function sourceOf({ kind, from }: TransitionView): string {
  return kind === 'anyState' ? ANY_STATE : from;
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

function loopBeside({ x, y, width }: StateBox): string {
  const edge = x + width / 2 - 2;
  return `M${edge},${y - 6} c18,-10 18,22 1,12`;
}

/** A bowed line from edge to edge, so that the ways there and back do not overlap. */
function bowBetween(from: StateBox, to: StateBox): string {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const bow = Math.min(0.3, 44 / Math.hypot(dx, dy));
  const bend = { x: from.x + dx / 2 + dy * bow, y: from.y + dy / 2 - dx * bow };
  const edgeOf = ({ x, y, width, height }: StateBox): Point => {
    const reach = 2 * Math.hypot((bend.x - x) / (width + 6), (bend.y - y) / (height + 2));
    return { x: x + (bend.x - x) / reach, y: y + (bend.y - y) / reach };
  };
  return curveThrough([edgeOf(from), bend, edgeOf(to)]);
}

function linksOf(transitions: readonly TransitionView[]): Link[] {
  const labels = new Map<string, Set<string>>();
  for (const way of transitions)
    labels.set(arrowKey(way), (labels.get(arrowKey(way)) ?? new Set<string>()).add(way.label));
  return [...new Map(transitions.map((way) => [arrowKey(way), way]))].map(([key, way]) => {
    const text = clipped([...(labels.get(key) ?? [])].filter(Boolean).join(' / '), LONGEST_LABEL);
    return { key, from: sourceOf(way), to: way.to, text };
  });
}

/** The links by which each state is first reached from the start. */
function skeletonOf(links: readonly Link[], initial: string): Link[] {
  const reached = new Map<string, Link | undefined>([
    [initial, undefined],
    [ANY_STATE, undefined],
  ]);
  for (const state of reached.keys()) {
    for (const link of links) if (link.from === state && !reached.has(link.to)) reached.set(link.to, link);
  }
  return links.filter((link) => reached.get(link.to) === link);
}

/** Only the `routed` links shape the layout. */
function attempt(
  names: ReadonlyMap<string, string>,
  links: readonly Link[],
  routed: readonly Link[],
  labeled: boolean,
): ChartLayout {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>();
  graph.setGraph({ nodesep: 16, edgesep: 10, ranksep: 22, marginx: 14, marginy: 4 });
  for (const [path, text] of names)
    graph.setNode(`/${path}`, { width: 22 + STATE_LETTER * widthOf(text), height: STATE_HEIGHT });
  for (const { from, to, text } of routed) {
    const label: EdgeLabel =
      labeled && text ? { width: LABEL_LETTER * widthOf(text) + 6, height: 12, labelpos: 'c' } : {};
    if (from !== to) graph.setEdge(`/${from}`, `/${to}`, label);
  }
  layout(graph);
  const boxAt = (path: string): StateBox => ({
    x: 0,
    y: 0,
    ...graph.node(`/${path}`),
    path,
    text: names.get(path) ?? '',
  });
  const arrows = links.map((link): Arrow => {
    const { key, from, to, text } = link;
    if (from === to) return { key, from, line: loopBeside(boxAt(from)) };
    if (!routed.includes(link)) return { key, from, line: bowBetween(boxAt(from), boxAt(to)), loose: true };
    const { points = [], x = 0, y = 0 } = graph.edge(`/${from}`, `/${to}`);
    return { key, from, line: curveThrough(points), ...(labeled && text ? { label: { x, y, text } } : {}) };
  });
  const { width = 0, height = 0 } = graph.graph();
  return { width, height, boxes: [...names.keys()].map(boxAt), arrows };
}

/** Gives the fullest chart that fits the column: with labels, or without, or with only a skeleton of arrows routed. */
export function layOut({ children, transitions = [], initial = '' }: NodeView): ChartLayout {
  const states = [...children].sort((a, b) => Number(b.path === initial) - Number(a.path === initial));
  const names = new Map(states.map(({ path, label }) => [path, clipped(label, LONGEST_NAME)]));
  const links = linksOf(transitions);
  if (links.some(({ from }) => from === ANY_STATE)) names.set(ANY_STATE, 'any state');
  for (const labeled of links.length <= MOST_ROUTED ? [true, false] : []) {
    const chart = attempt(names, links, links, labeled);
    if (chart.width <= COLUMN) return chart;
  }
  return attempt(names, links, skeletonOf(links, initial), false);
}
