import type { Market } from 'denizen/market';
import { HOUSE_STYLES, house } from '../../art/buildings.js';
import { SHADOW } from '../../art/color.js';
import type { Picture } from '../../art/pen.js';
import type { Camera } from '../../canvas/camera.js';
import { doingsAt, placeColor, placeName, sitesIn, specOf } from '../lives/places.js';
import type { Sign } from './captions/bubbles.js';
import type { Layers } from './layers.js';
import { boxOfStall, type Stalls } from './stalls.js';
import type { Land } from './terrain/land.js';

/** In cells: how far to the left of a place its banner stands. */
const BESIDE = 0.75;

/** In cells above a place. */
const SIGN_HEIGHT = 2.5;

function banner(color: string): Picture {
  return {
    key: `banner ${color}`,
    box: { x: -0.95, y: -2.3, width: 1.3, height: 2.5 },
    paint: (pen) => {
      pen.flat.oval(0, 0, 0.25, 0.1, SHADOW);
      pen.bar('M0 0V-2.1', '#9a6a45', 0.07);
      pen.shape('M-.05-2.1H-.8l.2 .27l-.2 .27H-.05z', color);
    },
  };
}

/** Each place in view is named, with what people are doing there. A stall has its own name, and shows only the doings. */
export function signsIn(
  market: Market,
  camera: Camera,
  stalls: Stalls['pitches'],
  residents: readonly string[],
): Sign[] {
  if (!market.world.places && !market.world.routines) return [];
  const doings = doingsAt(market, residents);
  const ofPlaces = Array.from(sitesIn(market).values(), ({ id, x, y }) => ({
    x: x - BESIDE,
    y: y - SIGN_HEIGHT,
    id,
    name: placeName(market, id),
  }));
  const ofStalls = [...stalls]
    .filter(([id]) => doings.has(id))
    .map(([id, pitch]) => ({ x: pitch.x, y: boxOfStall(pitch).y, id, name: undefined }));
  return [...ofPlaces, ...ofStalls]
    .filter((sign) => camera.sees(sign))
    .map((sign) => ({ ...camera.toScreen(sign), name: sign.name, doings: doings.get(sign.id) }));
}

/** Each place has a banner in its color. One that is indoors gets a building, if the map gives it none. */
export function addLandmarks(market: Market, land: Land, { atlas, standing, isFar }: Layers): void {
  if (isFar) return;
  for (const [i, { id, x, y }] of [...sitesIn(market).values()].entries()) {
    const stand = (picture: Picture, left: number, foot: number, label: string): void => {
      standing.addChild(Object.assign(atlas.sprite(picture, left, foot), { zIndex: foot, label }));
    };
    const isByBuilding = [
      land.thingAt(x, y - 1),
      land.thingAt(x, y + 1),
      land.thingAt(x - 1, y),
      land.thingAt(x + 1, y),
    ].includes('house');
    if (specOf(market, id)?.indoors && !isByBuilding && !land.isHome(x, y))
      stand(house({ width: 3, depth: 1.6, door: 0, style: i % HOUSE_STYLES }), x, y - 0.4, `building ${id}`);
    stand(banner(placeColor(market, id)), x - BESIDE, y - 0.2, `place ${id}`);
  }
}
