import { expect, it } from 'vitest';
import { useBrowser } from '../browser.fixture.js';
import { eventually, rewrite, runUntil } from './studio.fixture.js';

const browser = useBrowser();

const WORLD = `
denizen: 1
kind: market
extends: town
shops: null
population: null
places:
  mill: { at: [3, 19], label: <b>Mill</b> }
  inn: { at: [15, 11], social: true }
routines:
  miller: [{ from: 8, at: mill, doing: grinding }, { from: 15, at: inn }]
  idler: [{ from: 15, at: inn }]
shoppers:
  ada: { label: Ada, personality: blab, routine: miller }
  bo: { label: Bo, personality: friendly, routine: idler }
deeds: { kinds: { theft: { opinion: -4, textAgainst: "{doer} robbed {victim}" } } }
chronicle: {}
`;

it("shows places and a resident's day, and follows the player's deed into opinions and the chronicle", async () => {
  const page = await browser.studio({ world: 'town', seed: '1' });
  const view = (name) => page.getByRole('radio', { name }).check();
  await rewrite(page, WORLD);
  await page.getByRole('tab', { name: 'Lives' }).click();
  await runUntil(page, (market) => market.shopper('ada').place === 'mill');
  await eventually(() => page.locator('.sign p').allTextContents()).toEqual(['inn', '<b>Mill</b>', '1 grinding']);

  await view('Deeds');
  await page.getByRole('button', { name: 'Do it' }).click();
  await eventually(() => page.locator('.tellers .clip').allTextContents()).toEqual(['Ada']);
  await runUntil(page, (market) => market.opinion('bo', 'the-player') < 0);
  await eventually(() => page.locator('.tellers .clip').allTextContents()).toEqual(['Ada', 'Bo']);

  await view('Opinions');
  await page.getByRole('button', { name: /Bo of Player/ }).click();
  expect(await page.locator('.trace').first().textContent()).toMatch(/Ada told Bo.*Ada saw it.*Player robbed Ada/);

  await view('Chronicle');
  await page.getByRole('list', { name: 'Stories' }).getByText('Player robbed Ada.').waitFor();

  await view('Days');
  await page.getByRole('region', { name: 'Days' }).getByRole('button', { name: 'Ada' }).click();
  const today = () => page.getByRole('list', { name: 'Today' }).locator('.clip').allTextContents();
  await eventually(today).toEqual(['at home', 'grinding at <b>Mill</b>', 'at inn']);
  await page.evaluate(() => studio.session.seek(40_000));
  await eventually(today).toEqual(['at home', 'grinding at <b>Mill</b>']);
});
