import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { serveFolder, useBrowser } from '../test/browser.fixture.js';
import { installedExample } from './installed.fixture.js';

const example = installedExample('phaser-town');
const browser = useBrowser();
const site = {};

beforeAll(async () => {
  example.run('typescript', 'tsc');
  example.run('vite', 'vite', 'build', '--base', './', '--outDir', 'build', '--logLevel', 'error');
  Object.assign(site, await serveFolder(join(example.folder, 'build')));
});
afterAll(() => site.close?.());

/** Opens the game with its loop stopped, so that time passes only in `play`, whatever the machine's speed. */
async function openTown() {
  const page = await browser.open(`${site.url}?seed=7`);
  await page.locator('#clock', { hasText: 'Monday' }).waitFor();
  await page.evaluate(() => game.loop.sleep());
  const play = (seconds) =>
    page.evaluate((seconds) => {
      for (let i = 0; i < seconds * 10; i++) game.headlessStep(performance.now(), 100);
    }, seconds);
  // The few frames before the loop stopped vary in length. Each test starts from the same later moment.
  await page.evaluate(() => market.advanceDays(2));
  const box = await page.locator('canvas').boundingBox();
  async function walkTo(x, y) {
    await page.mouse.click(box.x + ((x + 0.5) * box.width) / 22, box.y + ((y + 0.5) * box.height) / 15);
    await play(4);
  }
  async function trade(name) {
    await page.getByRole('button', { name }).click();
    await play(0.1);
  }
  const place = () => page.evaluate(() => [traveler.pose.x, traveler.pose.y].map(Math.round));
  return { page, play, walkTo, trade, place, text: (id) => page.locator(`#${id}`).textContent() };
}

describe('the Phaser town example', () => {
  it("walks the player by keys and clicks, and keeps it out of the map's walls", async () => {
    const { page, play, walkTo, place } = await openTown();
    await page.keyboard.down('ArrowUp');
    await play(2);
    await page.keyboard.up('ArrowUp');
    expect(await place(), 'stopped by the well').toEqual([11, 9]);
    await walkTo(11, 6);
    expect(await place()).toEqual([11, 6]);
  });

  it('has the player and the townspeople walk round each other', async () => {
    const { page } = await openTown();
    const { closest, met } = await page.evaluate(() => {
      let [closest, met] = [Infinity, 0];
      for (let frame = 0; frame < 40 * 30; frame++) {
        // The player makes straight for whoever is nearest.
        const [id] = crowd.near('you', Infinity);
        const [you, other] = [crowd.body('you').at, crowd.body(id ?? 'you').at];
        const gap = id ? Math.hypot(other.x - you.x, other.y - you.y) : Infinity;
        [closest, met] = [Math.min(closest, gap), met + (gap < 0.7)];
        if (id) crowd.goTo('you', other);
        crowd.advance(1 / 30);
      }
      return { closest, met };
    });
    expect(met).toBeGreaterThan(30);
    expect(closest).toBeGreaterThan(0.45);
  });

  it('sells from its own bag, and shops with the takings', async () => {
    const { page, walkTo, trade, text } = await openTown();
    await walkTo(13, 10);
    expect(await text('bag')).toBe('$20.00, 1 mushroom');
    await walkTo(11, 2);
    await trade(/^Sell mushroom, \$9\.00/);
    expect(await text('bag')).toBe('$29.00');
    expect(await page.evaluate(() => market.items('grocer').map(({ id }) => id))).toContain('mushroom-1');

    for (let i = 0; i < 3; i++) await trade(/^Buy cheese, \$10\.00/);
    expect(await text('bag')).toBe('$9.00, 2 cheese');
    expect(await text('journal')).toMatch(/^[^.]*costs/);
  });

  it('hears gossip on the square, which the player then believes', async () => {
    const { page, play, walkTo, text } = await openTown();
    await walkTo(10, 7);
    const gossip = /tells you: “[^”]*The (Bakery|Grocer|Peddler)/;
    for (let tries = 0; tries < 20 && !gossip.test(await text('journal')); tries++) {
      await page.keyboard.press('e');
      await play(2);
    }
    expect(await text('journal')).toMatch(gossip);
    expect(await page.evaluate(() => market.shopper('you').beliefs.flatMap(({ tellers }) => tellers))).not.toEqual([]);
  });
});
