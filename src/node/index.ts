export type { GameMap, MapOptions } from '../formats/maps/game-map.js';
export type { LoadOptions } from '../formats/world.js';
export type { World } from '../formats/world-type.js';
export { loadMap } from './maps.js';
export { loadSave, writeSave } from './saves.js';
export { loadWorld } from './worlds.js';
