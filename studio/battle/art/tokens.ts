// A unit on the board: its figure, and the badges that say how it is doing.
import type { Point } from 'denizen/nav';
import type { BattleView, UnitView } from 'denizen/tactics';
import { INK, mix } from '../../art/color.js';
import type { Actor } from '../board/animator.js';
import { cast, figure } from './figures.js';
import { type Context2D, draw, GOLD, label, oval, PAPER, type Part, placed } from './pen.js';
import { teamColorsOf } from './teams.js';

/** How far below the middle of its cell a unit's feet are. */
const FEET = 17;
/** The box that holds any figure, around its feet. */
const FRAME = { left: -32, top: -60, side: 66 };
const MOST_SPRITES = 300;
const CROWN: readonly Part[] = [['M-7 5l-1.5-10l5 4l3.5-6l3.5 6l5-4l-1.5 10z', GOLD]];
const SIGNS = {
  stun: ['M0-7l2 4.5l5 .5l-3.7 3.3l1.2 5l-4.5-2.7l-4.5 2.7l1.2-5l-3.7-3.3l5-.5z', '#ffe066'],
  shield: ['M-5.5-6h11v5q0 5-5.5 8q-5.5-3-5.5-8z', '#9fdcff'],
  harm: ['M0-7q6 7 5 9.5a5 5 0 0 1-10 0q-1-2.5 5-9.5z', '#c07ae8'],
  help: ['M-2-6h4v4h4v4h-4v4h-4v-4h-4v-4h4z', '#8fe8a0'],
  boost: ['M0-7l6.5 7h-3.5v6h-6v-6h-3.5z', '#ffb347'],
  weakness: ['M0 7l6.5-7h-3.5v-6h-6v6h-3.5z', '#8fa0ff'],
} as const;

const sprites = new Map<string, HTMLCanvasElement>();

/** A figure, painted once for each size at which it is shown. A wash turns it gray when spent, or white when hit. */
function sprite(view: BattleView, unit: UnitView, pixels: number, wash = ''): HTMLCanvasElement {
  const [casting, { color }] = [cast(unit, view.abilities), teamColorsOf(view.teams, unit.team)];
  const side = Math.min(1024, Math.ceil((FRAME.side * pixels * 1.5) / 16) * 16);
  const key = [casting.role, casting.skin, color, side, wash].join();
  const known = sprites.get(key);
  if (known) return known;
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const pen = canvas.getContext('2d') as Context2D;
  pen.scale(side / FRAME.side, side / FRAME.side);
  placed(pen, { x: -FRAME.left, y: -FRAME.top }, 1, () => draw(pen, figure(casting, color)));
  pen.globalCompositeOperation = 'source-atop';
  pen.fillStyle = wash || 'transparent';
  pen.fillRect(0, 0, FRAME.side, FRAME.side);
  if (sprites.size >= MOST_SPRITES) sprites.clear();
  sprites.set(key, canvas);
  return canvas;
}

function paintSprite(pen: Context2D, view: BattleView, unit: UnitView, wash?: string): void {
  const { a, b } = pen.getTransform();
  pen.drawImage(sprite(view, unit, Math.hypot(a, b), wash), FRAME.left, FRAME.top, FRAME.side, FRAME.side);
}

/** A figure alone, filling a square of the given side. */
export function paintPortrait(pen: Context2D, view: BattleView, unit: UnitView, side: number): void {
  placed(pen, { x: side / 2, y: side * 0.94 }, side / 58, () => paintSprite(pen, view, unit));
}

export function paintFigure(pen: Context2D, view: BattleView, actor: Actor, isSpent = false): void {
  const { unit, at, lean, facing, alpha, flash, fallen } = actor;
  const { color } = teamColorsOf(view.teams, unit.team);
  placed(pen, at, unit.size, () => {
    pen.globalAlpha = alpha;
    draw(pen, [
      [oval(0, FEET - 1, 20, 8), `${mix(color, INK, 0.45)}77`, 'flat'],
      [oval(0, FEET - 1, 20, 8), isSpent ? '#8b8794' : color, 2.2],
    ]);
    pen.translate(lean.x, lean.y + FEET);
    pen.scale(facing, 1);
    pen.rotate(-1.4 * fallen * fallen);
    paintSprite(pen, view, unit, isSpent ? '#5d5a6899' : undefined);
    pen.globalAlpha = alpha * flash;
    if (flash > 0) paintSprite(pen, view, unit, '#fff');
  });
}

/** From too far away for figures, a unit is its team's emblem, which never shrinks out of sight. */
export function paintDot(pen: Context2D, view: BattleView, { unit, at, alpha }: Actor, zoom: number): void {
  const { color, emblem } = teamColorsOf(view.teams, unit.team);
  if (alpha > 0) placed(pen, at, Math.max(3 * unit.size, 0.3 / zoom), () => draw(pen, [[emblem, color, 'flat']]));
}

function paintHealth(pen: Context2D, { unit, hp }: Actor, color: string, change: number): void {
  const [left, width] = [-14, 40 + (unit.size - 1) * 46];
  const bar = (from: number, to: number): string => {
    const [a, b] = [from, to].map((value) => left + width * Math.max(0, Math.min(1, value / unit.maxHp)));
    return `M${a} -2.5H${b}v5H${a}z`;
  };
  draw(pen, [
    [`M${left} 0h${width - 1}`, INK, 8.5],
    [bar(0, hp), mix(color, PAPER, 0.25), 'flat'],
    [bar(hp, hp + change), change > 0 ? '#8fe8a0' : '#ffe066', 'flat'],
  ]);
}

function signOf(effect: BattleView['effects'][string]): Part {
  const { stun, shield, damage, attack = 0, defense = 0, move = 0, accuracy = 0 } = effect;
  const change = attack + defense + move + accuracy / 10;
  if (stun) return SIGNS.stun;
  if (shield > 0) return SIGNS.shield;
  if (damage > 0) return SIGNS.harm;
  return change > 0 ? SIGNS.boost : change < 0 ? SIGNS.weakness : SIGNS.help;
}

/** Hit points in the team's emblem, their bar, and signs for effects. `change` is what a forecast would do to them. */
export function paintBadges(pen: Context2D, view: BattleView, actor: Actor, change = 0): void {
  const { unit, at, alpha, hp } = actor;
  const { color, emblem } = teamColorsOf(view.teams, unit.team);
  const spot = (x: number, y: number): Point => ({ x: at.x + x * unit.size, y: at.y + y * unit.size });
  const scale = 1 + (unit.size - 1) * 0.15;
  pen.globalAlpha = alpha;
  placed(pen, { x: at.x - (unit.size - 1) * 26, y: spot(0, 24).y }, scale, () => {
    paintHealth(pen, actor, color, change);
    placed(pen, { x: -20, y: -1 }, 1, () => {
      draw(pen, [[emblem, mix(color, INK, 0.15)]]);
      label(pen, String(Math.ceil(hp - 1e-9) + 0), { x: 0, y: 0 }, hp < 100 ? 13 : 10);
    });
  });
  if (unit.leader) placed(pen, spot(22, 14), scale, () => draw(pen, CROWN));
  for (const [i, { name }] of unit.effects.entries()) {
    placed(pen, spot(-24, 5 - i * 12), scale * 1.1, () => draw(pen, [signOf(view.effects[name])]));
  }
  if (unit.asleep) {
    label(pen, 'z', spot(16, -22), 11);
    label(pen, 'Z', spot(24, -29), 14);
  }
  pen.globalAlpha = 1;
}
