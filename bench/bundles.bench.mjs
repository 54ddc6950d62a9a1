// What each import adds to a game's bundle, minified by Vite and gzipped.
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';

const IMPORTS = [
  ['denizen', 'createRandom, formatWhy'],
  ['denizen/nav', 'createGrid, createPathfinder'],
  ['denizen/crowd', 'createCrowd'],
  ['denizen/mind', 'createMind'],
  ['denizen/tactics', 'createCommander'],
  ['denizen/tactics', 'createBattle'],
  ['denizen/market', 'createMarket'],
  ['denizen/worlds', 'classic'],
  ['denizen/formats', 'readMap'],
  ['denizen/formats', 'resolveWorld'],
  ['denizen/inspector', 'mountInspector'],
];
// A name inside the package, so that `denizen/...` resolves through its exports. No such file exists.
const GAME = fileURLToPath(new URL('game.js', import.meta.url));

/**
 * @param {string} entry
 * @param {string} names
 * @returns {Promise<number>} Bytes.
 */
async function sizeOf(entry, names) {
  const game = {
    name: 'game',
    resolveId: (/** @type {string} */ id) => (id === GAME ? id : null),
    load: (/** @type {string} */ id) =>
      id === GAME ? `import { ${names} } from '${entry}'; window.game = { ${names} };` : null,
  };
  const options = { write: false, rolldownOptions: { input: GAME } };
  const { output } = await build({ configFile: false, logLevel: 'error', plugins: [game], build: options });
  return gzipSync(output[0].code).length;
}

console.log('\nBundle sizes, gzipped');
for (const [entry, names] of IMPORTS) {
  const kilobytes = ((await sizeOf(entry, names)) / 1000).toFixed(1);
  console.log(`  ${entry.padEnd(19)}${names.padEnd(30)}${kilobytes.padStart(6)} kB`);
}
