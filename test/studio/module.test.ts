// `denizen studio --module` runs a game's own code in the page and in its workers.
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { root } from '../../scripts/run.mjs';
import { serveStudio } from '../../src/node/studio-server.js';
import { useBrowser } from '../browser.fixture.js';
import { scratchFolder, writeFiles } from '../scratch.fixture.js';
import { eventually, rewrite } from './studio.fixture.js';

const browser = useBrowser();
const taxOf = (times) => `export const taxed = (price, each) => price + ${times} * each;`;
const FILES = {
  'taxed.yaml': 'extends: classic\ntax: { each: 100 }\n',
  'rules/tax.mjs': taxOf(1),
  'game.mjs': `import * as z from 'zod/mini';
    import { taxed } from './rules/tax.mjs';
    const adjust = { price: ({ settings }, price) => taxed(price, settings.each) };
    export const systems = [{ name: 'tax', settings: z.object({ each: z.number() }), adjust }];
    export const conditions = { calm: () => true };`,
};

async function serve(files, world = 'taxed.yaml') {
  const folder = scratchFolder({ ...FILES, ...files });
  symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'), 'junction');
  const server = await serveStudio({ file: join(folder, world), module: join(folder, 'game.mjs'), port: 0 });
  onTestFinished(server.close);
  return { folder, url: server.url };
}

it("runs a game's system, checks its section, and picks up an edit to its code on a reload", async () => {
  const { folder, url } = await serve();
  const page = await browser.open(`${url}?paused`);
  const hundreds = () =>
    page.evaluate(() => {
      const market = studio.session?.sim;
      return market && Math.floor(Object.values(market.quote(market.shopperIds()[0], 'left').asks)[0] / 100);
    });
  await eventually(hundreds).toBe(1);
  writeFiles(folder, { 'rules/tax.mjs': taxOf(3) });
  await page.reload();
  await eventually(hundreds).toBe(3);
  await rewrite(page, 'extends: classic\ntax: { each: lots }\n');
  await eventually(() => page.evaluate(() => studio.problems)).toMatchObject([{ path: ['tax', 'each'], line: 2 }]);
});

it("plays a sweep with the game's conditions", async () => {
  const duel = 'extends: chase\nbrains:\n  wary: { if: calm, do: stay }\nunits:\n  O: { brain: wary }\n';
  const { url } = await serve({ 'duel.yaml': duel }, 'duel.yaml');
  const page = await browser.open(`${url}?paused`);
  await eventually(() => page.evaluate(() => [studio.problems, studio.world?.kind])).toEqual([[], 'battle']);
  await page.getByRole('button', { name: 'Build', exact: true }).click();
  await page.getByRole('tab', { name: 'What if?' }).click();
  await page.getByRole('combobox', { name: 'Setting', exact: true }).selectOption({ label: 'units.X.attack' });
  for (const [name, value] of Object.entries({ 'Second value': '0', Seeds: '2', Length: '12' })) {
    await page.getByRole('spinbutton', { name, exact: true }).fill(value);
  }
  await page.getByRole('button', { name: 'Compare' }).click();
  await page.getByRole('button', { name: 'See the report' }).click();
  const wins = page.frameLocator('iframe').getByRole('row', { name: /attack 4 red/ });
  await eventually(() => wins.allInnerTexts()).toEqual([expect.stringMatching(/red\s+100%/)]);
});

it.each([
  ["one of Node's modules", { 'rules/tax.mjs': `import 'node:fs';\n${taxOf(1)}` }, /tax\.mjs.*imports "node:fs"/],
  [
    'CommonJS',
    { 'rules/tax.mjs': `import './old.cjs';\n${taxOf(1)}`, 'rules/old.cjs': 'module.exports = 1;' },
    /old\.cjs.*CommonJS/,
  ],
  ['nothing of use', { 'game.mjs': 'export const sistems = [];' }, /Did you mean "systems"/],
])('refuses a module with %s, and names the file', async (_, files, message) => {
  await expect(serve(files)).rejects.toThrow(message);
});

it('serves only what the module imports, and says what is wrong once an edit breaks it', async () => {
  const { folder, url } = await serve({ 'secret.mjs': 'export const key = 1;' });
  expect((await fetch(`${url}module/secret.mjs`)).status).toBe(404);
  writeFiles(folder, { 'rules/tax.mjs': "import './gone.mjs';" });
  expect(await (await fetch(url)).text()).toMatch(/tax\.mjs.*"\.\/gone\.mjs" cannot be found/);
});
