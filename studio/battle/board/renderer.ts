// Draws a frame of the board, from the ground up. The ground is kept between frames, until the camera or land changes.
import type { BattleView } from 'denizen/tactics';
import { mix } from '../../art/color.js';
import type { Camera } from '../../canvas/camera.js';
import { LEAST_DETAILED, paintGround } from '../art/ground.js';
import {
  paintArrow,
  paintChest,
  paintCursor,
  paintEffect,
  paintFog,
  paintGoal,
  paintLastSeen,
  paintMissile,
  paintZone,
} from '../art/marks.js';
import { type Context2D, GOLD, label, PAPER } from '../art/pen.js';
import { teamColorsOf } from '../art/teams.js';
import { paintBadges, paintDot, paintFigure } from '../art/tokens.js';
import type { BattleController } from '../controller.js';
import { allUnits, areAllies } from '../moment.js';
import { cellAimedAt } from '../pending-turn.js';
import { capital } from '../text.js';
import type { Actor } from './animator.js';
import { CELL, type Layout, sameCell } from './layout.js';
import { paintIntentions, paintNumbers, paintScores, paintThreat } from './overlays.js';

/** With fewer pixels to a cell than this, numbers could not be read. */
const LEAST_LABELED = 22;
/** With this many, there is room for a name under each unit. */
const LEAST_NAMED = 64;

export function paintGoals(pen: Context2D, layout: Layout, view: BattleView): void {
  for (const goal of Object.values(view.objectives)) {
    const cells = 'cells' in goal ? goal.cells.map(([x, y]) => ({ x, y })) : [];
    paintGoal(pen, layout, cells, teamColorsOf(view.teams, goal.team).color);
  }
  for (const { at, open } of view.chests) paintChest(pen, layout.center(at), open);
}

/** The tint and the edge of the cells of a unit that a turn would touch. */
const TOUCHES = {
  harm: ['#ff4d4d88', '#ffc4b8'],
  help: ['#5fe08a88', '#c8ffd6'],
  mishap: ['#ff9500dd', '#fff0b8'],
} as const;

export class BoardRenderer {
  private readonly play: BattleController;
  private readonly camera: Camera;
  private readonly ground = document.createElement('canvas');
  private groundShows: { framing: string; cells: readonly number[] } | undefined;

  constructor(play: BattleController, camera: Camera) {
    this.play = play;
    this.camera = camera;
  }

  paint(pen: Context2D): void {
    const { play, camera } = this;
    const { layout, view, troupe } = play;
    const hasOverlays = play.overlays.size > 0;
    pen.reset();
    pen.drawImage(this.groundFor(pen.canvas), 0, 0);
    this.aim(pen);
    paintThreat(pen, play);
    if (view.visible) this.paintUnseen(pen, view.visible);
    paintScores(pen, play);
    paintGoals(pen, layout, view);
    this.paintReach(pen);
    paintIntentions(pen, play, 'moves');
    if (play.cursor && !view.ending) paintCursor(pen, layout, play.cursor, PAPER);
    this.paintUnits(pen);
    this.paintConsequences(pen);
    paintIntentions(pen, play, 'actions');
    if (hasOverlays && camera.scale * CELL >= LEAST_LABELED) paintNumbers(pen, play, layout.cellsIn(camera.view()));

    paintMissile(pen, troupe);
    for (const flourish of troupe.flourishes) paintEffect(pen, flourish);
    this.paintBanner(pen);
  }

  private aim(pen: Context2D): void {
    const { scale, x, y, width } = this.camera;
    const density = pen.canvas.width / width;
    pen.setTransform(density * scale, 0, 0, density * scale, density * x, density * y);
  }

  private groundFor({ width, height }: HTMLCanvasElement): HTMLCanvasElement {
    const { camera, play, ground, groundShows } = this;
    const { board } = play.view;
    const framing = [width, height, camera.x, camera.y, camera.scale].join();
    const isSameLand =
      groundShows?.cells === board.cells || groundShows?.cells.every((cell, i) => cell === board.cells[i]);
    this.groundShows = { framing, cells: board.cells };
    if (isSameLand && groundShows?.framing === framing) return ground;
    [ground.width, ground.height] = [width, height];
    const pen = ground.getContext('2d') as Context2D;
    this.aim(pen);
    paintGround(pen, board, play.layout, camera.view(), camera.scale);
    return ground;
  }

  private paintUnseen(pen: Context2D, visible: NonNullable<BattleView['visible']>): void {
    const { layout, view, session } = this.play;
    const hidden = layout.cellsIn(this.camera.view()).filter((cell) => !visible[layout.index(cell)]);
    const units = allUnits(session.sim.world);
    paintFog(pen, layout, hidden);
    for (const { id, at, round } of view.lastSeen) {
      paintLastSeen(pen, layout.center(at), teamColorsOf(view.teams, units.get(id)?.team ?? '').color, round);
    }
  }

  /** The selected unit's reach, its targets and its route. */
  private paintReach(pen: Context2D): void {
    const { layout, view, selected, reach, draft, insight, preview, cursor } = this.play;
    if (!selected || !reach) return;
    const { color } = teamColorsOf(view.teams, selected.team);
    const covered = reach.cells.flatMap((cell) => layout.footprint(cell, selected.size));
    const distinct = [...new Map(covered.map((cell) => [layout.index(cell), cell])).values()];
    // Pale, since a blue team's own color would pass for water.
    const tint = `${mix(color, '#ffffff', draft ? 0.72 : 0.45)}${draft?.stop ? '38' : '66'}`;
    if (!insight.scores) paintZone(pen, layout, distinct, tint, draft ? '#ffffffdd' : color);
    this.paintTargets(pen);
    paintCursor(pen, layout, selected.at, GOLD, selected.size);
    const stop = preview?.from ?? draft?.stop ?? cursor;
    const route = (stop && draft?.routeTo(stop)) ?? [];
    const points = route.map((cell) => layout.middle(cell, selected.size));
    paintArrow(pen, points, GOLD, 7, preview || draft?.stop ? 26 : 4);
  }

