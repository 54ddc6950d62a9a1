export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** Screen pixels that something else covers, along each edge. */
export interface Inset {
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly left: number;
}

/** Maps a scene's own units to the screen. Until the user moves it, it keeps its subject in view. */
export class Camera {
  /** Screen pixels per unit. */
  scale = 1;
  /** Where the scene's origin is on the screen. */
  x = 0;
  y = 0;
  width = 1;
  height = 1;
  isFitted = true;
  private subject: Box = { x: 0, y: 0, width: 1, height: 1 };
  private inset: Inset = { top: 0, right: 0, bottom: 0, left: 0 };
  private closest = Infinity;

  /**
   * `closest` is the most pixels per unit that zooming may reach. A subject like the last keeps the user's view.
   * Returns whether the subject is a new one.
   */
  frame(subject: Box, closest: number, inset: Partial<Inset> = {}): boolean {
    const isNew = subject.width !== this.subject.width || subject.height !== this.subject.height;
    if (isNew) this.isFitted = true;
    this.subject = subject;
    this.closest = closest;
    this.inset = { top: 0, right: 0, bottom: 0, left: 0, ...inset };
    this.resize(this.width, this.height);
    return isNew;
  }

  resize(width: number, height: number): void {
    const [dx, dy] = [(width - this.width) / 2, (height - this.height) / 2];
    [this.width, this.height] = [width, height];
    if (this.isFitted) this.fit();
    else this.pan(dx, dy);
  }

  fit(): void {
    const { subject, inset } = this;
    this.scale = this.fittingScale();
    this.x = (this.width + inset.left - inset.right) / 2 - (subject.x + subject.width / 2) * this.scale;
    this.y = (this.height + inset.top - inset.bottom) / 2 - (subject.y + subject.height / 2) * this.scale;
    this.isFitted = true;
  }

  /** Moves the scene by screen pixels, but never so far that the middle of the screen leaves the subject. */
  pan(dx: number, dy: number): void {
    const { subject, scale } = this;
    const within = (offset: number, middle: number, start: number, length: number): number =>
      Math.max(middle - (start + length) * scale, Math.min(middle - start * scale, offset));
    this.x = within(this.x + dx, this.width / 2, subject.x, subject.width);
    this.y = within(this.y + dy, this.height / 2, subject.y, subject.height);
    this.isFitted = false;
  }

  /** Zooms about a point on the screen. Zooming all the way out fits the subject again. */
  zoom(factor: number, about: Point = { x: this.width / 2, y: this.height / 2 }): void {
    const fixed = this.toScene(about);
    this.scale = Math.min(this.closest, this.scale * factor);
    if (this.scale <= this.fittingScale()) this.fit();
    else this.pan(about.x - this.toScreen(fixed).x, about.y - this.toScreen(fixed).y);
  }

  centerOn(point: Point): void {
    const { x, y } = this.toScreen(point);
    this.pan(this.width / 2 - x, this.height / 2 - y);
  }

  toScene({ x, y }: Point): Point {
    return { x: (x - this.x) / this.scale, y: (y - this.y) / this.scale };
  }

  toScreen({ x, y }: Point): Point {
    return { x: x * this.scale + this.x, y: y * this.scale + this.y };
  }

  sees(point: Point): boolean {
    const { x, y } = this.toScreen(point);
    return x >= 0 && y >= 0 && x <= this.width && y <= this.height;
  }

  /** The part of the scene that is on the screen. */
  view(): Box {
    return { ...this.toScene({ x: 0, y: 0 }), width: this.width / this.scale, height: this.height / this.scale };
  }

  private fittingScale(): number {
    const { subject, inset } = this;
    const across = Math.max(1, this.width - inset.left - inset.right) / subject.width;
    const down = Math.max(1, this.height - inset.top - inset.bottom) / subject.height;
    return Math.min(across, down, this.closest);
  }
}
