// What the reader guessed about a map's walls, and what it passed over. Each note names the option that settles it.
import { describeValue } from '../../../core/errors.js';
import type { MapFile, Marker, PlacedObject, TileLayer } from '../map-file.js';
import { isToll } from './grid-engine.js';
import type { Occurrence, Painting } from './paint.js';
import { EMPTY, type Rulebook, SHAPES } from './rulebook.js';
import { hintsAtWalls, isOff, isOn, isOpenWord, isWallWord } from './words.js';

const MOST_NOTES = 50;
const MOST_NAMES = 24;
const BY_FUNCTION = 'read it in a `terrain` function';

const quoted = (name: string): string => JSON.stringify(name);
const layerName = ({ names }: Marker): string => quoted(names[0] ?? '');
const isObject = (thing: Marker): thing is PlacedObject => 'parent' in thing;

function listed(names: Iterable<string>): string {
  const all = [...new Set(names)];
  return all.slice(0, MOST_NAMES).join(', ') + (all.length > MOST_NAMES ? ` and ${all.length - MOST_NAMES} more` : '');
}

/** Whether the legend speaks of a thing or its layer, which settles what it is. */
function isInLegend({ thing, layer, id }: Occurrence, rules: Rulebook): boolean {
  const numbers = id === undefined ? [] : [`${layer.names[0]}/${id}`, `${id}`];
  return rules.lookUp([...numbers, ...thing.names, ...layer.names]) !== undefined;
}

/** In words, what made a wall of something. The quoted name is one that `walls` accepts. */
function sourceOf({ thing, layer }: Occurrence, rules: Rulebook): string | undefined {
  const [owner, verdict] = rules.verdictOn(layer)?.wall
    ? [layer, rules.verdictOn(layer)]
    : [thing, rules.verdictOn(thing)];
  if (!verdict) return undefined;
  const name = quoted(verdict.name);
  if (verdict.by === 'shapes') return `the tiles that have ${name}`;
  if (verdict.by === 'property') return `the property ${name}`;
  return owner === layer ? `the layer ${name}` : `the ${isObject(thing) ? 'objects' : 'tiles'} called ${name}`;
}

function* sourceNotes(map: MapFile, occurrences: readonly Occurrence[], rules: Rulebook): Generator<string> {
  const walls = occurrences.filter(({ terrain }) => terrain.wall || terrain.enter);
  const guessed = walls.filter((each) => each.terrain.wall && !isInLegend(each, rules));
  const sources = new Set(guessed.flatMap((each) => sourceOf(each, rules) ?? []));
  if (sources.size > 1) {
    yield `Walls were taken from ${sources.size} sources: ${listed(sources)}. If any is only a picture, list the others in \`walls\`.`;
  }
  if (walls.length === 0 && !rules.lookUp([EMPTY])?.[1].wall && !rules.reading.costs) {
    const layers = listed([...map.layers, ...map.objectLayers].map(layerName));
    const tiles = listed(
      occurrences.flatMap(({ thing, id }) => (id === undefined ? [] : thing.names.slice(0, 1).map(quoted))),
    );
    yield `Nothing in this map says where its walls are. Name a layer, a tile or a property in \`walls\`, or give it an empty list.${layers && ` Its layers: ${layers}.`}${tiles && ` Its tiles: ${tiles}.`}`;
  }
  // A layer of collision data may hold ladders or water too. One of pictures has many tiles, and no such doubt.
  for (const layer of map.layers.filter((each) => rules.verdictOn(each)?.wall)) {
    const here = guessed.filter((each) => each.layer === layer);
    const unsure = here.filter(({ thing }) => !rules.verdictOn(thing)?.wall);
    const isData = here.length > 1 && (map.format === 'ldtk' || /colli/i.test(layer.name));
    const values = unsure.flatMap(({ thing, id }) => thing.names[0] ?? (isData ? `${layer.name}/${id}` : []));
    // A legend that speaks of one value shows that the user has looked at them.
    if (values.length === 0 || occurrences.some((each) => each.layer === layer && isInLegend(each, rules))) continue;
    yield `Everything on the layer ${layerName(layer)} was read as a wall: ${listed(values.map(quoted))}. To open one, give it a cost in \`legend\`.`;
  }
}

