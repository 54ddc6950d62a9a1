import 'uplot/dist/uPlot.min.css';
import './chart.css';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import uPlot from 'uplot';

export interface Series {
  readonly name: string;
  readonly color: string;
  /** One for each day. Null leaves a gap. */
  readonly values: readonly (number | null)[];
}

interface ChartProps {
  readonly title: string;
  readonly days: readonly number[];
  readonly series: readonly Series[];
  readonly format: (value: number) => string;
  /** Goes beside the title. */
  readonly children?: ComponentChildren;
}

const HEIGHT = 104;
const LEAST_DAYS = 7;
const DAY_STEPS = [1, 10, 100, 1000, 10_000].flatMap((power) => [power, 2 * power, 5 * power]);
/** Lines differ in pattern as well as in color. */
const DASHES = [[], [7, 3], [2, 2], [9, 3, 2, 3]];
const COMPACT = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 3 });

function optionsFor(series: readonly Series[], element: HTMLElement, onHover: (index?: number) => void): uPlot.Options {
  const style = getComputedStyle(element);
  const axis = {
    stroke: style.getPropertyValue('--dim'),
    font: `11px ${style.fontFamily}`,
    grid: { stroke: style.getPropertyValue('--raised'), width: 1 },
    ticks: { show: false },
    gap: 4,
  };
  return {
    width: element.clientWidth,
    height: HEIGHT,
    padding: [8, 10, 0, 0],
    legend: { show: false },
    cursor: { y: false, drag: { x: false } },
    scales: {
      x: { time: false, range: ({ data: [days] }) => [days[0], Math.max(days[days.length - 1], days[0] + LEAST_DAYS)] },
    },
    axes: [
      { ...axis, size: 18, incrs: DAY_STEPS, space: 36 },
      { ...axis, size: 40, space: 20, values: (_, ticks) => ticks.map((tick) => COMPACT.format(tick)) },
    ],
    series: [
      {},
      ...series.map(({ color }, i) => ({
        stroke: color,
        width: 2,
        dash: DASHES[i % DASHES.length].map((length) => length * devicePixelRatio),
        points: { show: (plot: uPlot) => plot.data[0].length < 3, fill: color },
      })),
    ],
    hooks: { setCursor: [(plot) => onHover(plot.cursor.idx ?? undefined)] },
  };
}

/** Lines over days. The legend gives the latest values, or those under the pointer. */
export function Chart({ title, days, series, format, children }: ChartProps): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const plot = useRef<uPlot | undefined>(undefined);
  const [hovered, setHovered] = useState<number | undefined>(undefined);
  const data = [days, ...series.map(({ values }) => values)] as uPlot.AlignedData;
  const shape = JSON.stringify(series.map(({ name, color }) => [name, color]));

  useLayoutEffect(() => {
    const element = holder.current as HTMLElement;
    const made = new uPlot(optionsFor(series, element, setHovered), data, element);
    const sizes = new ResizeObserver(() => made.setSize({ width: element.clientWidth, height: HEIGHT }));
    sizes.observe(element);
    plot.current = made;
    return () => {
      sizes.disconnect();
      made.destroy();
    };
  }, [shape]);
  useLayoutEffect(() => plot.current?.setData(data), [JSON.stringify(data)]);

  const index = Math.min(hovered ?? Infinity, days.length - 1);
  const isEmpty = series.every(({ values }) => values.every((value) => value === null));
  return (
    <figure class="chart" aria-label={title}>
      <figcaption class="row">
        <h3 class="grow">{title}</h3>
        <span class="dim">{index > 0 ? `end of day ${days[index]}` : 'at the start'}</span>
        {children}
      </figcaption>
      {isEmpty && <p class="dim nothing">Nothing to show yet</p>}
      <div ref={holder} class={isEmpty ? 'empty' : undefined} style={{ height: `${HEIGHT}px` }} />
      <ul>
        {series.map(({ name, color, values: { [index]: value } }, i) => (
          <li key={i}>
            <svg viewBox="0 0 18 4" aria-hidden="true">
              <path
                d="M0 2h18"
                stroke={color}
                stroke-width="2.5"
                stroke-dasharray={DASHES[i % DASHES.length].join(' ')}
              />
            </svg>
            <span class="dim clip">{name}</span>
            {value === null ? '–' : format(value)}
          </li>
        ))}
      </ul>
    </figure>
  );
}
