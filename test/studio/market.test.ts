import { createMarket } from 'denizen/market';
import { classic } from 'denizen/worlds';
import { expect, it } from 'vitest';
import { useBrowser } from '../browser.fixture.js';
import { clickSprite, eventually, pressTimes, runUntil, stallParts, summaryOf } from './studio.fixture.js';

const browser = useBrowser();
const openClassic = () => browser.studio({ world: 'classic', seed: '7' });

function inNode(days) {
  const market = createMarket(classic, { seed: 7 });
  market.advanceDays(days);
  return market;
}

it('shows on each stall exactly what is in stock, and whether it is open, shut or bankrupt', async () => {
  const page = await openClassic();
  const expectShelves = async (fronts) => {
    for (const { id, stock } of (await summaryOf(page)).shops) {
      const parts = await stallParts(page, id);
      const shelved = Object.keys(stock).map((good) => [good, parts.filter((label) => label === good).length]);
      expect(Object.fromEntries(shelved)).toEqual(stock);
      expect(parts.at(-1)).toBe(`front ${fronts[id] ?? fronts.others}`);
    }
  };
  await expectShelves({ others: 'open' });
  await runUntil(page, (market) => market.summary().totals.sales > 12);
  await expectShelves({ others: 'open' });
  await runUntil(page, (market) => market.clock().weekday === 'Sunday');
  await expectShelves({ others: 'shuttered' });
  await runUntil(page, (market) => market.shop('left').closedOn && market.shop('center').serving);
  await expectShelves({ left: 'boarded', others: 'open' });
});

it.each([
  ['WebGL', true],
  ["this machine's renderer", false],
])('turns day to night with %s, also after a zoom', async (_, webgl) => {
  const page = await browser.studio({ world: 'classic', seed: '7' }, { webgl });
  const brightness = async () => {
    const shot = await page.screenshot({ clip: { x: 300, y: 290, width: 80, height: 30 } });
    return page.evaluate(
      async (bytes) => {
        const context = new OffscreenCanvas(1, 1).getContext('2d');
        context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0, 1, 1);
        return context.getImageData(0, 0, 1, 1).data[0];
      },
      [...shot],
    );
  };
  await eventually(brightness).toBeGreaterThan(180);
  if (webgl) expect(await page.locator('.picture canvas').evaluate((canvas) => canvas.getContext('2d'))).toBeNull();
  await page.keyboard.press('+');
  await runUntil(page, (market) => market.clock().phase === 'night' && market.clock().progress > 0.5);
  const night = await brightness();
  expect(night).toBeGreaterThan(60);
  expect(night).toBeLessThan(130);
});

it('runs to the next day on 1, to the same summary as in Node, and charts it', async () => {
  const page = await openClassic();
  await pressTimes(page, '1', 10);
  const summary = inNode(10).summary();
  expect(await summaryOf(page)).toEqual(summary);
  const hud = page.getByRole('region', { name: 'Day and cash' });
  await hud.getByText('Day 11').waitFor();
  await page.getByRole('tab', { name: 'Charts' }).click();
  const plain = async (locator) => (await locator.textContent()).replaceAll(',', '');
  for (const { id, cash } of summary.shops) {
    expect(await plain(hud)).toContain(`${id}${cash}`);
    expect(await plain(page.getByRole('figure', { name: 'Cash' }))).toContain(`${id}${Math.round(cash)}`);
  }
  expect(await page.getByRole('region', { name: 'Log' }).textContent()).toMatch(/buys \w+ at \w+ for/);
});

it("shows and hides each shopper's items, cash, outfits, relationships and preferred shop on 2", async () => {
  const page = await openClassic();
  await pressTimes(page, '1', 9);
  await page.keyboard.press('2');
  const table = page.getByRole('table', { name: 'Shoppers' });
  const { cash, stock, needs, relationships, preferredShop } = inNode(9).shopper('rude-1');
  await table.getByText('clean outfits').waitFor();
  expect(await table.getByRole('rowheader').count()).toBe(14);
  const [money, ...cells] = await table.getByRole('row', { name: 'rude-1' }).getByRole('cell').allTextContents();
  expect(Number(money)).toBe(cash);
  const feelings = [relationships.left, relationships.center, relationships.right].join('').replaceAll('-', '−');
  expect(cells).toEqual(
    [stock.fridge, stock.washer, stock.detergent, stock.food, needs.wear, feelings, preferredShop].map(String),
  );
  await page.keyboard.press('2');
  await table.waitFor({ state: 'detached' });
});

it('shows what a shopper thinks, and says why when it is clicked', async () => {
  const page = await openClassic();
  await runUntil(page, (market) => market.poses().length > 0);
  await page.locator('.bubble img').first().waitFor();
  await runUntil(page, (market) => market.poses().some(({ activity }) => activity === 'counter'));
  const { id, headline } = await page.evaluate(() => {
    const { sim } = studio.session;
    const { id } = sim.poses().find(({ activity }) => activity === 'counter');
    return { id, headline: sim.explain(id).headline };
  });
  await clickSprite(page, `shopper ${id}`);
  await page.getByRole('tabpanel', { name: 'Inspect' }).getByText(headline).waitFor();
  await page.keyboard.press('Escape');
  await page.getByText('Click anyone').waitFor();
});

it('scrubs to any earlier moment, before and after an edit made in the inspector', async () => {
  const page = await openClassic();
  const scrubTo = async (moment) => {
    await page.getByRole('slider', { name: 'Timeline' }).fill(String(moment));
    await eventually(() => page.evaluate(() => studio.session.sim.time)).toBe(moment);
  };
  await pressTimes(page, '1', 4);
  await clickSprite(page, 'stall left');
  await page.getByRole('heading', { name: 'Change' }).click();
  const field = page.getByRole('spinbutton', { name: /cash/i });
  await field.fill('5000');
  await field.press('Enter');
  await page.getByRole('button', { name: 'Next day' }).click();
  await page.getByRole('button', { name: 'Next day' }).click();

  const edited = inNode(4);
  edited.command({ type: 'setCash', owner: 'left', cash: 5000 });
  edited.advance(12.345);
  const untouched = inNode(2);
  untouched.advance(17.001);
  for (const market of [untouched, edited, untouched]) {
    await scrubTo(market.time);
    expect(await summaryOf(page)).toEqual(market.summary());
  }
});

it('opens on a busy square and plays by itself, and can be paused and stepped from the keyboard', async () => {
  const page = await browser.open('studio/?seed=7');
  const time = () => page.evaluate(() => studio.session.sim.time);
  await page.locator('.picture canvas').waitFor();
  const start = await time();
  expect(start).toBeGreaterThan(0);
  await eventually(time).toBeGreaterThan(start);
  await page.keyboard.press('Space');
  const paused = await time();
  await pressTimes(page, '.', 3);
  await page.keyboard.press(',');
  expect(await time()).toBe(paused + 2000);
});

it('leaves Space to a button that was tabbed to, but not to one that was clicked', async () => {
  const page = await openClassic();
  const state = () => page.evaluate(() => [studio.session.sim.clock().day, studio.session.playing]);
  await page.getByRole('button', { name: 'Next day' }).click();
  await page.keyboard.press('Space');
  expect(await state()).toEqual([2, true]);
  for (const key of ['Space', 'Tab', 'Shift+Tab', 'Space']) await page.keyboard.press(key);
  expect(await state()).toEqual([3, false]);
});
