// Worlds are built here as a designer would build them: with the mouse, typing only names.

import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { useBrowser } from '../browser.fixture.js';
import { eventually, noticeIn, pick, pressTimes, rewrite, summaryOf, textOf } from './studio.fixture.js';

const browser = useBrowser();

function handsOn(page) {
  const middleOf = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width / 2, y + height / 2];
  };
  return {
    middleOf,
    click: (name) => page.getByRole('button', { name, exact: true }).click(),
    tab: (name) => page.getByRole('tab', { name }).click(),
    choose: (name, label) => page.getByRole('combobox', { name, exact: true }).selectOption({ label }),
    async name(field, text) {
      await page.getByRole('textbox', { name: field, exact: true }).fill(text);
      await page.keyboard.press('Enter');
    },
    async drag(from, to) {
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to, { steps: 2 });
      await page.mouse.up();
    },
    world: async () => parse(await textOf(page)),
  };
}

async function beginEmpty(kind) {
  const page = await browser.studio({ world: 'chase' });
  await page.getByTitle('Choose a world').click();
  await page.getByRole('button', { name: `New ${kind}` }).click();
  await page.locator('.map-layer').waitFor({ state: 'attached' });
  await page.locator('.picture canvas').waitFor();
  return page;
}

it('builds a village from empty, in which people buy bread', async () => {
  const page = await beginEmpty('market');
  const { click, tab, name, drag, middleOf, world } = handsOn(page);
  await click('path');
  await drag([100, 400], [520, 400]);
  await click('shop');
  await page.mouse.click(310, 260);
  await tab('Settings');
  await click('goods');
  await click('Add good');
  await name('Id of goods.good', 'loaf');
  await click('bread');
  await click('goods.loaf.color #f0b53e');
  await page.getByRole('slider', { name: 'goods.loaf.price slider' }).click({ position: { x: 2, y: 6 } });
  await click('personalities');
  await click('personalities.villager');
  await name('Id of personalities.villager', 'baker');
  const [x, y] = await middleOf(page.getByRole('button', { name: 'shop at 11, 3' }));
  await drag([x, y], [x + 51, y + 26]);
  const built = await world();
  expect(built).toMatchObject({
    goods: { loaf: { icon: 'bread', color: '#f0b53e' } },
    shops: { shop: { personality: 'baker', at: [13, 4] } },
    map: { legend: { '=': { name: 'path' } } },
  });
  expect(built.goods.loaf.price).toBeLessThan(5);
  expect(built.map.rows[9]).toBe('...==================...');

  await tab('Map');
  await click('water');
  await page.mouse.click(...(await middleOf(page.getByRole('button', { name: /^home 1/ }))));
  await page
    .getByRole('status')
    .getByText(/homes.0 .* on water/)
    .waitFor();
  await click('Undo painting water');
  await click('Build');
  await pressTimes(page, '1', 3);
  expect((await summaryOf(page)).totals.sales).toBeGreaterThan(0);
  expect(await world()).toEqual(built);
});

