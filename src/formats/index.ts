export { worldJsonSchema } from './json-schema.js';
export type { World } from './kinds.js';
export { parseSave } from './save.js';
export type { Contents, Reader } from './text.js';
export { type LoadOptions, type ResolveOptions, resolveWorld } from './world.js';
