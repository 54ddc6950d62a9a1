const BASE = ['src/core', 'src/nav', 'src/mind'];
const GAME = [...BASE, 'src/schema', 'zod/mini'];
const MARKET_WORDS = ['src/market/schema', 'src/market/views.ts', 'src/market/money.ts'];
const MARKET_LAYER = [...GAME, ...MARKET_WORDS];
const BRAINS = [...GAME, 'src/tactics/rules.ts', 'src/tactics/arena.ts', 'src/tactics/decision.ts'];
const GAMES = [...GAME, 'src/market', 'src/tactics'];
const PUBLIC = ['denizen', 'denizen/*'];

/**
 * What each folder may import besides its own files: folders, files and packages, types included. A file follows the
 * longest row that holds it. A folder with no row may import nothing. A final `*` stands for the rest of a package's
 * name. Tests and fixtures may import anything.
 *
 * @type {Record<string, string[]>}
 */
export const MAY_IMPORT = {
  'src/core': [],
  'src/nav': ['src/core'],
  'src/mind': ['src/core'],
  'src/crowd': ['src/core', 'src/nav'],
  // Only `zod/mini` is ever listed, because it is a fifteenth of the size of `zod`.
  'src/schema': [...BASE, 'zod/mini'],

  'src/market/schema': GAME,
  // These built-in systems see only the public interface, as a game's own do.
  'src/market/plugins': [...MARKET_LAYER, 'src/market/system-api.ts', 'src/market/generated/events.ts'],
  'src/market/engine': MARKET_LAYER,
  'src/market/people': [...MARKET_LAYER, 'src/market/engine'],
  'src/market/social': [...MARKET_LAYER, 'src/market/engine', 'src/market/people'],
  'src/market/economy': [...MARKET_LAYER, 'src/market/engine', 'src/market/people', 'src/market/social'],
  'src/market': GAME,

  // Brains see a battle only through `Rules`, so that they work in any game.
  'src/tactics/brains': BRAINS,
  'src/tactics/commander.ts': [...BRAINS, 'src/tactics/brains'],
  'src/tactics': GAME,

  'src/formats': [...GAMES, 'csv-parse/browser/esm/sync', 'fast-xml-parser', 'fflate', 'fzstd', 'jsonc-parser', 'yaml'],
  'src/kinds': [...GAMES, 'src/formats'],
  'src/lab': [...GAMES, 'src/formats', 'src/kinds', 'csv-stringify/sync'],
  'src/node': [
    ...GAMES,
    'src/formats',
    'src/kinds',
    'src/lab',
    'node:*',
    'es-module-lexer',
    'import-meta-resolve',
    'piscina',
  ],
  'src/cli': [
    ...GAMES,
    'src/formats',
    'src/kinds',
    'src/lab',
    'src/node',
    'node:*',
    'cli-progress',
    'commander',
    'picocolors',
    'string-width',
  ],

  studio: [
    ...PUBLIC,
    // The descriptors of the kinds of world. `imports` in package.json keeps them private to this package.
    '#kinds/*',
    '#lab/*',
    '#world-formats',
    '@codemirror/*',
    '@dagrejs/dagre',
    '@lezer/highlight',
    'fflate',
    'idb-keyval',
    'jsonc-parser',
    'pixi.js',
    'pixi.js/*',
    'preact',
    'preact/*',
    'uplot',
    'uplot/*',
    'vite',
    'yaml',
  ],
  examples: [...PUBLIC, 'node:*', 'phaser', 'zod/mini'],
};
