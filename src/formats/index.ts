export { worldJsonSchema } from './json-schema.js';
export type { World } from './kinds.js';
export { type GameMap, type MapOptions, readMap, type TerrainOptions } from './maps/game-map.js';
export type { MapLayer, MapLayout, MapObject } from './maps/map-file.js';
export { parseSave } from './save.js';
export type { Contents, Reader } from './text.js';
export { type LoadOptions, type ResolveOptions, resolveWorld } from './world.js';