function* propertyNotes({ properties }: Marker, owner: string): Generator<string> {
  for (const [key, value] of Object.entries(properties)) {
    const isRead =
      ((isWallWord(key) || isOpenWord(key)) && (isOn(value) || isOff(value))) ||
      (owner === 'a tile' && isToll(key, value));
    const isIdle = value === '' || value === null || (isOff(value) && !/walk|pass|travers/i.test(key));
    if (isRead || isIdle || !(hintsAtWalls(key) || key.startsWith('ge_cost'))) continue;
    const advice =
      isOn(value) && !/^ge_|walk|pass|travers/i.test(key)
        ? 'If it marks walls, list it in `walls`'
        : `To use it, ${BY_FUNCTION}`;
    yield `The property ${quoted(key)} of ${owner} was passed over. ${advice}.`;
  }
}

function* passedOver(map: MapFile, occurrences: readonly Occurrence[], rules: Rulebook): Generator<string> {
  const advice = 'looks like collision, but was passed over. If it is, list it in `walls`.';
  for (const occurrence of occurrences) {
    const { thing, layer, terrain } = occurrence;
    if (isInLegend(occurrence, rules)) continue;
    yield* propertyNotes(layer, `the layer ${layerName(layer)}`);
    yield* propertyNotes(thing, isObject(thing) ? `an object on ${layerName(layer)}` : 'a tile');
    if (terrain.wall !== undefined) continue;
    for (const name of layer.names.filter(hintsAtWalls)) yield `The layer ${quoted(name)} ${advice}`;
    const noun = isObject(thing) ? 'object' : map.format === 'ldtk' ? 'value' : 'tile';
    for (const name of [...thing.names, thing.ownName ?? ''].filter(hintsAtWalls))
      yield `The ${noun} ${quoted(name)} on ${layerName(layer)} ${advice}`;
    if (isObject(thing) && thing.hasShapes) {
      yield `Tile objects on ${layerName(layer)} have ${SHAPES}, but may be coins, so they were left open. If they block the way, list that layer or their class in \`walls\`.`;
    }
  }
  for (const [owner, properties] of map.looseProperties ?? []) {
    for (const [key, value] of Object.entries(properties)) {
      if (!hintsAtWalls(key) || value === '') continue;
      yield `The property ${quoted(key)} of ${owner} is ${describeValue(value)}, but only those of tiles, layers and objects are read. List what blocks the way in \`walls\`.`;
    }
  }
}

function* gridEngineNotes(map: MapFile, { occurrences, hasEmptyCells }: Painting, rules: Rulebook): Generator<string> {
  const floors = map.layers.filter((layer) => rules.reads(layer) && Object.hasOwn(layer.properties, 'ge_charLayer'));
  if (floors.length > 1) {
    yield `The layers ${listed(floors.map(layerName))} are floors of grid-engine ("ge_charLayer"), and were merged into one. List one floor's layers in \`layers\`.`;
  }
  const usesIt = occurrences.some(({ thing }) => Object.keys(thing.properties).some((key) => key.startsWith('ge_')));
  if (usesIt && hasEmptyCells && !rules.lookUp([EMPTY])) {
    yield 'Cells with no tile were left open, but grid-engine blocks them. To do the same, make "empty" a wall in `legend`.';
  }
}

/** `hasConvention` says that the host's own function has the last word, which settles every guess about walls. */
export function notesOn(map: MapFile, painting: Painting, rules: Rulebook, hasConvention: boolean): string[] {
  const notes = new Set(map.notes);
  const add = (found: Iterable<string>): void => {
    for (const note of found) notes.add(note);
  };
  const { occurrences } = painting;
  if (!hasConvention && (map.format === 'tiled' || map.format === 'ldtk')) {
    if (rules.reading.walls === undefined)
      add([...sourceNotes(map, occurrences, rules), ...new Set(passedOver(map, occurrences, rules))]);
    add(gridEngineNotes(map, painting, rules));
    for (const [key, fault] of rules.unfit) {
      notes.add(
        `The property ${quoted(key)} was taken for the game's own: as terrain, ${fault} To use it, ${BY_FUNCTION}.`,
      );
    }
    for (const { layer, terrain } of occurrences) {
      const { doubt } = layer as TileLayer;
      if (doubt && (terrain.wall || terrain.cost))
        notes.add(`The layer ${layerName(layer)} ${doubt}. If it is only a picture, leave it out of \`layers\`.`);
    }
  }
  const more = notes.size - MOST_NOTES;
  return more > 0 ? [...[...notes].slice(0, MOST_NOTES), `There are ${more} more notes.`] : [...notes];
}
