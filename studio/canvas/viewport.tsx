import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from '../ui/controls.js';
import { report } from '../ui/notices.js';
import { useShortcuts } from '../ui/shortcuts.js';
import type { Camera } from './camera.js';
import type { Surface } from './surface.js';

interface ViewportProps<Kind extends Surface> {
  /** `FlatSurface.open` or `PixiSurface.open`. */
  readonly open: (element: HTMLElement) => Promise<Kind>;
  /** What a screen reader calls the picture. */
  readonly label: string;
  /** Called once, to fill the surface. Returns what undoes that. */
  readonly onOpen: (surface: Kind) => () => void;
  /** Hears keys first while the picture has the focus. Unless it prevents the default, arrows pan. */
  readonly onKeyDown?: (event: KeyboardEvent) => void;
  /** Laid over the picture; position them absolutely. The bottom right corner holds the zoom buttons. */
  readonly children?: ComponentChildren;
}

const ZOOM_STEP = 1.4;
const PAN_STEP = 80;
const PANS = new Map([
  ['ArrowLeft', [PAN_STEP, 0]],
  ['ArrowRight', [-PAN_STEP, 0]],
  ['ArrowUp', [0, PAN_STEP]],
  ['ArrowDown', [0, -PAN_STEP]],
]);

/** A `Surface` with its buttons and keys. */
export function Viewport<Kind extends Surface>(props: ViewportProps<Kind>): JSX.Element {
  const { open, label, onOpen, onKeyDown, children } = props;
  const holder = useRef<HTMLDivElement>(null);
  const surface = useRef<Surface | undefined>(undefined);

  useLayoutEffect(() => {
    let undo: (() => void) | undefined;
    let isMounted = true;
    open(holder.current as HTMLElement)
      .then((opened) => {
        surface.current = opened;
        if (isMounted) undo = onOpen(opened);
        else opened.close();
      })
      .catch(report);
    return () => {
      isMounted = false;
      undo?.();
      surface.current?.close();
    };
  }, []);

  const aim = (move: (camera: Camera) => void): void => {
    if (surface.current) move(surface.current.camera);
    surface.current?.invalidate();
  };
  const zoomIn = (): void => aim((camera) => camera.zoom(ZOOM_STEP));
  const zoomOut = (): void => aim((camera) => camera.zoom(1 / ZOOM_STEP));
  const fit = (): void => aim((camera) => camera.fit());
  useShortcuts([
    { key: '+', does: 'Zoom in', run: zoomIn },
    { key: '-', does: 'Zoom out', run: zoomOut },
    { key: '0', does: 'Show the whole map', run: fit },
  ]);
  const hear = (event: KeyboardEvent): void => {
    onKeyDown?.(event);
    const pan = PANS.get(event.key);
    if (!pan || event.defaultPrevented) return;
    event.preventDefault();
    aim((camera) => camera.pan(pan[0], pan[1]));
  };

  return (
    <div class="viewport">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the picture takes the arrow keys. */}
      <div ref={holder} class="picture" role="application" aria-label={label} tabIndex={0} onKeyDown={hear} />
      {children}
      <div class="zoom">
        <IconButton icon="minus" label="Zoom out" hint="-" onClick={zoomOut} />
        <IconButton icon="plus" label="Zoom in" hint="+" onClick={zoomIn} />
        <IconButton icon="fit" label="Show the whole map" hint="0" onClick={fit} />
      </div>
    </div>
  );
}
