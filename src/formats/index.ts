export { worldJsonSchema } from './json-schema.js';
export { type GameMap, type MapOptions, readMap } from './maps/game-map.js';
export type { MapLayer, MapLayout, MapObject } from './maps/map-file.js';
export type { MapCell, MapTile, TerrainOptions } from './maps/terrain/convention.js';
export { parseSave } from './save.js';
export type { Contents, Reader } from './text.js';
export { type LoadOptions, type ResolveOptions, resolveWorld } from './world.js';
export type { World } from './world-type.js';
