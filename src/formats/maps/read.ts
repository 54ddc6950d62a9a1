// Tells the formats apart by what a file holds, since .json and .map each serve several.
import { LIMITS } from '../../core/limits.js';
import { fileError, type Reader, readText } from '../text.js';
import { type LevelChoice, readLdtk } from './ldtk/read.js';
import { type MapFile, mapError } from './map-file.js';
import { isMovingAi, readDrawing, readMovingAi } from './text/ascii.js';
import { looksLikeCsv, readCsv } from './text/csv.js';
import { linesOf } from './text/sheet.js';
import { readTiled } from './tiled/read.js';
import { tiledFields } from './tiled/tilesets.js';

const EDITORS_FILE = /\.(tmx|tmj|tsx|tsj|tx|tj|xml|json|ldtk|ldtkl)$/i;

function readEditorsFile(text: string, file: string, read: Reader, choice: LevelChoice): Promise<MapFile> {
  const root = tiledFields(text, file);
  if (['jsonVersion', 'levels', 'layerInstances'].some((key) => root.has(key))) return readLdtk(root, read, choice);
  const type = root.text('type', root.has('layers') ? 'map' : '').toLowerCase();
  if (type === 'map') return readTiled(root, read);
  const isPart = type === 'tileset' || type === 'template';
  throw root.error(isPart ? `This is a ${type}. Name the map that uses it.` : 'This is no map of Tiled or LDtk.');
}

function readTypedFile(text: string, file: string): MapFile {
  const lines = linesOf(text, file);
  if (isMovingAi(text)) return readMovingAi(lines, file);
  return /\.[ct]sv$/i.test(file) || looksLikeCsv(lines) ? readCsv(lines, file) : readDrawing(lines, file);
}

export async function readMapFile(file: string, read: Reader, choice: LevelChoice = {}): Promise<MapFile> {
  const text = await readText(read, file, 'bad-map');
  if (!/\S/.test(text)) throw fileError('bad-map', file, 'The file is empty.', 1);
  if (/^\s*denizen:\s*\d/m.test(text.slice(0, LIMITS.gridSide))) {
    throw fileError('bad-map', file, 'This is a world, but a map is needed.', 1);
  }
  const isEditors = EDITORS_FILE.test(file) || /^\s*(<\?xml|<!|<map\b|\{\s*")/.test(text);
  const map = isEditors ? await readEditorsFile(text, file, read, choice) : readTypedFile(text.normalize('NFC'), file);
  if (choice.level !== undefined && map.format !== 'ldtk') {
    throw mapError(() => ({ file }), `There is no level named "${choice.level}": only LDtk projects have levels.`);
  }
  return map;
}
