import { Signal } from '../run/signal.js';
import { Camera, type Point } from './camera.js';

/** A press that moves fewer pixels than this is a click. */
const DRAG_THRESHOLD = 5;

/** A scene is rebuilt at each edit of its world, and the user's view should outlast that. */
export const sharedCamera = new Camera();
/** For what lies over the scene and must follow it: it comes when a drawing finds that the camera has moved. */
export const sharedView = { changed: new Signal(), aim: '' };

const redraw = new Signal();

/** Brings a point of the open scene to the middle of the screen. */
export function lookAt(point: Point): void {
  sharedCamera.centerOn(point);
  redraw.emit();
}

/** A canvas that fills an element, pans and zooms, and draws only when asked. One is open at a time. */
export abstract class Surface {
  readonly camera = sharedCamera;
  readonly canvas: HTMLCanvasElement;
  /** Comes at each drawing, with the time in milliseconds. To animate, call `invalidate` from it. */
  readonly drawing = new Signal<number>();
  /** These give points in the scene's units. */
  readonly clicked = new Signal<Point>();
  readonly hovered = new Signal<Point | undefined>();
  /** The canvas's pixels per screen pixel. */
  pixelRatio = 1;

  private readonly closing = new AbortController();
  private readonly sizes: ResizeObserver;
  private frameRequest = 0;
  private isSized = false;

  constructor(element: HTMLElement, canvas: HTMLCanvasElement) {
    this.canvas = canvas;
    element.prepend(canvas);
    const measure = (): void => {
      // A surface that was slow to open may have been left already, and the camera is then another's.
      if (!element.isConnected) return;
      this.camera.resize(Math.max(1, element.clientWidth), Math.max(1, element.clientHeight));
      this.pixelRatio = Math.min(2, devicePixelRatio);
      this.isSized = false;
    };
    measure();
    // Waiting for the next frame would show a canvas of the wrong size in this one.
    this.sizes = new ResizeObserver(() => {
      measure();
      this.draw(performance.now());
    });
    this.sizes.observe(element);
    this.followPointer(canvas);
    const stopRedrawing = redraw.on(() => this.invalidate());
    this.closing.signal.addEventListener('abort', stopRedrawing);
    for (const type of ['contextrestored', 'webglcontextrestored']) {
      canvas.addEventListener(type, () => this.invalidate(), { signal: this.closing.signal });
    }
  }

  /** Asks for a drawing at the next frame. */
  invalidate(): void {
    if (!this.closing.signal.aborted) this.frameRequest ||= requestAnimationFrame((time) => this.draw(time));
  }

  close(): void {
    cancelAnimationFrame(this.frameRequest);
    this.closing.abort();
    this.sizes.disconnect();
  }

  protected abstract resize(width: number, height: number): void;

  protected render(time: number): void {
    this.drawing.emit(time);
  }

  private draw(time: number): void {
    cancelAnimationFrame(this.frameRequest);
    this.frameRequest = 0;
    if (!this.isSized) this.resize(this.camera.width, this.camera.height);
    this.isSized = true;
    this.render(time);
    const { x, y, scale, width, height } = this.camera;
    const aim = [x, y, scale, width, height].join();
    if (aim === sharedView.aim) return;
    sharedView.aim = aim;
    sharedView.changed.emit();
  }

  private followPointer(canvas: HTMLCanvasElement): void {
    const { camera } = this;
    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      listener: (event: HTMLElementEventMap[Type]) => void,
    ): void => canvas.addEventListener(type, listener, { signal: this.closing.signal, passive: false });
    const pointOf = ({ offsetX, offsetY }: MouseEvent): Point => ({ x: offsetX, y: offsetY });
    let press: { at: Point; isDrag: boolean } | undefined;

    on('pointerdown', (event) => {
      if (event.button === 2) return;
      press = { at: pointOf(event), isDrag: event.button === 1 };
      canvas.setPointerCapture(event.pointerId);
    });
    on('pointermove', (event) => {
      const at = pointOf(event);
      if (!press) this.hovered.emit(camera.toScene(at));
      else if (press.isDrag || Math.hypot(at.x - press.at.x, at.y - press.at.y) > DRAG_THRESHOLD) {
        camera.pan(at.x - press.at.x, at.y - press.at.y);
        press = { at, isDrag: true };
        this.invalidate();
      }
    });
    on('pointerup', (event) => {
      if (press && !press.isDrag) this.clicked.emit(camera.toScene(pointOf(event)));
      press = undefined;
    });
    on('pointercancel', () => {
      press = undefined;
    });
    on('pointerleave', () => this.hovered.emit(undefined));
    on('wheel', (event) => {
      event.preventDefault();
      const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 32;
      // A pinch on a touchpad arrives as small turns of the wheel with Ctrl held.
      camera.zoom(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.002)), pointOf(event));
      this.invalidate();
    });
  }
}
