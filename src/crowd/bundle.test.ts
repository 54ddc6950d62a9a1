import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { expect, it } from 'vitest';

const fileOf = (path) => JSON.stringify(fileURLToPath(new URL(path, import.meta.url)));

async function sizeOf(game) {
  const plugin = {
    name: 'game',
    resolveId: (id) => (id === 'game' ? '\0game' : null),
    load: (id) => (id === '\0game' ? game : null),
  };
  const options = { write: false, rolldownOptions: { input: 'game' } };
  const { output } = await build({ configFile: false, logLevel: 'silent', plugins: [plugin], build: options });
  return gzipSync(output[0].code).length;
}

it('adds under 18 kB gzipped to a game that has denizen/nav', async () => {
  const nav = `import * as nav from ${fileOf('../nav/index.ts')}; window.nav = nav;`;
  const crowd = `import { createCrowd } from ${fileOf('index.ts')}; window.crowd = createCrowd;`;
  expect((await sizeOf(nav + crowd)) - (await sizeOf(nav))).toBeLessThan(18_000);
});
