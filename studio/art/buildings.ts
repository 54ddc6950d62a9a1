// Houses, and the walls between them. Each stands on its origin, which is the middle of its front edge.
import { darker, lighter, oneOf, SHADOW } from './color.js';
import type { Pen, Picture } from './pen.js';

export interface House {
  /** In cells, as is `depth`. */
  readonly width: number;
  readonly depth: number;
  /** From the middle. */
  readonly door: number;
  /** A whole number below `HOUSE_STYLES`. */
  readonly style: number;
}

export const HOUSE_STYLES = 6;
const ROOFS = ['#c8553d', '#5f86ad', '#d9904a', '#86709b', '#4f8f86', '#b0604f'];
const PLASTERS = ['#f8ecd4', '#f3dfc1', '#f6e7dd'];
const TIMBER = '#9a6a45';
const EAVES = -1.2;

function windowsOf({ width, door }: House): number[] {
  const middles = Array.from({ length: width }, (_, i) => i - (width - 1) / 2);
  return middles.filter((x) => Math.abs(x - door) > 0.6).map((x) => x * (1 - 0.36 / width));
}

function paintWindow(pen: Pen, x: number, glass: string): void {
  pen.rect(x - 0.22, -0.92, 0.44, 0.46, glass, 0.06);
  pen.line(`M${x} -.92v.46M${x - 0.22} -.69h.44`, TIMBER, 0.04);
}

function paintRoof(pen: Pen, { width, depth, style }: House): void {
  const color = ROOFS[style];
  const [half, ridge] = [width / 2 - 0.02, -depth - 0.5];
  const slope = Math.min(0.34, half / 3);
  const roof = `M${-half} ${EAVES}L${slope - half} ${ridge}H${half - slope}L${half} ${EAVES}z`;
  pen.flat.shape(roof, color);
  pen.inside(roof, () => {
    for (let row = 0, y = ridge + 0.42; y < EAVES - 0.1; row++, y += 0.3) {
      const tiles = 'q.2 .17 .4 0'.repeat(Math.ceil(width / 0.4) + 1);
      pen.line(`M${-half - (row % 2) * 0.2} ${y}${tiles}`, darker(color, 0.22), 0.04);
    }
    pen.flat.rect(-half, ridge, width, 0.2, lighter(color, 0.22));
  });
  pen.line(roof);
  if (width < 2) return;
  const chimney = (style % 2 ? -1 : 1) * (half - 0.85);
  pen.rect(chimney - 0.17, ridge - 0.22, 0.34, 0.62, '#c9b8a6', 0.03);
  pen.rect(chimney - 0.22, ridge - 0.3, 0.44, 0.16, '#a8968a', 0.04);
}

const boxOf = ({ width, depth }: House): Picture['box'] => ({
  x: -width / 2 - 0.1,
  y: -depth - 0.9,
  width: width + 0.5,
  height: depth + 1.2,
});

export function house(plan: House): Picture {
  const { width, depth, door, style } = plan;
  const half = width / 2 - 0.16;
  return {
    key: `house ${width} ${depth} ${door} ${style}`,
    box: boxOf(plan),
    paint: (pen) => {
      const plaster = oneOf(PLASTERS, style / HOUSE_STYLES);
      pen.flat.rect(0.1 - half, -depth + 0.2, 2 * half + 0.3, depth, SHADOW, 0.2);
      pen.rect(-half, EAVES - 0.1, 2 * half, 0.1 - EAVES, plaster);
      pen.flat.rect(0.03 - half, EAVES, 2 * half - 0.06, 0.16, darker(plaster, 0.18));
      pen.rect(-half, -0.2, 2 * half, 0.2, '#bfae9c');
      pen.rect(door - 0.27, -0.95, 0.54, 0.95, darker(ROOFS[style], 0.25), [0.27, 0.27, 0, 0]);
      pen.flat.dot(door + 0.14, -0.44, 0.04, '#ffe08a');
      for (const x of windowsOf(plan)) {
        paintWindow(pen, x, '#a9d3e6');
        pen.rect(x - 0.28, -0.46, 0.56, 0.1, TIMBER, 0.03);
      }
      paintRoof(pen, plan);
    },
  };
}

/** A soft pool of lamplight, for the night. */
export function paintGlow({ context }: Pen, x: number, y: number, radius: number, strength: string): void {
  const glow = context.createRadialGradient(x, y, 0, x, y, radius);
  glow.addColorStop(0, `#ffc966${strength}`);
  glow.addColorStop(1, '#ffc96600');
  context.fillStyle = glow;
  context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

/** What shines from a house at night. */
export function houseLights(plan: House): Picture {
  return {
    key: `lights ${plan.width} ${plan.door}`,
    box: { x: -plan.width / 2 - 0.6, y: -1.7, width: plan.width + 1.2, height: 2 },
    paint: (pen) => {
      for (const x of windowsOf(plan)) {
        paintGlow(pen, x, -0.68, 0.9, '70');
        paintWindow(pen, x, '#ffe08a');
      }
    },
  };
}

/** One cell of a stone wall. It shows its face only where no wall is below it. */
export function wall(joins: { north: boolean; east: boolean; south: boolean; west: boolean }): Picture {
  const { north, east, south, west } = joins;
  return {
    key: `wall ${north} ${east} ${south} ${west}`,
    box: { x: -0.6, y: -1.5, width: 1.2, height: 1.7 },
    paint: (pen) => {
      pen.flat.rect(-0.52, -1.4, 1.04, 1.04, '#b9b2ad');
      pen.line('M-.3-1.1h.25M.1-.7h.22', '#a59d9b', 0.06);
      if (!south) {
        pen.flat.rect(-0.5, 0, 1, 0.16, SHADOW);
        pen.flat.rect(-0.52, -0.45, 1.04, 0.45, '#8d8489');
        pen.line('M-.5-.22h1M-.2-.45v.23M.2-.22V0', '#776d77', 0.04);
        pen.line('M-.5-.45h1M-.5 0h1');
      }
      const bottom = south ? -0.4 : 0;
      pen.line(`${north ? '' : 'M-.5-1.4h1'}${west ? '' : `M-.5-1.4V${bottom}`}${east ? '' : `M.5-1.4V${bottom}`}`);
    },
  };
}
