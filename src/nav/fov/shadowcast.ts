// Sight runs from center to center, and meets one cell in each ring around the viewer. Where it passes exactly between
// two cells it is tried leaning each way, and either will do. The same two lines join the cells from both ends, so
// sight is always mutual.
//
// `scanSight` finds the same cells all at once by casting shadows (after Albert Ford's symmetric shadowcasting). Within
// one sector a ring is a straight row of cells, on hexes as on squares, so only the sectors differ.
import { DX, DY, type GridGeometry } from '../grid/geometry.js';

/** What sight needs to know of a board. */
export interface OpacityMap {
  readonly shape: GridGeometry;
  stopsSight(cell: number): boolean;
  /** For each cell, a bit for each direction in which it has a thin wall. */
  readonly fences?: Uint8Array | undefined;
}

/** The six directions in axial coordinates, in turn. */
const HEX_Q = [1, 0, -1, -1, 0, 1];
const HEX_R = [0, 1, 1, 0, -1, -1];

/** Whether nothing opaque lies between two cells. */
export function inSight(map: OpacityMap, from: number, to: number): boolean {
  return isClear(map, from, to, 1) || isClear(map, from, to, -1);
}

function isClear(map: OpacityMap, from: number, to: number, lean: number): boolean {
  const { shape, fences } = map;
  const a = shape.pointOf(from);
  const b = shape.pointOf(to);
  const rings = shape.hex ? shape.steps(a.x, a.y, b.x, b.y) : Math.max(Math.abs(b.x - a.x), Math.abs(b.y - a.y));
  for (let ring = 1, before = from; ring <= rings; ring++) {
    const share = ring / rings;
    const cell = shape.hex
      ? shape.hexAlong(a, b, share, lean)
      : Math.round(a.y + (b.y - a.y) * share + lean * 1e-7) * shape.width +
        Math.round(a.x + (b.x - a.x) * share + lean * 1e-7);
    if (cell < 0 || (ring < rings && map.stopsSight(cell))) return false;
    if (fences && isFencedOff(map, before, cell)) return false;
    before = cell;
  }
  return true;
}

/** Between squares that meet at a corner, a fence on one way round stops sight unless the other way is clear. */
export function isFencedOff(map: OpacityMap, from: number, to: number): boolean {
  const { shape, fences } = map;
  if (!fences || !(fences[from] | fences[to])) return false;
  const [a, b] = [shape.pointOf(from), shape.pointOf(to)];
  const d = DX.findIndex((dx, i) => dx === b.x - a.x && DY[i] === b.y - a.y);
  if (d < 4 || shape.hex) return (fences[from] & (1 << d)) !== 0;
  const [one, other] = [d & 3, (d + 1) & 3];
  const byOne = fences[from] & (1 << one) || fences[to] & (1 << (other ^ 2));
  const byOther = fences[from] & (1 << other) || fences[to] & (1 << (one ^ 2));
  if (byOne && byOther) return true;
  return Boolean(byOne || byOther) && map.stopsSight(from + shape.offsets[byOne ? other : one]);
}

/** Visits once each cell in sight within `rings`: squares around a square, or hexagons around a hex. */
export function scanSight(map: OpacityMap, from: number, rings: number, visit: (cell: number) => void): void {
  const { shape, fences } = map;
  const { hex, columns, width, height } = shape;
  const origin = shape.pointOf(from);
  const originQ = origin.x - (hex && !columns ? shape.slide(origin.y) : 0);
  const originR = origin.y - (columns ? shape.slide(origin.x) : 0);
  visit(from);
  for (let sector = 0; sector < (hex ? 6 : 4); sector++) {
    // A cell lies `ring` steps out and `place` steps along.
    const outQ = hex ? HEX_Q[sector] : DX[sector];
    const outR = hex ? HEX_R[sector] : DY[sector];
    const alongQ = hex ? HEX_Q[(sector + 2) % 6] : DX[(sector + 1) & 3];
    const alongR = hex ? HEX_R[(sector + 2) % 6] : DY[(sector + 1) & 3];
    // Each beam is a ring, then its lowest and highest slope as fractions, to keep ties exact.
    const beams = [[1, hex ? 0 : -1, 1, 1, 1]];
    for (let beam = beams.pop(); beam; beam = beams.pop()) {
      let [ring, low, lowOver, high, highOver] = beam;
      if (ring > rings) continue;
      const last = Math.ceil((ring * high) / highOver - 0.5);
      let lit = false;
      for (let place = Math.floor((ring * low) / lowOver + 0.5); place <= last; place++) {
        const q = originQ + ring * outQ + place * alongQ;
        const r = originR + ring * outR + place * alongR;
        const x = hex && !columns ? q + shape.slide(r) : q;
        const y = columns ? r + shape.slide(q) : r;
        const cell = x >= 0 && y >= 0 && x < width && y < height ? y * width + x : -1;
        const centerIsLit = place * lowOver >= ring * low && place * highOver <= ring * high;
        // A ring's last cell is the next sector's first.
        if (cell >= 0 && place < ring && centerIsLit && (!fences || inSight(map, from, cell))) visit(cell);
        const open = cell >= 0 && !map.stopsSight(cell);
        if (!open && lit) beams.push([ring + 1, low, lowOver, 2 * place - 1, 2 * ring]);
        if (!open) [low, lowOver] = [2 * place + 1, 2 * ring];
        lit = open;
      }
      if (lit) beams.push([ring + 1, low, lowOver, high, highOver]);
    }
  }
}
