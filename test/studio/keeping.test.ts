// Nothing that the user has typed, painted or played is dropped without their say.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { serveStudio } from '../../src/node/studio-server.js';
import { useBrowser } from '../browser.fixture.js';
import { scratchFolder, writeFiles } from '../scratch.fixture.js';
import { eventually, noticeIn, pick, pressTimes, reload, rewrite, summaryOf, textOf } from './studio.fixture.js';

const browser = useBrowser();
const duel = (hp) => `# Mine.\nextends: chase\nunits:\n  X: { hp: ${hp} }\n`;
const saveOf = (page) => page.evaluate(() => JSON.stringify(studio.session.sim.save()));
const hpIn = (page) => page.evaluate(() => studio.world?.units.X.hp);

async function openOnDisk() {
  const folder = scratchFolder({ 'mine.yaml': duel(1) });
  const server = await serveStudio({ file: join(folder, 'mine.yaml'), port: 0 });
  onTestFinished(server.close);
  const page = await browser.open(`${server.url}?paused`);
  await eventually(() => hpIn(page)).toBe(1);
  return { page, server, folder, onDisk: () => readFileSync(join(folder, 'mine.yaml'), 'utf8') };
}

it('keeps an edit of a file through a reload, saves it, and asks when the disk has changed too', async () => {
  const { page, folder, onDisk } = await openOnDisk();
  await rewrite(page, duel(2));
  await eventually(() => hpIn(page)).toBe(2);
  await reload(page);
  await eventually(() => textOf(page)).toBe(duel(2));
  expect(page.url()).toContain('paused');
  await page.keyboard.press('Control+s');
  await eventually(onDisk).toBe(duel(2));

  await rewrite(page, duel(3));
  writeFiles(folder, { 'mine.yaml': duel(4) });
  const question = page.getByRole('dialog', { name: 'mine.yaml has changed on disk' });
  await eventually(() => question.locator('mark').allTextContents()).toEqual(['  X: { hp: 3 }\n', '  X: { hp: 4 }\n']);
  await question.getByRole('button', { name: 'Close' }).click();
  await page.keyboard.press('Control+s');
  await question.getByRole('button', { name: 'Take the file on disk' }).click();
  await eventually(() => hpIn(page)).toBe(4);
  expect(onDisk()).toBe(duel(4));
  await page.keyboard.press('Control+z');
  await eventually(() => hpIn(page)).toBe(3);
  await page.keyboard.press('Control+s');
  await eventually(onDisk).toBe(duel(3));
});

it('says when it no longer follows the disk', async () => {
  const { page, folder, server } = await openOnDisk();
  await pick(page, 'mine.save.json', await saveOf(page));
  await eventually(() => page.evaluate(() => studio.source.origin)).toBe('save');
  writeFiles(folder, { 'mine.yaml': duel(5) });
  await eventually(() => noticeIn(page)).toContain('does not follow it');
  await page.getByRole('button', { name: 'Open it' }).click();
  await eventually(() => hpIn(page)).toBe(5);
  browser.expectErrors(/net::ERR_/);
  server.close();
  await page.getByRole('button', { name: /not followed/ }).waitFor();
});

it('keeps an edited world as a draft when another is opened, and takes no other file for a world', async () => {
  const page = await browser.studio({ world: 'chase', seed: '1' });
  await rewrite(page, duel(2));
  for (const [name, contents] of [
    ['empty.save.json', ''],
    ['a.png', '\x89PNG\0'],
    ['a.csv', '1,0\n'],
    ['a.tmj', '{"layers":[]}'],
  ]) {
    await pick(page, name, contents);
    await eventually(() => noticeIn(page)).toContain(`Not a world or a save: ${name}`);
  }
  expect(await textOf(page)).toBe(duel(2));
  await pick(page, 'other.yaml', 'extends: boss\n');
  await eventually(() => noticeIn(page)).toContain('kept as a draft');
  await page.keyboard.press('Control+z');
  await eventually(() => hpIn(page)).toBe(2);

  const gallery = () => page.getByTitle('Choose a world').click();
  await gallery();
  await page
    .getByRole('dialog', { name: 'Worlds' })
    .getByRole('button', { name: /^The chase/ })
    .click();
  await eventually(() => hpIn(page)).toBe(10);
  await reload(page);
  await gallery();
  await page.getByRole('button', { name: /^chase.yaml edited/ }).click();
  await eventually(() => textOf(page)).toBe(duel(2));
});

