// What `denizen map` prints.
import { type GameMap, type MapOptions, openMap } from '../../formats/maps/game-map.js';
import { factsOf, publicObject } from '../../formats/maps/map-file.js';
import { OTHER } from '../../formats/maps/terrain/rulebook.js';
import { loadOptionsFor } from '../../kinds/kind.js';
import { loadHostCode } from '../../node/host-module.js';
import { readBytes } from '../../node/read.js';
import { table } from '../table.js';
import { colors, note, plural, print, printable } from '../terminal.js';
import { describeTerrains, drawMap } from './picture.js';

const FORMATS = { tiled: 'Tiled', ldtk: 'LDtk', movingai: 'Moving AI', csv: 'CSV', text: 'text' };
const MOST_OBJECTS = 40;

export function showNotes({ notes }: GameMap): void {
  for (const text of notes) note(text);
}

export interface MapRequest extends MapOptions {
  readonly module?: string;
}

export async function openRequested(file: string, { module, ...options }: MapRequest): ReturnType<typeof openMap> {
  const { terrain } = loadOptionsFor(await loadHostCode(module));
  return openMap(file, { ...options, terrain }, readBytes);
}

/** A value with no legend entry is kept as written, so that the user can see which entries to add. */
function openLeniently(file: string, options: MapRequest): ReturnType<typeof openMap> {
  return openRequested(file, { ...options, legend: { [OTHER]: {}, ...options.legend } });
}

export async function printLayers(file: string, options: MapRequest): Promise<void> {
  const [{ notes }, , map] = await openLeniently(file, options);

  const { corner, ...facts } = factsOf(map);
  const sheets = map.layers.map(({ name, width, height, tiles, properties, kinds }) => {
    const used = new Set(tiles);
    const names = [...kinds].flatMap(([id, { names }]) => (used.has(id) && names.length ? [[id, names[0]]] : []));
    return { name, width, height, tiles: Array.from(tiles), names: Object.fromEntries(names), properties };
  });
  const objects = map.objects.map(publicObject).map(({ cells, ...object }) => {
    return { ...object, at: [object.at.x, object.at.y] };
  });
  print(JSON.stringify({ ...facts, corner: [corner.x, corner.y], layers: sheets, objects, notes }));
}

function describeObjects(map: GameMap): string[] {
  const telling = map.objects.filter((object) => object.name || object.class);
  const rows = telling.slice(0, MOST_OBJECTS).map((object) => {
    const tile = map.tileOf(object.at);
    return [object.name, object.class, object.layer, tile ? `[${tile.x}, ${tile.y}]` : 'outside'];
  });
  const more = map.objects.length - rows.length;
  return [
    ...(rows.length > 0 ? ['', ...table(['object', 'class', 'layer', 'at'], rows)] : []),
    ...(more > 0 ? [colors.dim(`  ${plural(more, rows.length ? 'more object' : 'object')}; --json lists all.`)] : []),
  ];
}

export async function showMap(file: string, options: MapRequest): Promise<void> {
  const [map, inline] = await openLeniently(file, options);
  const { grid, corner, layers, level, levels } = map;
  const named = map.objects.filter(({ name, class: kind, at }) => (name || kind) && grid.contains(at.x, at.y));
  const marks = new Map(named.map(({ at }) => [at.y * grid.width + at.x, colors.yellow('@')]));
  const layerRows = layers.map(({ name, width, height, tiles }) => {
    return [name, `${width} × ${height}`, `${tiles.reduce((count, tile) => count + +(tile !== 0), 0)}`];
  });
  const layout = map.layout === 'square' ? '' : `, ${map.layout}`;
  print(
    `${colors.bold(printable(file))}: ${FORMATS[map.format]}, ${map.width} × ${map.height}${layout}`,
    ...(levels.length > 1 ? [printable(`Level ${level}, of ${levels.join(', ')}`)] : []),
    ...(corner.x || corner.y ? [`[0, 0] is the editor's tile ${corner.x}, ${corner.y}.`] : []),
    '',
    ...drawMap(inline, marks),
    '',
    ...describeTerrains(inline),
    ...(inline.fences?.length ? [`  ${plural(inline.fences.length, 'fence')} between cells, not drawn.`] : []),
    ...(map.format === 'tiled' || map.format === 'ldtk' ? ['', ...table(['layer', 'size', 'tiles'], layerRows)] : []),
    ...describeObjects(map),
  );
  showNotes(map);
}