it('builds a battle from empty, with an ability and a mind, and pauses where the mind is marked', async () => {
  const page = await beginEmpty('battle');
  const { click, tab, name, drag, choose, middleOf, world } = handsOn(page);
  for (const [unit, x] of [
    ['blue unit', 90],
    ['red unit', 540],
  ]) {
    await click(unit);
    await page.mouse.click(x, 330);
  }
  await click('forest');
  await page.getByRole('radio', { name: 'Rectangle' }).click();
  await drag([290, 230], [340, 280]);

  await tab('Minds');
  await click('New brain');
  await name('Name of the brain', 'wary');
  await choose('brains.wary', 'state machine');
  await click('Add state');
  await name('Name of the state', 'hurt');
  await page.getByRole('alert').getByText(/hurt/).waitFor();
  await choose('brains.wary.states.hurt.do', 'flee');
  await choose('brains.wary.states.hurt.do', 'selector');
  await click('Add to brains.wary.states.hurt.do');
  await click('Add to brains.wary.states.hurt.do');
  await choose('brains.wary.states.hurt.do.selector.2', 'strike');
  await click('Move brains.wary.states.hurt.do.selector.2 up');
  await click('Remove brains.wary.states.hurt.do.selector.2');
  const state = (label) => page.getByRole('button', { name: `State ${label}`, exact: true });
  await drag(await middleOf(state('start')), await middleOf(state('hurt')));
  await choose('brains.wary.states.start.transitions.0.when', 'enemy within');
  expect((await world()).brains.wary).toEqual({
    initial: 'start',
    states: {
      start: { do: 'fight', transitions: [{ when: { enemyWithin: 3 }, to: 'hurt' }] },
      hurt: { do: { selector: ['flee', 'strike'] } },
    },
  });

  await tab('Settings');
  await click('abilities');
  await click('Add ability');
  await name('Id of abilities.ability', 'smite');
  await page.getByRole('button', { name: /^unit at/ }).click();
  await choose('units.unit.brain', 'wary');
  await click('units.unit.abilities');
  await click('Add ability');
  expect((await world()).units.unit).toMatchObject({ team: 'blue', brain: 'wary', abilities: ['smite'] });

  await tab('Minds');
  await state('hurt').click();
  await click('Pause on entering hurt');
  await choose('Speed', '16×');
  await click('Play');
  await eventually(() => noticeIn(page)).toContain('Paused: unit entered hurt');
  const now = () => page.evaluate(() => studio.session.timeline.now);
  const entry = await now();
  await click('Step');
  expect(await now()).toBe(entry + 1);
  await click('Last entry');
  expect(await now()).toBe(entry);
});

it('leads from the middle of a city to the district that can be built on', async () => {
  const page = await browser.studio({ world: 'chase' });
  await pick(page, 'towns.yaml', 'extends: city\npopulation: { size: 25, district: 1 }\n');
  await eventually(() => page.evaluate(() => studio.world?.kind)).toBe('market');
  const { click } = handsOn(page);
  await click('Build');
  await click('Go to the first');
  await page.getByRole('button', { name: /^square 1 at/ }).waitFor();
});

it('compares two values of a setting in workers, and shows the report', async () => {
  const page = await browser.studio({ world: 'chase' });
  const { click, tab, choose } = handsOn(page);
  await click('Build');
  await tab('What if?');
  await choose('Setting', 'units.X.attack');
  for (const [field, value] of [
    ['Second value', '0'],
    ['Seeds', '8'],
    ['Length', '12'],
  ]) {
    await page.getByRole('spinbutton', { name: field, exact: true }).fill(value);
  }
  await click('Compare');
  await click('See the report');
  const wins = page.frameLocator('iframe').getByRole('row', { name: /attack \d red/ });
  await eventually(() => wins.allInnerTexts()).toEqual([
    expect.stringMatching(/4\s+red\s+100%/),
    expect.stringMatching(/0\s+red\s+0%/),
  ]);
});

it("leaves a map file's ground to its own editor, and hints at what it cannot draw", async () => {
  const page = await browser.studio({ world: 'chase' });
  await rewrite(page, 'extends: classic\ngoods:\n  cheese:');
  await page.getByText('1 problem').waitFor();
  await page.keyboard.press('Enter');
  await page.keyboard.type('pri');
  await page.getByRole('option', { name: /^price/ }).waitFor();
  await rewrite(
    page,
    'extends: classic\ngoods:\n  food: { icon: zebra, color: blu }\nshops:\n  left: { at: [14, 4] }\n',
  );
  await eventually(() => page.locator('.hint').allTextContents()).toEqual(
    ['icon is no icon', 'color is no color', 'is also where left stands'].map((words) =>
      expect.stringContaining(words),
    ),
  );
  await rewrite(page, 'extends: chase\nmap: cave.txt\n');
  await page
    .getByText(/which is no file/)
    .first()
    .waitFor();
  await pick(page, 'cave.txt', '.......\n'.repeat(6));
  await page.getByRole('button', { name: 'Build' }).click();
  await page.getByText('This map is read from cave.txt').waitFor();
  expect(await page.getByRole('button', { name: 'forest' }).count()).toBe(0);
});
