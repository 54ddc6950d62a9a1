export { DenizenError, type ErrorCode, type Problem } from './errors.js';
export type { Observable } from './events.js';
export { createRandom, type Random, type RandomState, restoreRandom } from './random.js';
export type { Save, SaveChange } from './save.js';
export { formatWhy, type Why, type WhyOption, type WhyStep, type WhyTerm } from './why.js';