it('adds a map that the world names, and still has the text and the map after a reload', async () => {
  const page = await browser.studio({ world: 'chase', seed: '1' });
  const text = '# A cave.\nextends: chase\nmap: maps/cave.txt\n';
  const width = () => page.evaluate(() => studio.world?.map.rows[0].length);
  await pick(page, 'cave.yaml', text);
  await page.getByText(/maps\/cave.txt, which is no file/).waitFor();
  await pick(page, 'cave.txt', '.......\n'.repeat(6));
  await eventually(width).toBe(7);
  await reload(page);
  await eventually(() => textOf(page)).toBe(text);
  await eventually(width).toBe(7);
});

it("keeps a save's moment through a reload and a comment, and says what an edit or a link leaves out", async () => {
  const page = await browser.studio(
    { world: 'chase', seed: '1' },
    { permissions: ['clipboard-read', 'clipboard-write'] },
  );
  await pressTimes(page, '.', 6);
  const saved = await summaryOf(page);
  await pick(page, 'mid.json', await saveOf(page));
  await eventually(() => page.url()).toContain('mid.yaml');
  await reload(page);
  await eventually(() => summaryOf(page)).toEqual(saved);
  const text = await textOf(page);
  await rewrite(page, `# Halfway.\n${text}`);
  await eventually(() => page.evaluate(() => studio.start.text)).toContain('Halfway');
  expect(await summaryOf(page)).toEqual(saved);

  await rewrite(page, `${text}fgo: true\n`);
  await page.getByText('1 problem').waitFor();
  await page.getByRole('button', { name: 'Copy a link' }).click();
  await eventually(() => noticeIn(page)).toMatch(/leaves out your latest edit.*not from your save/);
  const linked = await browser.open(await page.evaluate(() => navigator.clipboard.readText()));
  await eventually(() => textOf(linked)).toBe(`# Halfway.\n${text}`);

  await rewrite(page, `${text.replace('hp: 10', 'hp: 11')}`);
  await eventually(() => noticeIn(page)).toContain('without the saved moment');
  await page.getByRole('button', { name: 'Undo', exact: true }).click();
  await eventually(() => summaryOf(page)).toEqual(saved);
});

it('undoes what was played, keeps it through a reload, and leaves the keys alive', async () => {
  const page = await browser.studio({ world: 'classic', seed: '7' });
  const shop = () => page.evaluate(() => studio.session?.sim.shop('left'));
  await page.getByRole('button', { name: /left keeper/ }).click();
  await page.getByText('Change').click();
  await page.getByLabel('margin %').fill('6');
  await page.keyboard.press('Enter');
  await page.keyboard.press('1');
  await page.getByRole('checkbox', { name: 'open' }).click();
  await page.keyboard.press('1');
  expect([(await summaryOf(page)).day, await shop()]).toMatchObject([2, { margin: 6, closedOn: expect.any(Number) }]);
  await page.keyboard.press('Control+z');
  expect(await shop()).toMatchObject({ margin: 6, closedOn: null });
  const played = await summaryOf(page);
  await reload(page);
  await eventually(() => summaryOf(page)).toEqual(played);
  await page.getByRole('button', { name: 'Back to the start' }).click();
  await page.keyboard.press('1');
  expect((await shop()).margin).toBe(10);
  await page.keyboard.press('Control+z');
  await eventually(() => summaryOf(page)).toEqual(played);
});
