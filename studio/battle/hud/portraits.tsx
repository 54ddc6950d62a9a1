// Small pictures of units, teams and terrain, for cards and lists.

import type { BattleView, TerrainView, UnitView } from 'denizen/tactics';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Context2D, placed } from '../art/pen.js';
import { teamColorsOf } from '../art/teams.js';
import { baseLook, decorate, lookOf } from '../art/terrain.js';
import { paintPortrait } from '../art/tokens.js';
import { CELL } from '../board/layout.js';
import { exact } from '../numbers.js';

/** Painted again only when its subject changes. */
function Miniature({ subject, paint }: { readonly subject: string; paint(pen: Context2D): void }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d');
    pen?.reset();
    if (pen) paint(pen);
  }, [subject]);
  return <canvas ref={canvas} class="battle-miniature" width={CELL} height={CELL} />;
}

export function Portrait({ view, unit }: { readonly view: BattleView; readonly unit: UnitView }): JSX.Element {
  return <Miniature subject={`${unit.id}.${unit.team}`} paint={(pen) => paintPortrait(pen, view, unit, CELL)} />;
}

export function Tile({ view, terrain }: { readonly view: BattleView; readonly terrain: TerrainView }): JSX.Element {
  const paint = (pen: Context2D): void => {
    const look = lookOf(terrain);
    pen.fillStyle = look.color ?? baseLook(view.board).color;
    pen.fillRect(0, 0, CELL, CELL);
    pen.fillStyle = '#3a2e3970';
    if (look.form === 'block' || terrain.height > 0) pen.fillRect(0, CELL * 0.72, CELL, CELL);
    placed(pen, { x: CELL / 2, y: CELL / 2 + 2 }, 0.9, () => decorate(pen, look, { x: 1, y: 1 }));
  };
  return <Miniature subject={terrain.symbol} paint={paint} />;
}

export function Emblem({ view, team }: { readonly view: BattleView; readonly team: string }): JSX.Element {
  const { emblem, color } = teamColorsOf(view.teams, team);
  return (
    <svg class="battle-emblem" viewBox="-13 -13 26 26" aria-hidden="true">
      <path d={emblem} fill={color} />
    </svg>
  );
}

interface HealthProps {
  readonly view: BattleView;
  readonly unit: UnitView;
  /** What a forecast would leave it with. */
  readonly after?: number;
}

export function Health({ view, unit, after = unit.hp }: HealthProps): JSX.Element {
  const share = (hp: number): string => `${(100 * hp) / unit.maxHp}%`;
  const style = {
    '--kept': share(Math.min(unit.hp, after)),
    '--changed': share(Math.max(unit.hp, after)),
    '--team': teamColorsOf(view.teams, unit.team).color,
    '--change': after > unit.hp ? 'var(--good)' : '#ffe066',
  };
  return (
    <span class="battle-health">
      <i style={style} />
      {exact(unit.hp)}
      {after === unit.hp ? <span class="dim">/{exact(unit.maxHp)}</span> : ` → ${exact(after)}`}
    </span>
  );
}
