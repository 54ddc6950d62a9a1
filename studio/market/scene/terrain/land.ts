// What each cell looks like, judged from its terrain's name.
import type { Market, MarketLayout, MarketWorld } from 'denizen/market';
import { eachCell, grown, union } from '../../../canvas/boxes.js';
import type { Box } from '../../../canvas/camera.js';
import { boxOfStall, stallLayoutsOf } from '../stalls.js';

const GROUNDS = {
  paving: 'square ground plaza cobble cobbles paving floor stone market',
  path: 'path road street lane dirt sand track door',
  grass: 'grass lawn meadow green park',
  flowers: 'flower flowers garden',
  field: 'field farm crops wheat mud marsh swamp',
  water: 'water river pond lake sea canal stream',
  planks: 'bridge dock pier planks',
};

const THINGS = {
  tree: 'tree trees forest wood woods',
  bush: 'bush hedge',
  rock: 'rock rocks boulder',
  house: 'house home building cottage',
  stall: 'stall shop',
  fountain: 'fountain',
  well: 'well',
  lamp: 'lamp lantern',
  bench: 'bench',
  barrel: 'barrel barrels crate crates',
  fence: 'fence',
  wall: 'wall',
};

export type Ground = keyof typeof GROUNDS;
export type Thing = keyof typeof THINGS;

interface Look {
  readonly ground?: Ground;
  readonly thing?: Thing;
}

const OUTSIDE: Look = { ground: 'grass' };
/** These stand on the paving or path around them. The rest stand on grass. */
const FURNITURE: readonly Thing[] = ['stall', 'fountain', 'well', 'lamp', 'bench', 'barrel', 'wall'];
const FURTHEST_LOOK = 4;

function kindNamed<Kind extends string>(kinds: Record<Kind, string>, name: string): Kind | undefined {
  const words = name.toLowerCase().split(/[^a-z]+/);
  return (Object.keys(kinds) as Kind[]).find((kind) => kinds[kind].split(' ').some((word) => words.includes(word)));
}

/** An unknown name is drawn as a wall if it is one, and otherwise as ground that hints at its cost. */
function lookOf(name: string, { legend }: MarketWorld['map']): Look {
  const entry = Object.entries(legend).find(([symbol, terrain]) => (terrain.name ?? symbol) === name)?.[1];
  const [thing, ground] = [kindNamed(THINGS, name), kindNamed(GROUNDS, name)];
  if (name === 'void') return OUTSIDE;
  if (thing) return { thing };
  if (entry?.wall && ground !== 'water' && ground !== 'flowers' && ground !== 'field') return { thing: 'wall' };
  return { ground: ground ?? ((entry?.cost ?? 1) > 1 ? 'field' : 'path') };
}

export class Land {
  readonly layout: MarketLayout;
  /** The map, with a little room around it and any stalls that stand out over its edge. */
  readonly box: Box;
  private readonly map: MarketWorld['map'];
  private readonly looks = new Map<string, Look>();
  private readonly homes: ReadonlySet<number>;
  /** The cells under and beside the stalls. */
  private readonly pitches = new Map<string, 'under' | 'beside'>();

  constructor(market: Market) {
    const [world, layout] = [market.world, market.layout()];
    this.layout = layout;
    this.map = world.map;
    const ownHomes = Object.values(world.shoppers).flatMap(({ home }) => (home ? { x: home[0], y: home[1] } : []));
    this.homes = new Set([...layout.homes, ...ownHomes].map(({ x, y }) => y * layout.width + x));
    const stalls = [...stallLayoutsOf(market).values()].map(boxOfStall);
    for (const box of stalls) eachCell(grown(box, 2), (x, y) => this.pitches.set(`${x} ${y}`, 'beside'));
    for (const box of stalls)
      eachCell({ ...grown(box, -0.2), height: box.height + 0.5 }, (x, y) => this.pitches.set(`${x} ${y}`, 'under'));
    const map = { x: -0.7, y: -0.7, width: layout.width + 0.4, height: layout.height + 0.6 };
    this.box = stalls.map((box) => grown(box, 0.35)).reduce(union, map);
  }

  /** How many cells beyond all that must be seen this is. Woods begin there. */
  intoTheWild(x: number, y: number): number {
    const { box } = this;
    return Math.ceil(Math.max(0, box.x - x, box.y - y, x - box.x - box.width, y - box.y - box.height));
  }

  /** How many cells beyond the map's edge this is; 0 within it. */
  beyond(x: number, y: number): number {
    return Math.max(0, -x, -y, x - this.layout.width + 1, y - this.layout.height + 1);
  }

  isHome(x: number, y: number): boolean {
    return this.beyond(x, y) === 0 && this.homes.has(y * this.layout.width + x);
  }

  thingAt(x: number, y: number): Thing | undefined {
    return this.lookAt(x, y).thing;
  }

  groundAt(x: number, y: number): Ground {
    const { ground, thing } = this.lookAt(x, y);
    if (ground || !thing || !FURNITURE.includes(thing)) return ground ?? 'grass';
    for (let step = 1; step <= FURTHEST_LOOK; step++) {
      const near = [
        this.lookAt(x, y + step),
        this.lookAt(x + step, y),
        this.lookAt(x - step, y),
        this.lookAt(x, y - step),
      ];
      if (near.some((look) => look.ground === 'paving')) return 'paving';
      if (near.filter((look) => look.ground === 'path').length > (thing === 'stall' ? 0 : 2)) return 'path';
      if (thing !== 'stall' && near.some((look) => look.ground)) break;
    }
    return 'grass';
  }

  /** Water runs on out of the map, even under a bridge at its edge. */
  private lookBeyond(x: number, y: number): Look {
    const within = (value: number, length: number): number => Math.max(0, Math.min(length - 1, value));
    const { ground } = this.lookAt(within(x, this.layout.width), within(y, this.layout.height));
    return ground === 'water' || ground === 'planks' ? { ground: 'water' } : OUTSIDE;
  }

  private lookAt(x: number, y: number): Look {
    if (this.beyond(x, y) > 0) return this.lookBeyond(x, y);
    const name = this.layout.terrainAt(x, y);
    if (!this.looks.has(name)) this.looks.set(name, lookOf(name, this.map));
    const look = this.looks.get(name) as Look;
    // A map file marks a stall's cells only as walls. And the cells that a moved stall has left must not look open.
    if (look.thing === 'wall' && this.pitches.get(`${x} ${y}`) === 'under') return { thing: 'stall' };
    return look.thing === 'stall' && !this.pitches.has(`${x} ${y}`) ? { thing: 'barrel' } : look;
  }
}
