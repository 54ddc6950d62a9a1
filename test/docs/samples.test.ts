// Every sample in the manual is compiled and run, page by page, in a folder of its own.
// A block whose fence says `file=name` is written there first, so that other samples on the page can read it.
// A page that writes an index.html is one game, and needs a test of its own that plays it in a browser.
import { spawnSync } from 'node:child_process';
import { appendFileSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'vite';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { root, tool } from '../../scripts/run.mjs';
import { loadWorld } from '../../src/node/index.js';
import { serveFolder, useBrowser } from '../browser.fixture.js';
import { COMMAND } from '../command.fixture.js';
import { writeFiles } from '../scratch.fixture.js';

// Inside the package, `denizen/...` resolves through its own exports, as it does for a user.
const FOLDER = join(root, 'build/docs');
const PAGES = [
  'README.md',
  ...['docs', 'docs/api'].flatMap((folder) =>
    readdirSync(join(root, folder)).flatMap((file) => (file.endsWith('.md') ? `${folder}/${file}` : [])),
  ),
];

function readPage(page) {
  const text = readFileSync(join(root, page), 'utf8');
  const folder = join(FOLDER, page.replace(/\.md$/, ''));
  const blocks = [...text.matchAll(/^```(\w*)(?: file=(\S+))?\n([\s\S]*?)^```$/gm)].map((match) => {
    const [, language, file, code] = match;
    const line = text.slice(0, match.index).split('\n').length;
    return { language, code, line, file: file ?? `line-${line}.${language}` };
  });
  return { page, folder, blocks, prose: text.replace(/^```[\s\S]*?^```$/gm, '') };
}

const pages = PAGES.map(readPage);
const anchorsOf = (prose) =>
  [...prose.matchAll(/^#+ (.*)$/gm)]
    .map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    )
    .map((anchor, index, all) => {
      const earlier = all.slice(0, index).filter((other) => other === anchor).length;
      return earlier ? `${anchor}-${earlier}` : anchor;
    });
let compiler = '';

beforeAll(() => {
  rmSync(FOLDER, { recursive: true, force: true });
  for (const { folder, blocks } of pages)
    writeFiles(folder, Object.fromEntries(blocks.map(({ file, code }) => [file, code])));
  const compilerOptions = {
    strict: true,
    module: 'nodenext',
    target: 'es2022',
    lib: ['es2023', 'dom'],
    types: ['node'],
    skipLibCheck: true,
  };
  writeFiles(FOLDER, { 'tsconfig.json': JSON.stringify({ compilerOptions }) });
  compiler = spawnSync(process.execPath, [tool('typescript', 'tsc')], { cwd: FOLDER, encoding: 'utf8' }).stdout;
});

it('the manual’s samples compile', () => {
  expect(compiler).toBe('');
});

describe.each(pages)('$page', ({ page, folder, blocks, prose }) => {
  it('links only to what exists', () => {
    const links = [...prose.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)];
    const broken = links.filter(([, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      const linked = pages.find((other) => join(other.page) === join(target));
      return !existsSync(join(root, target)) || (anchor && linked && !anchorsOf(linked.prose).includes(anchor));
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });

  const isGame = blocks.some(({ file }) => file === 'index.html');
  for (const { language, code, line, file } of blocks) {
    if (language === 'ts' && isGame) continue;
    if (language === 'ts' && code.includes("'denizen/inspector'")) {
      const browser = useBrowser();
      it(`runs the program on line ${line} in a browser`, async () => {
        const lib = { entry: join(folder, file), formats: ['iife'], name: 'sample' };
        const [{ output }] = await build({ configFile: false, logLevel: 'error', build: { lib, write: false } });
        const tab = await browser.open('about:blank');
        await tab.addScriptTag({ content: output[0].code });
        expect(await tab.getByRole('combobox').count()).toBeGreaterThan(0);
      });
    } else if (language === 'ts') {
      it(`runs the program on line ${line}`, () => {
        const { status, stderr } = spawnSync(process.execPath, [file.replace(/ts$/, 'js')], {
          cwd: folder,
          encoding: 'utf8',
        });
        expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
      });
    } else if (language === 'yaml' && /^denizen: 1/m.test(code)) {
      it(`loads the world on line ${line}`, async () => {
        expect((await loadWorld(join(folder, file))).denizen).toBe(1);
      });
    } else if (language === 'sh') {
      // The studio serves until it is stopped, so it has tests of its own.
      const commands = code.replaceAll('\\\n', '').match(/^(npx denizen|denizen|npm start --) (?!studio).*$/gm) ?? [];
      for (const command of commands) {
        it(`runs ${command}`, () => {
          const script = command.replace(/^(npx denizen|denizen|npm start --)/, `"${process.execPath}" "${COMMAND}"`);
          const { status, stderr } = spawnSync(script, {
            cwd: folder,
            shell: true,
            encoding: 'utf8',
            maxBuffer: 2 ** 28,
          });
          expect(status, stderr).toBe(0);
        });
      }
    }
  }
});

describe('the tutorial’s game', () => {
  const browser = useBrowser();

  it('has villagers who buy bread, and a guard who chases the player and throws them out', async () => {
    const { folder } = pages.find(({ page }) => page === 'docs/tutorial.md');
    // Gives the test the game's objects, which the tutorial has no need to put on the window.
    const spy = '<script type="module">import * as village from "./village.js"; window.village = village;</script>';
    appendFileSync(join(folder, 'index.html'), `${spy}<link rel="icon" href="data:,">`);
    await build({ root: folder, base: './', configFile: false, logLevel: 'error', build: { minify: false } });
    const site = await serveFolder(join(folder, 'dist'));
    onTestFinished(site.close);

    const tab = await browser.open(site.url);
    await tab.waitForFunction(() => window.village?.crowd.time > 0);
    await tab.locator('canvas').click({ position: { x: 13.5 * 48, y: 4.5 * 48 } });
    await tab.waitForFunction(() => window.village.crowd.body('player').order === 'goTo');
    const seen = await tab.evaluate(() => {
      const { captions, crowd } = window.village;
      const shown = new Set();
      crowd.on('step', () => {
        for (const caption of captions.values()) shown.add(caption);
      });
      crowd.advance(40);
      return { shown: [...shown], order: crowd.body('player').order };
    });
    expect(seen.shown).toEqual(expect.arrayContaining(['+ bread', 'patrol', 'chase', 'search']));
    expect(seen.order).toBe('stand');
  });
});
