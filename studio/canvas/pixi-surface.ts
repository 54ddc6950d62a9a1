// Despite its name, this import makes PixiJS do without `eval`, which some hosts forbid.
import 'pixi.js/unsafe-eval';
import { autoDetectRenderer, Container, type Renderer } from 'pixi.js';
import { Surface } from './surface.js';

/** Browsers allow few WebGL contexts and are slow to make one, and a scene is rebuilt at each edit. So all share one. */
let sharedRenderer: Promise<Renderer> | undefined;

/** Without one, PixiJS's Canvas 2D renderer is a few times faster than WebGL done in software. */
function hasGraphicsCard(): boolean {
  const context = document.createElement('canvas').getContext('webgl', { failIfMajorPerformanceCaveat: true });
  const about = context?.getExtension('WEBGL_debug_renderer_info');
  const name = about ? String(context?.getParameter(about.UNMASKED_RENDERER_WEBGL)) : '';
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  return context !== null && !/swiftshader|llvmpipe|basic render/i.test(name);
}

/** A surface for PixiJS. Listeners to `drawing` bring `scene` up to date, and it is then drawn through the camera. */
export class PixiSurface extends Surface {
  readonly scene = new Container({ eventMode: 'none', isRenderGroup: true });
  private readonly root = new Container({ children: [this.scene] });
  private readonly renderer: Renderer;

  static async open(element: HTMLElement): Promise<PixiSurface> {
    sharedRenderer ??= autoDetectRenderer({ preference: hasGraphicsCard() ? 'webgl' : 'canvas', autoDensity: true });
    return new PixiSurface(element, await sharedRenderer);
  }

  private constructor(element: HTMLElement, renderer: Renderer) {
    super(element, renderer.canvas);
    this.renderer = renderer;
    // The name under which PixiJS's developer tools look for a scene.
    Object.assign(window, { __PIXI_STAGE__: this.root });
  }

  /** Destroys all that is in `scene`, but for textures. */
  override close(): void {
    super.close();
    this.root.destroy({ children: true });
  }

  protected resize(width: number, height: number): void {
    this.renderer.resize(width, height, this.pixelRatio);
  }

  protected override render(time: number): void {
    super.render(time);
    this.scene.position.set(this.camera.x, this.camera.y);
    this.scene.scale.set(this.camera.scale);
    this.renderer.render(this.root);
  }
}
