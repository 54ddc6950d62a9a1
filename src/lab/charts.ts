// The report's pictures, as inline SVG.
import { html, type Markup } from './markup.js';
import type { Estimate } from './statistics.js';
import { amount, interval, percent } from './verdicts.js';

export interface Curve {
  readonly name: string;
  readonly color: string;
  readonly points: readonly Estimate[];
}

export interface Scale {
  readonly least: number;
  readonly most: number;
  /** Where a line is drawn to compare with: no profit, or an even chance. */
  readonly mark?: number;
  readonly format: (value: number) => string;
}

const PLOT = { left: 40, right: 330, top: 8, bottom: 178 };
const BAR_WIDTH = 130;
/** Okabe and Ito's colors, which stay apart for color-blind readers. */
const DISTINCT = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9', '#6b5b95', '#7a7a00'];
const NAMED = new Map([
  ['red', '#d1453b'],
  ['blue', '#2a72c9'],
  ['green', '#2e9160'],
]);
/** Darkness changes along it as well as hue, so the order of settings shows without color. */
const RAMP = [
  [46, 36, 110],
  [32, 113, 181],
  [26, 160, 140],
  [214, 160, 20],
  [240, 110, 70],
];

const short = (value: number): number => Math.round(value * 10) / 10;

export function colorOfName(name: string, index: number): string {
  return NAMED.get(name) ?? DISTINCT[index % DISTINCT.length];
}

export function colorInOrder(index: number, count: number): string {
  const place = count > 1 ? ((RAMP.length - 1) * index) / (count - 1) : 1;
  const [from, to] = [RAMP[Math.floor(place)], RAMP[Math.ceil(place)]];
  return `rgb(${from.map((channel, i) => Math.round(channel + (to[i] - channel) * (place % 1))).join(' ')})`;
}

/** Round numbers from 0, at most six of them. */
function ticksTo(last: number): number[] {
  let step = 1;
  for (let i = 0; last / step > 5; i++) step *= [2, 2.5, 2][i % 3];
  return Array.from({ length: Math.floor(last / step) + 1 }, (_, i) => i * step);
}

/** Step curves from 0 to 100%, each in its confidence band. */
export function survivalChart(title: string, unit: string, times: readonly number[], curves: readonly Curve[]): Markup {
  const last = times[times.length - 1];
  const xOf = (time: number): number => short(PLOT.left + ((PLOT.right - PLOT.left) * time) / (last || 1));
  const yOf = (fraction: number): number => short(PLOT.bottom - (PLOT.bottom - PLOT.top) * fraction);
  const stairs = (points: readonly Estimate[], key: keyof Estimate): string[] =>
    points.flatMap((point, i) => {
      const [y, before] = [yOf(point[key]), yOf(points[Math.max(0, i - 1)][key])];
      return y === before && i > 0 && i < points.length - 1
        ? []
        : [`${xOf(times[i])},${before}`, `${xOf(times[i])},${y}`];
    });
  const ending = ({ name, points }: Curve): string => {
    const end = points[points.length - 1];
    return `${name}: ${percent(end.value)} (${interval(end, percent)}) after ${unit} ${last}`;
  };
  return html`<figure><figcaption>${title}</figcaption>
    <svg viewBox="0 0 344 214" role="img" aria-label="${title}. ${curves.map(ending).join('. ')}">
    ${[0, 0.25, 0.5, 0.75, 1].map(
      (level) => html`<path class="rule" d="M${PLOT.left} ${yOf(level)}H${PLOT.right}"/>
        <text x="${PLOT.left - 6}" y="${yOf(level) + 4}" text-anchor="end">${percent(level)}</text>`,
    )}
    ${ticksTo(last).map((time) => html`<text x="${xOf(time)}" y="${PLOT.bottom + 16}" text-anchor="middle">${amount(time)}</text>`)}
    <text x="${(PLOT.left + PLOT.right) / 2}" y="210" text-anchor="middle">${unit}</text>
    ${curves.map(({ color, points }) => {
      const band = [...stairs(points, 'high'), ...stairs(points, 'low').reverse()];
      return html`<polygon class="band" fill="${color}" points="${band.join(' ')}"/>`;
    })}
    ${curves.map(
      (
        curve,
      ) => html`<polyline class="curve" stroke="${curve.color}" points="${stairs(curve.points, 'value').join(' ')}">
        <title>${ending(curve)}</title></polyline>`,
    )}
    </svg></figure>`;
}

export function key(curves: readonly Pick<Curve, 'name' | 'color'>[]): Markup {
  return html`<ul class="key">${curves.map(({ name, color }) => html`<li><i style="background:${color}"></i>${name}</li>`)}</ul>`;
}

/** A scale that holds 0 and all of these intervals. */
export function scaleFor(estimates: readonly Estimate[]): Scale {
  const ends = estimates.flatMap(({ value, low, high }) => [value, low, high]).filter(Number.isFinite);
  const [least, most] = [ends.reduce((a, b) => Math.min(a, b), 0), ends.reduce((a, b) => Math.max(a, b), 0)];
  return { least, most, mark: 0, format: amount };
}

/** Two cells of a table: an estimate in figures, and as a dot on its interval. */
export function estimateCells(estimate: Estimate, { least, most, mark, format }: Scale, color: string): Markup {
  const xOf = (value: number): number =>
    short(5 + (BAR_WIDTH - 10) * Math.max(0, Math.min(1, (value - least) / (most - least || 1))));
  return html`<td class="figure"><b>${format(estimate.value)}</b><small>${interval(estimate, format)}</small></td>
    <td class="bar"><svg viewBox="0 0 ${BAR_WIDTH} 22" aria-hidden="true"><path class="rule" d="M5 11H${BAR_WIDTH - 5}"/>
    ${mark !== undefined && html`<path class="mark" d="M${xOf(mark)} 0v22"/>`}
    <path class="span" stroke="${color}" d="M${xOf(estimate.low)} 11H${xOf(estimate.high)}"/>
    <circle fill="${color}" cx="${xOf(estimate.value)}" cy="11" r="3.5"/></svg></td>`;
}
