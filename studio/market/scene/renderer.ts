import type { Market, MarketEvent } from 'denizen/market';
import { overlap } from '../../canvas/boxes.js';
import type { Box, Point } from '../../canvas/camera.js';
import type { PixiSurface } from '../../canvas/pixi-surface.js';
import { isShop, isShopper, nameOf } from '../../inspector/subjects/market-names.js';
import { type Focus, focusOf } from '../focus.js';
import { homeOf, type MarketSession } from '../lookups.js';
import { type Bubble, boxOfTag, type Captions, type Sign, sizeOf, type Tag } from './captions/bubbles.js';
import { BubblePlacer } from './captions/placement.js';
import { eventsSince, remarksIn } from './captions/remarks.js';
import { boxOfFigure } from './crowd.js';
import { daylight } from './daylight.js';
import { FLIGHT_TIME } from './freight.js';
import { signsIn } from './landmarks.js';
import { NEAREST_FAR } from './layers.js';
import { SocialLines } from './social-lines.js';
import { boxOfStall } from './stalls.js';
import { Land } from './terrain/land.js';
import { ZoomLevel } from './zoom-level.js';

/** In pixels to a cell. */
const [CLOSEST, STREET_LEVEL] = [96, 18];
/** The HUD's height, in pixels. */
const HUD = 54;
/** How long a remark shows, in milliseconds of the market's time. */
const REMARK_TIME = 2600;
/** Past this speed, bubbles could not be read. */
const FASTEST_READING = 4;
/** After a zoom the scene is painted again, once the zoom has rested this many milliseconds. */
const SETTLING = 140;
/** Of those who believe the rumor on show, this many wear their names. */
const MOST_NAMED = 16;
const ACCENT = '#ffc533';

/** Draws a session's market on a surface, and lets the pointer pick from it. */
export class MarketRenderer {
  private readonly session: MarketSession;
  private readonly surface: PixiSurface;
  private readonly captions: Captions;
  private readonly land: Land;
  private readonly focus: Focus;
  private readonly society: SocialLines;
  private readonly placer = new BubblePlacer();
  private readonly stops: (() => void)[];
  private painting: ZoomLevel;
  private pointer: Point | undefined;
  private zoom = { scale: 0, since: 0 };
  private selected: string | undefined;

  constructor(session: MarketSession, surface: PixiSurface, captions: Captions) {
    this.session = session;
    this.surface = surface;
    this.captions = captions;
    this.selected = session.selected;
    this.focus = focusOf(session);
    this.society = new SocialLines(this.focus);
    this.land = new Land(session.sim);
    const isNewPlace = surface.camera.frame(this.land.box, CLOSEST, { top: HUD, bottom: 8 });
    if (isNewPlace && surface.camera.scale < NEAREST_FAR) this.closeIn(session.sim);
    this.painting = new ZoomLevel(session.sim, this.land, surface);
    const redraw = (): void => surface.invalidate();
    this.stops = [session.moved.on(redraw), session.changed.on(redraw), this.focus.changed.on(redraw)];
    surface.drawing.on((time) => this.draw(time));
    surface.clicked.on((point) => session.select(this.painting.whoIsAt(point) ?? this.nextResidentAt(point)));
    surface.hovered.on((point) => {
      if (this.painting.whoIsAt(this.pointer) !== this.painting.whoIsAt(point)) redraw();
      this.pointer = point;
    });
    redraw();
  }

  close(): void {
    for (const stop of this.stops) stop();
    this.painting.destroy();
  }

  private draw(time: number): void {
    const { sim: market, playing, selected } = this.session;
    const speed = playing ? this.session.speed : 1;
    this.bringIntoView(market, selected);
    this.keepSharp(time);
    const { painting } = this;
    painting.show(market, daylight(market.clock(), speed), this.focus.visit);
    const { camera } = this.surface;
    this.focus.lookAt(camera.toScene({ x: camera.width / 2, y: camera.height / 2 }));
    const lately = speed > FASTEST_READING ? [] : eventsSince(this.session.timeline.recent, market.time - REMARK_TIME);
    painting.links.redraw(() => {
      const feet = selected !== undefined && isShopper(market, selected) && painting.feetOf(market, selected);
      this.society.draw(painting, market, lately, selected);
      if (feet) painting.links.ring(feet, ACCENT);
    });
    if (market.world.work) {
      const inFlight =
        speed > FASTEST_READING ? [] : eventsSince(this.session.timeline.recent, market.time - FLIGHT_TIME);
      painting.freight.show(market, inFlight, this.focus.links);
    }
    painting.layers.atlas.upload();

    const hovered = painting.whoIsAt(this.pointer);
    this.surface.canvas.style.cursor = hovered === undefined ? 'grab' : 'pointer';
    const tags = this.tags(market, hovered);
    const signs = painting.layers.isFar
      ? []
      : signsIn(market, camera, painting.stalls.pitches, this.focus.residents(market));
    this.caption(market, painting.layers.isFar ? [] : this.bubbles(market, lately, tags), tags, signs);
  }

