/** Every outline, in place of black. */
export const INK = '#3a2e39';
export const SHADOW = '#2c24402e';

let probe: CanvasRenderingContext2D | null | undefined;

/** Any CSS color as `#rrggbb`, or undefined if it is none. */
export function hexOf(color: string | undefined): string | undefined {
  if (color === undefined || !CSS.supports('color', color)) return undefined;
  probe ??= document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  if (!probe) return undefined;
  for (const layer of ['#888', color]) {
    probe.fillStyle = layer;
    probe.fillRect(0, 0, 1, 1);
  }
  return joined([...probe.getImageData(0, 0, 1, 1).data.slice(0, 3)]);
}

function channels(hex: string): number[] {
  return [1, 3, 5].map((start) => Number.parseInt(hex.slice(start, start + 2), 16));
}

function joined(values: readonly number[]): string {
  return `#${values.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`;
}

/** Both colors are `#rrggbb`. `share` is that of the second. */
export function mix(from: string, to: string, share: number): string {
  const target = channels(to);
  return joined(channels(from).map((value, i) => value + (target[i] - value) * share));
}

/** Shadows lean cool and lights lean warm, which keeps flat colors from going muddy. */
export const darker = (color: string, amount = 0.2): string => mix(color, '#33224a', amount);
export const lighter = (color: string, amount = 0.25): string => mix(color, '#fffbe8', amount);

/** A number from 0 up to 1 that is always the same for a cell and a purpose. */
export function noise(x: number, y: number, purpose = 0): number {
  let hash = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(purpose + 1, 0x9e3779b9);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

/** A number from 0 up to 1 that is always the same for a name. */
export function noiseOf(name: string): number {
  let hash = 0;
  for (let i = 0; i < name.length; i++) hash = Math.imul(hash, 31) + name.charCodeAt(i);
  return noise(hash, name.length);
}

/** `chance` is from 0 up to 1. */
export function oneOf<Item>(items: readonly Item[], chance: number): Item {
  return items[Math.floor(chance * items.length)];
}
