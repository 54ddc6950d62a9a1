import { type GameMap, type MapOptions, readMap } from '../formats/maps/game-map.js';
import { fromUrl, readBytes } from './read.js';

/**
 * Loads a map of Tiled, LDtk or Moving AI, or a CSV or text file, with the tilesets, templates and levels that it
 * names. Its `grid` is ready for `createPathfinder`.
 */
export function loadMap(file: string | URL, options: MapOptions = {}): Promise<GameMap> {
  return readMap(fromUrl(file), { ...options, read: (path) => readBytes(path) });
}
