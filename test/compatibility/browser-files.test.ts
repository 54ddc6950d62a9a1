// The files in dist/browser work with no bundler and no import map.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { root } from '../../scripts/run.mjs';
import { serveFolder, useBrowser } from '../browser.fixture.js';
import { scratchFolder } from '../scratch.fixture.js';

const browser = useBrowser();
const { exports } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const ENTRIES = Object.keys(exports).flatMap((path) =>
  exports[path].default && path !== './node' ? exports[path].default.split('/')[2] : [],
);

async function play({ core, formats, market, nav, tactics, worlds, ...others }) {
  const town = market.createMarket(await formats.resolveWorld('classic', { builtIn: worlds.sources }), { seed: 1 });
  town.advanceDays(2);
  // A grid from one file is taken by another, and an error from one is the class of another.
  const battle = tactics.createBattle({ ...worlds.chase, map: nav.createGrid({ width: 9, height: 9 }) }, { seed: 1 });
  battle.playRounds(20);
  const error = await formats.resolveWorld({}).catch((thrown) => thrown);
  const names = [core, formats, market, nav, tactics, worlds, ...Object.values(others)].map(Object.keys);
  const run = [town.summary(), battle.summary(), error instanceof core.DenizenError];
  return JSON.stringify([run, names.flat().sort()]);
}

it('gives a page and a worker the same exports and the same runs as Node', async () => {
  const imports = ENTRIES.map((entry) => `import * as ${entry} from './denizen/${entry}.js';`).join('\n');
  const game = `${imports}\nconst result = await (${play})({ ${ENTRIES} });`;
  const folder = scratchFolder({
    'worker.js': `${game}\npostMessage(result);`,
    'index.html': `<link rel="icon" href="data:,"><script type="module">${game}
      new Worker('worker.js', { type: 'module' }).onmessage = ({ data }) => (window.results = [result, data]);
    </script>`,
  });
  cpSync(join(root, 'dist/browser'), join(folder, 'denizen'), { recursive: true });
  const site = await serveFolder(folder);
  onTestFinished(site.close);
  const page = await browser.open(site.url);
  const results = await (await page.waitForFunction(() => window.results)).jsonValue();

  const modules = ENTRIES.map(async (entry) => [entry, await import(join(root, `dist/${entry}/index.js`))]);
  const inNode = await play(Object.fromEntries(await Promise.all(modules)));
  expect(JSON.parse(inNode)[0]).toMatchObject([{ day: 2 }, { winner: 'red' }, true]);
  expect(results).toEqual([inNode, inNode]);
});
