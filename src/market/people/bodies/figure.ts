import type { Activity } from '../../views.js';

/** A `Pose` that is rewritten each frame. */
export class Body {
  readonly id: string;
  readonly personality: string;
  x = 0.5;
  y = 0.5;
  readonly facing = { x: 0, y: 1 };
  moving = false;
  activity: Activity = 'home';
  shop: string | null = null;
  place: string | null = null;
  doing: string | null = null;

  constructor(id: string, personality: string) {
    this.id = id;
    this.personality = personality;
  }
}

/** A body, and how it behaves among others at this instant. */
export class Figure {
  readonly body: Body;
  /** How readily it gives way: from 0, in its place in a queue, to 1. It changes gradually. */
  give = 1;
  /** The way that it is going on the whole, of length 1 at full stride. This too changes gradually. */
  readonly course = { x: 0, y: 0 };

  constructor(id: string, personality: string) {
    this.body = new Body(id, personality);
  }

  face(x: number, y: number): void {
    const length = Math.sqrt(x * x + y * y);
    if (length < 1e-9) return;
    this.body.facing.x = x / length + 0;
    this.body.facing.y = y / length + 0;
  }

  steer(x: number, y: number, scale: number): void {
    this.course.x = x * scale;
    this.course.y = y * scale;
  }
}
