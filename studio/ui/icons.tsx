import type { JSX } from 'preact';

/** Outlines on a grid of 16. */
const PATHS = {
  play: 'M5 3v10l8-5z',
  pause: 'M4.5 3.5h1.5v9H4.5zM10 3.5h1.5v9H10z',
  step: 'M4 4v8l6-4zM12.5 4v8',
  back: 'M12 4v8L6 8zM3.5 4v8',
  restart: 'M3 8a5 5 0 1 0 1.7-3.75M3 2.5v3h3',
  dice: 'M4.5 2.5h7a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2zM5.5 5.5h.01M8 8h.01M10.5 10.5h.01M10.5 5.5h.01M5.5 10.5h.01',
  open: 'M2 12.5v-9h4l1.5 2H14v7z',
  download: 'M8 2.5v7.5M5 7l3 3 3-3M3 13h10',
  link: 'M6.5 9.5l3-3M7.5 4.5l1-1a2.8 2.8 0 0 1 4 4l-1 1M8.5 11.5l-1 1a2.8 2.8 0 0 1-4-4l1-1',
  gallery: 'M2.5 2.5h4v4h-4zM9.5 2.5h4v4h-4zM2.5 9.5h4v4h-4zM9.5 9.5h4v4h-4z',
  route: 'M3 13h6.5a2.5 2.5 0 0 0 0-5h-3a2.5 2.5 0 0 1 0-5H13M11.5 1.5L13 3l-1.5 1.5',
  help: 'M5.5 5.8a2.5 2.5 0 1 1 3.6 2.25C8.4 8.4 8 8.9 8 9.7M8 12.7h.01',
  close: 'M4 4l8 8M12 4l-8 8',
  left: 'M10 3.5L5.5 8l4.5 4.5',
  down: 'M4 6l4 4 4-4',
  plus: 'M8 3.5v9M3.5 8h9',
  minus: 'M3.5 8h9',
  fit: 'M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10',
  undo: 'M5.5 3L2.5 6l3 3M2.5 6h7a3.5 3.5 0 0 1 0 7H6',
  redo: 'M10.5 3l3 3-3 3M13.5 6h-7a3.5 3.5 0 0 0 0 7H10',
  up: 'M4 10l4-4 4 4',
  save: 'M3 2.5h8l2.5 2.5v8.5H3zM5.5 2.5v3h4v-3M5.5 13.5v-4h5v4',
  build: 'M2.5 13.5l.7-3.2 7.6-7.6 2.5 2.5-7.6 7.6zM9.3 4.2l2.5 2.5',
  pin: 'M8 14S3.5 9.8 3.5 6.5a4.5 4.5 0 0 1 9 0C12.5 9.8 8 14 8 14zM8 6.5h.01',
  more: 'M3.5 8h.01M8 8h.01M12.5 8h.01',
  check: 'M3.5 8.5l3 3 6-7',
  warning: 'M8 2.5l6 11H2zM8 7v2.5M8 11.5h.01',
  sun: 'M8 5.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM8 1.5v1.2M8 13.3v1.2M1.5 8h1.2M13.3 8h1.2M3.4 3.4l.85.850M11.75 11.75l.85.850M3.4 12.6l.85-.85M11.75 4.25l.85-.85',
  moon: 'M13 9.5A5.5 5.5 0 1 1 6.5 3 4.5 4.5 0 0 0 13 9.5z',
} as const;

export type IconName = keyof typeof PATHS;

const FILLED: readonly IconName[] = ['play', 'pause', 'step', 'back', 'moon'];

export function Icon({ name }: { readonly name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} fill={FILLED.includes(name) ? 'currentColor' : 'none'} />
    </svg>
  );
}
