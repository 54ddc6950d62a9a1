export type { World } from '../formats/kinds.js';
export type { LoadOptions } from '../formats/world.js';
export { loadSave, writeSave } from './saves.js';
export { loadWorld } from './worlds.js';