  /** What the previewed action touches or, with none, all that the unit could aim at. */
  private paintTargets(pen: Context2D): void {
    const { layout, view, draft, preview, outlook } = this.play;
    if (!draft) return;
    const aims = draft.aims.flatMap(({ step }) => cellAimedAt(view, step) ?? []);
    paintZone(pen, layout, aims, '#ffe06630', '#ffe066');
    if (preview && outlook) {
      paintZone(pen, layout, outlook.cells, '#b45cff77', '#f0dcff');
      for (const { unit, tone } of outlook.units.filter(({ unit }) => unit !== draft.unit))
        paintZone(pen, layout, layout.footprint(unit.at, unit.size), TOUCHES[tone][0], TOUCHES[tone][1]);
      return;
    }
    const steps = (draft.stop ? draft.offered : draft.choices).map(({ step }) => step);
    const targets = new Set(steps.map(({ target }) => target));
    for (const { at, size, team } of view.units.filter(({ id }) => id !== draft.unit.id && targets.has(id))) {
      const [tint, edge] = TOUCHES[areAllies(view, team, draft.unit.team) ? 'help' : 'harm'];
      paintZone(pen, layout, layout.footprint(at, size), tint, edge);
    }
    const openable = new Map(steps.flatMap((step) => (step.kind === 'open' ? [[layout.index(step.at), step.at]] : [])));
    for (const at of openable.values()) paintCursor(pen, layout, at, '#c8ffd6');
  }

  /** Where the previewed action would push units, and a warning on each ally that it would hurt. */
  private paintConsequences(pen: Context2D): void {
    const { layout, outlook } = this.play;
    for (const { unit, path } of outlook?.pushes ?? []) {
      paintArrow(
        pen,
        path.map((cell) => layout.middle(cell, unit.size)),
        PAPER,
        5,
        4,
      );
    }
    for (const { unit } of outlook?.units.filter(({ tone }) => tone === 'mishap') ?? []) {
      const { x, y } = layout.middle(unit.at, unit.size);
      label(pen, '!', { x: x + 21, y: y - 18 }, 30, '#ffd23c');
    }
  }

  private paintUnits(pen: Context2D): void {
    const { layout, view, troupe, draft, preview } = this.play;
    const stop = preview?.from ?? draft?.stop;
    const { x, y, width, height } = this.camera.view();
    const isInView = ({ at, unit }: Actor): boolean =>
      Math.max(x - at.x, at.x - x - width, y - at.y, at.y - y - height) < unit.size * CELL;
    const actors = [...troupe.actors.values()].flatMap((actor): Actor[] => {
      if (!stop || actor.unit.id !== draft?.unit.id) return isInView(actor) ? [actor] : [];
      // The unit is shown where it is to stand, and leaves a shade behind.
      const at = layout.middle(stop, actor.unit.size);
      const target = preview && cellAimedAt(view, preview.step);
      const heading = target ? layout.center(target).x - at.x : at.x - actor.at.x;
      if (!sameCell(stop, actor.unit.at)) paintFigure(pen, view, { ...actor, alpha: 0.35 });
      return [{ ...actor, at, facing: Math.sign(heading) || actor.facing }];
    });
    if (this.camera.scale * CELL < LEAST_DETAILED) {
      for (const actor of actors) paintDot(pen, view, actor, this.camera.scale);
      return;
    }
    actors.sort((a, b) => a.at.y - b.at.y);
    const ready = new Set(view.ready);
    for (const actor of actors) {
      const { id, team, asleep } = actor.unit;
      paintFigure(pen, view, actor, team === view.phase && !ready.has(id) && !asleep && actor.unit.brain === 'player');
    }
    const changes = new Map(this.play.outlook?.units.map(({ unit, hp }) => [unit.id, hp - unit.hp]));
    for (const actor of actors) paintBadges(pen, view, actor, changes.get(actor.unit.id));
    for (const { unit, at, alpha } of this.camera.scale * CELL >= LEAST_NAMED ? actors : []) {
      if (alpha === 1) label(pen, unit.name, { x: at.x, y: at.y + 24 * unit.size + 12 }, 11 / this.camera.scale);
    }
  }

  private paintBanner(pen: Context2D): void {
    const { troupe, view, side } = this.play;
    if (!troupe.banner) return;
    const { team, share } = troupe.banner;
    const { width, height } = this.camera;
    const open = Math.min(1, 6 * share, 6 * (1 - share));
    const { color } = teamColorsOf(view.teams, team);
    const density = pen.canvas.width / width;
    pen.setTransform(density, 0, 0, density, 0, (density * height) / 2);
    pen.globalAlpha = open;
    pen.fillStyle = `${mix(color, '#171a21', 0.6)}e0`;
    pen.fillRect(0, -30 * open, width, 60 * open);
    pen.fillStyle = color;
    for (const edge of [-1, 1]) pen.fillRect(0, edge * 30 * open - 1.5, width, 3);
    label(
      pen,
      team === side ? 'Your phase' : `${capital(team)} phase`,
      { x: width / 2 + 300 * (0.5 - share) ** 3, y: 0 },
      26,
    );
  }
}
