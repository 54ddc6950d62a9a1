import { expect, it } from 'vitest';
import { useBrowser } from '../browser.fixture.js';
import { runUntil } from './studio.fixture.js';

const browser = useBrowser();

it('shows the cart, the season and the chain of bread, and leads from a shortage to its cause', async () => {
  const page = await browser.studio({ world: 'valley', seed: '1' });
  const chains = page.getByRole('region', { name: 'Supply chains' });
  const inScene = (label) =>
    page.evaluate((name) => __PIXI_STAGE__.getChildrenByLabel(name, true).some(({ visible }) => visible), label);
  await runUntil(page, (market) => market.day === 3 && market.clock().hour > 9);
  expect([await inScene('cart sven'), await inScene('coin')]).toEqual([true, false]);
  expect(await page.locator('.happening').textContent()).toMatch(/^Spring/);

  await page.getByRole('button', { name: /Supply chains/ }).click();
  await chains.getByText(/Households spend \d+ on goods.* get \d+ in wages/).waitFor();
  await runUntil(page, (market) => market.clock().hour > 10);
  expect(await inScene('coin')).toBe(true);

  await page.evaluate(() => studio.session.command({ type: 'setOpen', shop: 'mill', open: false }));
  await runUntil(page, (market) => market.shop('bakery').stock.bread < 10);
  await chains.getByRole('button', { name: /Dov's Bakery.*short of flour/ }).click();
  await page.getByRole('tabpanel', { name: 'Inspect' }).getByText('could get no more flour').waitFor();
  await runUntil(page, () => studio.session.timeline.recent.slice(-40).some(({ type }) => type === 'dayEnded'));
  expect(await page.getByRole('region', { name: 'Log' }).textContent()).toMatch(/pays \w+ [\d.]+ in rent/);
});
