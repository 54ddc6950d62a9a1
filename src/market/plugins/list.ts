import type { MarketSystem } from '../system-api.js';
import { fading } from './fading/fading.js';
import { occasions } from './occasions/occasions.js';
import { speech } from './speech/speech.js';

/** The built-in systems that use only the interface that a game's own systems do. */
export const PLUGINS: readonly MarketSystem[] = [fading, occasions, speech];
