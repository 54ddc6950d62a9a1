import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { sources } from 'denizen/worlds';
import { expect, it, onTestFinished } from 'vitest';
import { useBrowser } from '../browser.fixture.js';
import { COMMAND, denizen } from '../command.fixture.js';
import { scratchFolder, writeFiles } from '../scratch.fixture.js';
import { eventually, pick, pressTimes, rewrite, stallParts, summaryOf } from './studio.fixture.js';

const browser = useBrowser();
const openClassic = () => browser.studio({ world: 'classic', seed: '7' });
const withMargin = (margin, key = 'margin') => `extends: classic\nshops:\n  left:\n    ${key}: ${margin}\n`;
const marginIn = (page) => page.evaluate(() => studio.session?.sim.shop('left').margin);

it('marks a bad edit at its line and keeps the run, then reruns the seed for a good one', async () => {
  const page = await openClassic();
  await pressTimes(page, '1', 3);
  const before = await summaryOf(page);
  await rewrite(page, withMargin(25, 'margn'));
  await page
    .getByRole('list', { name: 'Problems' })
    .getByText(/line 4 shops.left.margn .*"margin"/)
    .waitFor();
  expect(await page.locator('.cm-lintRange-error').textContent()).toBe('margn');
  expect(await summaryOf(page)).toEqual(before);

  await rewrite(page, 'extends: classic\nshops:\n  left:\n    ');
  await page.keyboard.type('marg');
  await page.getByRole('option', { name: /^margin/ }).click();
  await page.keyboard.type('25');
  await eventually(() => marginIn(page)).toBe(25);
  expect(await summaryOf(page)).toMatchObject({ seed: 7, day: 0 });
});

it('keeps the line being typed in sight when a problem is listed', async () => {
  const page = await openClassic();
  await page.getByRole('tab', { name: 'Edit' }).click();
  await page.getByRole('textbox', { name: "The world's text" }).press('ControlOrMeta+End');
  await page.keyboard.insertText('gosip: 3');
  const mark = await page.locator('.cm-lintRange-error').boundingBox();
  await page.getByText('1 problem').waitFor();
  expect(mark.y + mark.height).toBeLessThan((await page.locator('.editor footer').boundingBox()).y);
});

it('keeps the seed and the edits in its address, so that a link reproduces the run', async () => {
  const page = await openClassic();
  await page.getByRole('textbox', { name: 'Seed' }).fill('42');
  await rewrite(page, withMargin(33));
  await eventually(() => marginIn(page)).toBe(33);
  await eventually(() => page.url()).toMatch(/seed=42#text=/);
  const other = await browser.open(page.url(), { reducedMotion: 'reduce' });
  await eventually(() => marginIn(other)).toBe(33);
  expect(await summaryOf(other)).toEqual(await summaryOf(page));
});

it('puts the files that a world names into its link', async () => {
  const page = await openClassic();
  const files = { 'cave.yaml': 'extends: chase\nmap: cave.txt\n', 'cave.txt': '.......\n'.repeat(6) };
  const widthIn = (shown) => shown.evaluate(() => studio.session?.sim.view?.().board.width);
  await page
    .locator('input[type=file]')
    .setInputFiles(
      Object.entries(files).map(([name, text]) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) })),
    );
  await eventually(() => widthIn(page)).toBe(7);
  const other = await browser.open(page.url(), { reducedMotion: 'reduce' });
  await eventually(() => widthIn(other)).toBe(7);
  expect(await summaryOf(other)).toEqual(await summaryOf(page));
});

it('downloads a world and a save, opens the save again, and refuses a damaged one', async () => {
  const page = await openClassic();
  const download = async (name) => {
    const [file] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name }).click()]);
    return readFileSync(await file.path(), 'utf8');
  };
  await pressTimes(page, '1', 3);
  const [saved, save] = [await summaryOf(page), await download('Download a save')];
  expect(await download('Download the world')).toBe(sources.classic);
  await pressTimes(page, '1', 2);
  await pick(page, 'cut.json', save.slice(0, 500));
  await page.getByText(/cut\.json.*damaged/).waitFor();
  expect((await summaryOf(page)).day).toBe(5);
  await pick(page, 'mine.json', save);
  await eventually(() => summaryOf(page)).toEqual(saved);
});

it('shows any name as text, and any good on the shelves', async () => {
  const page = await openClassic();
  const label = '<img src=x>';
  const world = {
    extends: 'classic',
    title: label,
    goods: { constructor: { price: 1, lifetime: 9, shelf: 4, label, color: 'url(x)' } },
    shops: { left: { label } },
    shoppers: { ['__proto__']: { personality: 'rude', label } },
  };
  await pick(page, 'odd.json', Buffer.from(`\ufeff${JSON.stringify(world)}`, 'utf16le'));
  await page.getByRole('region', { name: 'Day and cash' }).getByText(label).waitFor();
  await pressTimes(page, '1', 3);
  await page.keyboard.press('2');
  await page.getByRole('rowheader', { name: label }).click();
  await page.getByRole('tab', { name: 'Charts' }).click();
  await page.getByRole('figure', { name: 'Cash' }).getByText(label).waitFor();
  expect(await page.locator('img[src=x]').count()).toBe(0);
  const stock = await page.evaluate(() => studio.session.sim.shop('right').stock.constructor);
  expect(stock).toBeGreaterThan(0);
  expect((await stallParts(page, 'right')).filter((part) => part === 'constructor')).toHaveLength(stock);
});

it('offers every built-in world in its gallery', async () => {
  const page = await openClassic();
  await page.keyboard.press('g');
  const cards = page.getByRole('dialog', { name: 'Worlds' }).locator('[aria-current]');
  await eventually(() => cards.count()).toBe(Object.keys(sources).length);
  await cards.filter({ hasText: /chase/i }).first().press('Enter');
  await eventually(async () => (await summaryOf(page)).kind).toBe('battle');
  expect(page.url()).toContain('world=chase');
});

it('is served by the default command, and reloads when the world or a file that it names changes', async () => {
  const cwd = scratchFolder({ 'mine.yaml': 'extends: base.yaml\n', 'base.yaml': withMargin(11) });
  const server = spawn(process.execPath, [COMMAND, 'mine.yaml', '--seed', '5', '--port', '0'], {
    cwd,
    env: { ...process.env, BROWSER: 'none' },
  });
  onTestFinished(() => void server.kill());
  const [greeting] = await once(server.stdout, 'data');
  const page = await browser.open(`${/http\S+/.exec(greeting)[0]}&paused`);
  await eventually(() => marginIn(page)).toBe(11);
  writeFiles(cwd, { 'base.yaml': withMargin(222) });
  await eventually(() => marginIn(page)).toBe(222);
  writeFiles(cwd, { 'mine.yaml': withMargin('lots') });
  await page
    .getByRole('list', { name: 'Problems' })
    .getByText(/line 4/)
    .waitFor();
  expect(await summaryOf(page)).toMatchObject({ seed: 5 });
  expect(await marginIn(page)).toBe(222);
});

it.each([
  ['studio clasic', 'Did you mean "classic"?'],
  ['explian classic blab-1', 'Did you mean explain?'],
  ['studio --port 70000', '65535 or less'],
])('refuses "denizen %s"', (line, advice) => {
  expect(denizen('.', ...line.split(' '))).toMatchObject({ status: 2, stderr: expect.stringContaining(advice) });
});
