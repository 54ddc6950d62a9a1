// Despite its name, this import makes PixiJS do without `eval`, which some hosts forbid.
import 'pixi.js/unsafe-eval';
import { autoDetectRenderer, Container, type Renderer } from 'pixi.js';
import { Signal } from '../run/signal.js';
import { Camera, type Point } from './camera.js';

/** A press that moves fewer pixels than this is a click. */
const DRAG_THRESHOLD = 5;

/** Browsers allow few WebGL contexts and are slow to make one, and a scene is rebuilt at each edit. So all share one. */
let sharedRenderer: Promise<Renderer> | undefined;
const sharedCamera = new Camera();

/** A PixiJS canvas that fills an element, pans and zooms, and draws only when asked. One is open at a time. */
export class Surface {
  /** Drawn through the camera. */
  readonly scene = new Container();
  /** Drawn over the scene, in screen pixels. */
  readonly overlay = new Container();
  readonly camera = sharedCamera;
  readonly renderer: Renderer;
  /** Comes before each drawing, with the time in milliseconds. To animate, call `invalidate` from it. */
  readonly drawing = new Signal<number>();
  /** These give points in the scene's units. */
  readonly clicked = new Signal<Point>();
  readonly hovered = new Signal<Point | undefined>();

  private readonly root = new Container({ children: [this.scene, this.overlay], eventMode: 'none' });
  private readonly closing = new AbortController();
  private readonly sizes: ResizeObserver;
  private frameRequest = 0;

  static async renderer(): Promise<Renderer> {
    sharedRenderer ??= autoDetectRenderer({ preference: 'webgl', autoDensity: true, antialias: false });
    return sharedRenderer;
  }

  constructor(element: HTMLElement, renderer: Renderer) {
    this.renderer = renderer;
    element.prepend(renderer.canvas);
    const resize = (): void => {
      const [width, height] = [Math.max(1, element.clientWidth), Math.max(1, element.clientHeight)];
      renderer.resize(width, height, Math.min(2, devicePixelRatio));
      this.camera.resize(width, height);
    };
    resize();
    // Resizing clears the canvas, so waiting a frame to draw would flicker.
    this.sizes = new ResizeObserver(() => {
      resize();
      this.draw(performance.now());
    });
    this.sizes.observe(element);
    this.followPointer(renderer.canvas);
    const { signal } = this.closing;
    renderer.canvas.addEventListener('webglcontextrestored', () => this.invalidate(), { signal });
  }

  /** Asks for a drawing at the next frame. */
  invalidate(): void {
    if (!this.closing.signal.aborted) this.frameRequest ||= requestAnimationFrame((time) => this.draw(time));
  }

  /** Destroys all that is in `scene` and `overlay`, but for textures. */
  close(): void {
    cancelAnimationFrame(this.frameRequest);
    this.closing.abort();
    this.sizes.disconnect();
    this.root.destroy({ children: true });
  }

  private draw(time: number): void {
    cancelAnimationFrame(this.frameRequest);
    this.frameRequest = 0;
    this.drawing.emit(time);
    this.scene.position.set(this.camera.x, this.camera.y);
    this.scene.scale.set(this.camera.scale);
    this.renderer.render(this.root);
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
