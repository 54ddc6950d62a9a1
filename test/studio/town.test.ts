import { expect, it } from 'vitest';
import { useBrowser } from '../browser.fixture.js';
import { drawn, eventually, runUntil } from './studio.fixture.js';

const browser = useBrowser();
const openTown = () => browser.studio({ world: 'town', seed: '7' });
const click = (page, name) => page.getByRole('button', { name }).click();
const lastEvent = (page, type) =>
  page.evaluate((wanted) => studio.session.timeline.recent.findLast((event) => event.type === wanted), type);
const isOpen = (market) => market.shop('left').serving;

it('lets a customer buy, sell and start a rumor, and shows where the rumor went', async () => {
  const page = await openTown();
  await runUntil(page, isOpen);
  await page.getByRole('tab', { name: 'Play' }).click();
  await click(page, 'Join as a customer');
  for (const trade of ['buy food', 'buy food', 'sell food']) await page.getByTitle(trade).click();
  const { shopper } = await lastEvent(page, 'buyback');
  expect(await page.evaluate((id) => studio.session.sim.shopper(id).stock.food, shopper)).toBe(1);

  await page.getByRole('combobox', { name: 'Listener' }).selectOption('Cleo');
  await click(page, 'Run down');
  await page.getByRole('tab', { name: 'Gossip' }).click();
  await page
    .getByRole('list', { name: 'Rumors' })
    .getByRole('button', { name: /Penny's sells poor goods/ })
    .click();
  await eventually(() => page.locator('.tellers .clip').allTextContents()).toEqual(['Player', 'Cleo']);
});

it('lets a keeper set a price, order stock and answer an offer', async () => {
  const page = await openTown();
  const shop = () => page.evaluate(() => studio.session.sim.shop('left'));
  await page.getByRole('tab', { name: 'Play' }).click();
  await page.getByRole('radio', { name: 'Keeper' }).check();
  await click(page, "Take over Penny's");
  const price = page.getByRole('spinbutton', { name: 'Price of food' });
  await price.fill('6.25');
  await price.press('Enter');
  expect((await shop()).prices.food).toBe(6.25);

  await runUntil(page, () => studio.session.timeline.recent.slice(-20).some(({ type }) => type === 'offer'));
  const offer = await lastEvent(page, 'offer');
  await page.getByRole('region', { name: 'Offer' }).getByRole('button', { name: 'Accept' }).click();
  expect(await lastEvent(page, 'sale')).toMatchObject({ shopper: offer.shopper, good: offer.good, price: offer.price });
  await page.getByRole('region', { name: 'Offer' }).waitFor({ state: 'detached' });

  const before = (await shop()).stock[offer.good];
  await page
    .getByRole('listitem', { name: offer.good })
    .getByRole('button', { name: /^Order/ })
    .click();
  expect((await shop()).stock[offer.good]).toBeGreaterThan(before);
});

it('shows what is said, and charts prices and brands', async () => {
  const page = await openTown();
  await runUntil(page, (market) => market.day > 3 && studio.session.timeline.recent.at(-1).type === 'talk');
  const lines = await page.evaluate(() => studio.session.timeline.recent.slice(-200).map(({ line }) => line));
  expect(lines).toContain(await page.locator('.bubble q').first().textContent());
  await page.getByRole('tab', { name: 'Charts' }).click();
  await page.getByRole('combobox', { name: 'Good' }).selectOption('washer');
  await page.getByRole('figure', { name: 'Liking for its brands' }).getByText('Whisper').waitFor();
  expect(await page.getByRole('figure', { name: 'Price' }).textContent()).toMatch(/Penny's\d{3}/);
});

it('opens a city of 2,000 at street level, and draws everyone who is out once it is seen whole', async () => {
  const page = await browser.studio({ world: 'city', seed: '1' });
  const sprites = async () => {
    await drawn(page);
    return page.evaluate(() => __PIXI_STAGE__.getChildrenByLabel(/^shopper /, true).length);
  };
  await runUntil(page, (market) => market.poses().length > 100);
  const out = await page.evaluate(() => studio.session.sim.poses().length);
  expect(await sprites()).toBeLessThan(out / 2);
  await page.locator('.picture canvas').hover();
  await page.mouse.wheel(0, 2000);
  await eventually(sprites).toBe(out);
});
