// Writes the `denizen/worlds` entry point and the JSON Schemas, from the library that was just compiled.
import { mkdirSync, writeFileSync } from 'node:fs';
import { worldJsonSchema } from '../dist/formats/index.js';
import { builtInSources, loadWorld } from '../dist/node/worlds.js';

const dist = new URL('../dist/', import.meta.url);
const sources = builtInSources();
const names = Object.keys(sources);
const worlds = await Promise.all(names.map((name) => loadWorld(name, { standalone: true }))).catch((error) => {
  console.error(error.problems ? error.message : error);
  process.exit(1);
});

// Each world is parsed by a call marked pure, so a bundle holds only the ones that a game imports.
const code = [
  'const parse = (text) => JSON.parse(text, (_, value) => Object.freeze(value));',
  ...names.map(
    (name, i) => `export const ${name} = /* @__PURE__ */ parse(${JSON.stringify(JSON.stringify(worlds[i]))});`,
  ),
  `export const sources = /* @__PURE__ */ Object.freeze(${JSON.stringify(sources)});`,
];
const types = [
  "import type { MarketWorld } from '../market/index.js';",
  "import type { BattleWorld } from '../tactics/index.js';",
  ...worlds.flatMap(({ kind, title, description }, i) => [
    `/** ${description ?? title ?? names[i]} */`,
    `export declare const ${names[i]}: ${kind === 'market' ? 'MarketWorld' : 'BattleWorld'};`,
  ]),
  '/** The YAML text of each built-in world, by name. Pass it to `resolveWorld` as `builtIn`. */',
  'export declare const sources: Readonly<Record<string, string>>;',
];
mkdirSync(new URL('worlds', dist), { recursive: true });
writeFileSync(new URL('worlds/index.js', dist), `${code.join('\n')}\n`);
writeFileSync(new URL('worlds/index.d.ts', dist), `${types.join('\n')}\n`);
for (const kind of /** @type {const} */ (['market', 'battle'])) {
  writeFileSync(new URL(`${kind}.schema.json`, dist), `${JSON.stringify(worldJsonSchema(kind), null, 1)}\n`);
}
