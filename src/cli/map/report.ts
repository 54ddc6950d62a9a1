// What `denizen map` prints.
import { type GameMap, type MapOptions, openMap } from '../../formats/maps/game-map.js';
import { readMapFile } from '../../formats/maps/read.js';
import { listOf, OTHER } from '../../formats/maps/terrain/rulebook.js';
import { readBytes } from '../../node/read.js';
import { table } from '../table.js';
import { colors, plural, print, printable, warn } from '../terminal.js';
import { describeTerrains, drawMap } from './picture.js';

const FORMATS = { tiled: 'Tiled', ldtk: 'LDtk', movingai: 'Moving AI', csv: 'CSV', text: 'text' };
const MOST_OBJECTS = 40;

/** Warns when a Tiled or LDtk map has no walls and no costs, which is usually a mistake. */
export function warnIfBare({ grid, format, layers, width, height, cellOf }: GameMap): void {
  if (format !== 'tiled' && format !== 'ldtk') return;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const cell = cellOf({ x, y });
      if (grid.costAt(cell.x, cell.y) !== 1) return;
    }
  }
  const names = printable(layers.map(({ name }) => name).join(', '));
  const advice = names ? ` Name a layer or a tile with --walls. Its layers: ${names}.` : '';
  warn(`Nothing in this map says where its walls are.${advice}`);
}

export async function printLayers(file: string, { level, layers, walls }: MapOptions): Promise<void> {
  const map = await readMapFile(file, readBytes, { level, layers: [...listOf(layers), ...listOf(walls)] });
  const { objectLayers: _, file: __, corner, ...facts } = map;
  const sheets = map.layers.map(({ name, width, height, tiles, properties, kinds }) => {
    const used = new Set(tiles);
    const names = [...kinds].flatMap(([id, { names }]) => (used.has(id) && names.length ? [[id, names[0]]] : []));
    return { name, width, height, tiles: Array.from(tiles), names: Object.fromEntries(names), properties };
  });
  const objects = map.objects.map(({ names, origin, parent, corners, cells, ...object }) => {
    return { ...object, at: [object.at.x, object.at.y] };
  });
  print(JSON.stringify({ ...facts, corner: [corner.x, corner.y], layers: sheets, objects }));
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

export async function showMap(file: string, options: MapOptions): Promise<void> {
  // A value with no legend entry is drawn as written, so that the user can see which entries to add.
  const [map, inline] = await openMap(file, { ...options, legend: { [OTHER]: {}, ...options.legend } }, readBytes);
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
    ...(map.format === 'tiled' || map.format === 'ldtk' ? ['', ...table(['layer', 'size', 'tiles'], layerRows)] : []),
    ...describeObjects(map),
  );
  warnIfBare(map);
}