  private keepSharp(time: number): void {
    const { scale } = this.surface.camera;
    const stretch = (scale * this.surface.pixelRatio) / this.painting.layers.atlas.resolution;
    if (scale !== this.zoom.scale) this.zoom = { scale, since: time };
    if (stretch === 1) return;
    if (stretch > 0.5 && stretch < 3 && time - this.zoom.since < SETTLING) this.surface.invalidate();
    else {
      this.painting.destroy();
      this.painting = new ZoomLevel(this.session.sim, this.land, this.surface);
    }
  }

  /** Someone who is picked from a list may be off the screen. */
  private bringIntoView(market: Market, selected: string | undefined): void {
    if (selected === this.selected) return;
    this.selected = selected;
    const at = selected === undefined ? undefined : this.painting.feetOf(market, selected);
    if (at && !this.surface.camera.sees(at)) this.surface.camera.centerOn(at);
  }

  /** Clicks on a house go through those who live there. */
  private nextResidentAt({ x, y }: Point): string | undefined {
    const { sim: market, selected } = this.session;
    const residents = market.shopperIds().filter((id) => {
      const home = homeOf(market, id);
      return Math.abs(home.x - x) < 1.5 && y < home.y + 0.5 && y > home.y - 3;
    });
    return residents[(residents.indexOf(selected ?? '') + 1) % residents.length];
  }

  private bubbles(market: Market, lately: readonly MarketEvent[], tags: readonly Tag[]): Bubble[] {
    const { camera } = this.surface;
    const { crowd, stalls } = this.painting;
    const onScreen = (box: Box): Box => ({
      ...camera.toScreen(box),
      width: box.width * camera.scale,
      height: box.height * camera.scale,
    });
    const remarks = remarksIn(lately);
    remarks.sort((a, b) => Number(b.who === this.selected) - Number(a.who === this.selected));
    const said = remarks.flatMap((remark) => {
      const feet = crowd.feetOf(remark.who) ?? stalls.pitches.get(remark.who);
      if (!feet || !camera.sees(feet)) return [];
      const speaker = onScreen(boxOfFigure(isShop(market, remark.who) ? { x: feet.x, y: feet.y - 0.6 } : feet));
      return { remark, key: `${remark.who} ${remark.time}`, speaker, ...sizeOf(market, remark) };
    });
    const sights = [...crowd.boxes(), ...[...stalls.pitches.values()].map(boxOfStall)].map(onScreen);
    return this.placer.place(said, [...sights, ...tags.map(boxOfTag)], {
      x: 0,
      y: HUD,
      width: camera.width,
      height: camera.height - HUD,
    });
  }

  /** Seen whole, a city is only specks, so it opens on the district in its middle. */
  private closeIn(market: Market): void {
    const { camera } = this.surface;
    this.focus.lookAt(camera.toScene({ x: camera.width / 2, y: camera.height / 2 }));
    const [shop] = this.focus.shops(market).slice(1, 2);
    camera.zoom(STREET_LEVEL / camera.scale);
    if (shop !== undefined) camera.centerOn(market.shop(shop).stall.places.at(-1) as Point);
  }

  private tags(market: Market, hovered: string | undefined): Tag[] {
    const { selected, surface } = this;
    const believers = this.painting.layers.isFar ? [] : [...(this.focus.rumor?.beliefs.keys() ?? [])];
    const named = new Set([selected, hovered, this.focus.visit?.shopper, ...believers.slice(0, MOST_NAMED)]);
    // Those whose names would overlap, as behind one door, share a tag.
    const tags: Tag[] = [];
    for (const id of named) {
      const feet = id === undefined ? undefined : this.painting.feetOf(market, id);
      if (id === undefined || !feet) continue;
      const at = surface.camera.toScreen({ x: feet.x, y: feet.y + (isShop(market, id) ? -0.6 : 0.3) });
      const doing = (id === selected || id === hovered) && isShopper(market, id) && market.pose(id).doing;
      const own = { ...at, text: `${nameOf(market, id)}${doing ? ` (${doing})` : ''}`, isSelected: id === selected };
      const first = tags.find((tag) => overlap(boxOfTag(tag), boxOfTag(own)));
      if (first) tags[tags.indexOf(first)] = { ...first, text: `${first.text}, ${own.text}` };
      else tags.push(own);
    }
    return tags.map((tag) => {
      const [half, { width }] = [boxOfTag(tag).width / 2, surface.camera];
      const isInView = tag.x >= 0 && tag.x <= width;
      return isInView ? { ...tag, x: Math.max(half, Math.min(width - half, tag.x)) } : tag;
    });
  }

  private caption(market: Market, bubbles: readonly Bubble[], tags: readonly Tag[], signs: readonly Sign[]): void {
    const { captions } = this;
    if ([bubbles, tags, signs, captions.bubbles, captions.tags, captions.signs].every(({ length }) => length === 0))
      return;
    Object.assign(captions, { market, bubbles, tags, signs });
    captions.changed.emit();
  }
}
