// The larger classes `declare` the public fields that their constructors set, so that a bundle does not list them twice.
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { expect, it } from 'vitest';

it('adds under 14 kB gzipped to a game that imports createGrid and createPathfinder', async () => {
  const nav = JSON.stringify(fileURLToPath(new URL('index.ts', import.meta.url)));
  const game = `import { createGrid, createPathfinder } from ${nav}; window.nav = { createGrid, createPathfinder };`;
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [
      {
        name: 'game',
        resolveId: (id) => (id === 'game' ? '\0game' : null),
        load: (id) => (id === '\0game' ? game : null),
      },
    ],
    build: { write: false, rolldownOptions: { input: 'game' } },
  });
  expect(output).toHaveLength(1);
  expect(output[0].code).toContain('findPath');
  expect(gzipSync(output[0].code).length).toBeLessThan(14_000);
});
