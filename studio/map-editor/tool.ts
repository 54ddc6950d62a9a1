// What a press on the scene does while a world is being built.
import { Signal } from '../run/signal.js';
import type { Brush, Cell } from './terrain.js';

export type Tool =
  | { readonly kind: 'paint'; readonly brush: Brush; readonly isBox: boolean }
  | { readonly kind: 'place'; readonly name: string; place(cell: Cell): void };

/** With no tool, a drag moves a pin or pans. */
export const hand = { changed: new Signal(), tool: undefined as Tool | undefined };

export function takeTool(tool: Tool | undefined): void {
  hand.tool = tool;
  hand.changed.emit();
}
