// How a terrain looks. A world may call its terrains anything, so one with no known name is judged by its numbers.
import type { Point } from 'denizen/nav';
import type { BoardView, TerrainView } from 'denizen/tactics';
import { noise, oneOf } from '../../art/color.js';
import { type Context2D, draw, type Part, placed } from './pen.js';
import * as props from './props.js';

export interface Look {
  /** Words in a terrain's name that call for it. */
  readonly words: RegExp;
  /** Left out for one that stands on whatever ground the board has most of. */
  readonly color?: string;
  /** Ground is `open` unless it is `sunken` like a river, a `block` like a wall, or a `deck` over water. */
  readonly form?: 'sunken' | 'block' | 'deck';
  /** One to a cell. */
  readonly prop?: readonly Part[];
  /** Its prop differs a little from cell to cell. */
  readonly isWild?: boolean;
  /** Several to a cell, around its edge, so that a unit can stand among them. */
  readonly grove?: readonly (readonly Part[])[];
  /** A few here and there. */
  readonly specks?: readonly (readonly Part[])[];
}

const LOOKS = {
  spikes: { words: /spike|trap|caltrop/, prop: props.SPIKES },
  fumes: { words: /miasma|poison|fume|\bgas|acid/, prop: props.FUMES },
  fountain: { words: /fountain|spring|\bwell/, prop: props.FOUNTAIN },
  bridge: { words: /bridge|plank|dock|pier/, color: '#c99a62', form: 'deck' },
  forest: { words: /forest|wood|tree|grove|jungle/, color: '#74ab5c', grove: [props.PINE, props.OAK, props.PINE] },
  bush: { words: /bush|hedge|brush|thicket/, grove: [props.BUSH] },
  marsh: { words: /marsh|swamp|bog|mud|\bfen/, color: '#8aa562', grove: [props.REEDS] },
  ford: { words: /ford|shallow/, color: '#7dbdd8', form: 'sunken', grove: [props.STEPPING_STONE] },
  water: { words: /water|river|lake|\bsea|moat|pond/, color: '#559fd0', form: 'sunken', specks: [props.RIPPLE] },
  lava: { words: /lava|magma|fire/, color: '#e8592f', form: 'sunken', specks: [props.EMBERS] },
  chasm: { words: /chasm|\bpit|void|abyss/, color: '#241f30', form: 'sunken' },
  rubble: { words: /rubble|ruin|debris|scree/, grove: [props.STONES] },
  rock: { words: /rock|boulder/, prop: props.BOULDER, isWild: true },
  mountain: { words: /mountain|peak|crag/, prop: props.PEAK, isWild: true },
  pillar: { words: /pillar|column|statue/, prop: props.PILLAR },
  fort: { words: /fort|tower|keep|castle|throne|shrine/, prop: props.FORT },
  house: { words: /house|hut|village|home/, prop: props.HOUSE },
  gate: { words: /gate|door|arch/, prop: props.GATE },
  wall: { words: /wall/, color: '#918da3', form: 'block' },
  road: { words: /road|path|trail|dirt|street/, color: '#dcc594', specks: [props.PEBBLES] },
  sand: { words: /sand|desert|beach/, color: '#ecd9a0', specks: [props.PEBBLES] },
  snow: { words: /snow|\bice/, color: '#e8f0f4', specks: [props.PEBBLES] },
  floor: { words: /floor|stone|tile|hall|dais|stair|cave/, color: '#d2c5ad', specks: [props.CRACK, props.PEBBLES] },
  knoll: { words: /knoll|mound/, prop: props.MOUND, isWild: true },
  hill: { words: /hill|ridge|slope/, color: '#a9c970', specks: [props.TUFT] },
  grass: {
    words: /grass|ground|plain|field|meadow/,
    color: '#8fbf6a',
    specks: [props.TUFT, props.TUFT, props.FLOWERS],
  },
} as const satisfies Record<string, Look>;

const DOOR: Look = { ...LOOKS.gate, prop: props.DOOR };

export const { grass: GRASS, water: WATER, road: ROAD, hill: HILL, knoll: KNOLL } = LOOKS;

function lookByNumbers({ wall, opaque, cover, evade, cost, height, ...hazards }: TerrainView): Look {
  if (wall) return opaque ? LOOKS.wall : LOOKS.water;
  if (hazards.stepDamage > 0) return LOOKS.spikes;
  if (hazards.damage > 0) return LOOKS.fumes;
  if (hazards.heal > 0) return LOOKS.fountain;
  if (opaque || evade > 0) return LOOKS.forest;
  if (cover > 0) return LOOKS.rubble;
  if (height > 0) return LOOKS.hill;
  if (cost > 1) return LOOKS.marsh;
  return cost < 1 ? LOOKS.road : LOOKS.grass;
}

export function lookOf(terrain: TerrainView): Look {
  if (terrain.opens !== null) return DOOR;
  const name = terrain.name.toLowerCase();
  const named = Object.values<Look>(LOOKS).find(({ words }) => words.test(name));
  // Whatever its name, a wall or a hazard must not look like somewhere to walk.
  const isPlain = named && !named.form && !named.prop && !named.grove;
  const misleads = isPlain && (terrain.wall || terrain.damage > 0 || terrain.stepDamage > 0);
  return named && !misleads ? named : lookByNumbers(terrain);
}

export type BaseLook = Look & { readonly color: string };

/** The open ground that a board has most of. */
export function baseLook(board: BoardView): BaseLook {
  const looks = board.terrains.map(lookOf);
  const counts = looks.map(() => 0);
  for (const index of board.cells) if (looks[index].specks && !looks[index].form) counts[index]++;
  const most = Math.max(...counts);
  return most > 0 ? { color: GRASS.color, ...looks[counts.indexOf(most)] } : GRASS;
}

const GROVE_SPOTS = [
  { x: -14, y: -1 },
  { x: 15, y: 3 },
  { x: -2, y: 22 },
];

/** Draws what stands on a cell. The origin is its center. */
export function decorate(pen: Context2D, { prop, isWild, grove, specks }: Look, cell: Point): void {
  const roll = (salt: number, spread: number): number => (noise(cell.x, cell.y, salt) - 0.5) * spread;
  const pick = (kinds: readonly (readonly Part[])[], salt: number): readonly Part[] =>
    oneOf(kinds, noise(cell.x, cell.y, salt));
  placed(pen, { x: 0, y: 0 }, isWild ? 0.97 + roll(20, 0.2) : 1, () => {
    if (isWild && roll(21, 1) < 0) pen.scale(-1, 1);
    draw(pen, prop ?? []);
  });
  for (const [i, { x, y }] of (grove ? GROVE_SPOTS : []).entries()) {
    const spot = { x: x + roll(i, 7), y: y + roll(i + 3, 5) };
    placed(pen, spot, 0.95 + roll(i + 6, 0.25), () => draw(pen, pick(grove ?? [], i + 9), 1.4));
  }
  for (let i = 0; specks && i < 2; i++) {
    const spot = { x: roll(i + 12, 30), y: (i ? 13 : -8) + roll(i + 14, 12) };
    if (noise(cell.x, cell.y, i + 16) < 0.5) placed(pen, spot, 1, () => draw(pen, pick(specks, i + 18)));
  }
}
