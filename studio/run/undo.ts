// The studio's one undo: typing, visual edits, opening a world, orders in a run and strokes in the playground.
import { Signal } from './signal.js';

/** Puts things back as they were, and returns what puts them forward again. */
export type Revert = () => Revert;

export interface UndoStep {
  /** What was done, to follow "Undo": "typing", "opening village.yaml". */
  readonly label: string;
  readonly revert: Revert;
  /** Where it can be seen, if not in the world. */
  readonly view?: 'playground';
}

const MOST_STEPS = 500;

export class UndoHistory {
  readonly changed = new Signal();
  /** A step was undone or redone. */
  readonly stepped = new Signal<UndoStep>();
  readonly past: UndoStep[] = [];
  readonly future: UndoStep[] = [];
  private lastTime = -Infinity;

  /** A step joins the one before if that has the same label, and came less than `within` milliseconds ago. */
  record(step: UndoStep, within = 0): void {
    const now = performance.now();
    if (now - this.lastTime >= within || this.past.at(-1)?.label !== step.label) this.past.push(step);
    if (this.past.length > MOST_STEPS) this.past.shift();
    this.lastTime = now;
    this.future.length = 0;
    this.changed.emit();
  }

  undo(): void {
    this.move(this.past, this.future);
  }

  redo(): void {
    this.move(this.future, this.past);
  }

  private move(from: UndoStep[], to: UndoStep[]): void {
    const step = from.pop();
    if (!step) return;
    this.lastTime = -Infinity;
    to.push({ ...step, revert: step.revert() });
    this.stepped.emit(step);
    this.changed.emit();
  }
}

export const undoHistory = new UndoHistory();
