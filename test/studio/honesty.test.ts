// What the studio says and does is what the player would take it to.
import { expect, it } from 'vitest';
import { useBrowser } from '../browser.fixture.js';
import { eventually, noticeIn, pick, pressTimes, textOf } from './studio.fixture.js';

const browser = useBrowser();
const command = (page, order) => page.evaluate((given) => studio.session.commandOrThrow(given), order);

it("counts the player's own profit, shows a shortage's cap, refuses hagglers in a skip, and tells of bankruptcy", async () => {
  const page = await browser.studio({ world: 'town', seed: '1' });
  await pressTimes(page, '1', 2);
  expect(await page.evaluate(() => studio.session.sim.poses().length)).toBeGreaterThan(0);
  await page.getByRole('tab', { name: 'Charts' }).click();
  await page.getByRole('figure', { name: 'Cash' }).getByText('end of day 2').waitFor();
  await page.getByRole('tab', { name: 'Play' }).click();
  await page.getByRole('radio', { name: 'Keeper' }).click();
  await command(page, { type: 'setItems', owner: 'left', good: 'fridge', count: 1 });
  await page.getByRole('button', { name: "Take over Penny's" }).click();
  const profit = () => page.getByText('Your profit so far').locator('+ b').textContent();
  expect(await profit()).toBe('0.00');
  await page.getByLabel('Brand of fridge').selectOption('Glacier');
  await page
    .getByRole('listitem', { name: 'fridge' })
    .getByRole('button', { name: /^Order/ })
    .click();
  await eventually(() => page.evaluate(() => studio.session.timeline.interventions.at(-1).command.type)).toBe('order');
  expect(await profit()).toBe('0.00');

  await command(page, { type: 'setItems', owner: 'left', good: 'food', count: 10 });
  await command(page, { type: 'shortage', good: 'food', days: 7 });
  const food = page.getByRole('listitem', { name: 'food' });
  await food.getByText(/short supply.* 14/).waitFor();
  await food.getByRole('button', { name: 'Order 4' }).click();
  await food.getByRole('button', { name: 'No more' }).waitFor();

  await pressTimes(page, '1', 3);
  const waits = await page.evaluate(() => {
    const { recent } = studio.session.timeline;
    const ends = recent.filter(({ type }) => type === 'offerEnded');
    return ends.map(
      (end) =>
        end.time -
        (recent.findLast((event) => event.type === 'offer' && event.shop === end.shop && event.time <= end.time) ?? end)
          .time,
    );
  });
  expect(waits.length).toBeGreaterThan(0);
  expect(Math.max(...waits)).toBeLessThanOrEqual(1);

  await command(page, { type: 'setCash', owner: 'left', cash: -100_000 });
  await pressTimes(page, '1', 3);
  await page.getByText(/Your shop went bankrupt on day/).waitFor();
});

it("lists the player's rumor first, reaches all the others, and keeps a tree through a click", async () => {
  const page = await browser.studio({ world: 'town', seed: '1' });
  await pressTimes(page, '1', 7);
  await command(page, { type: 'addShopper', id: 'the-player', label: 'Player', personality: 'saver', player: true });
  await command(page, { type: 'startRumor', shopper: 'the-player', to: 'shopper-1', shop: 'left', value: -1 });
  await page.getByRole('tab', { name: 'Gossip' }).click();
  const [rumors, more] = [page.getByRole('list', { name: 'Rumors' }), page.getByRole('button', { name: /^Show more/ })];
  await rumors.waitFor();
  while (await more.count()) await more.click();
  const passedOn = await page.evaluate(() => {
    const beliefs = studio.session.sim.shopperIds().flatMap((id) => studio.session.sim.shopper(id).beliefs ?? []);
    return new Set(beliefs.filter(({ tellers }) => tellers.length > 0).map(({ rumor }) => rumor)).size;
  });
  expect([passedOn > 30, await rumors.locator('button').count()]).toEqual([true, passedOn]);
  await rumors.getByRole('button').first().click();
  await page
    .locator('.tellers')
    .getByRole('button', { name: /Player/ })
    .click();
  expect(await page.getByText('Who told whom').isVisible()).toBe(true);
});

it('keeps a brain when sides change, records one drag as one command, and forfeits no phase to an early key', async () => {
  const page = await browser.studio({ world: 'boss', seed: '1' });
  const side = page.getByRole('combobox', { name: 'Side' });
  await side.selectOption('Watch');
  await command(page, { type: 'setBrain', unit: 'dragon', brain: 'coward' });
  await side.selectOption('Play blue');
  expect(await page.evaluate(() => studio.session.sim.view().units.find(({ id }) => id === 'dragon').brain)).toBe(
    'coward',
  );

  const given = (type) =>
    page.evaluate(
      (wanted) => studio.session.timeline.interventions.filter(({ command }) => command.type === wanted).length,
      type,
    );
  const { x, y, width } = await page.getByRole('slider', { name: /Difficulty/ }).boundingBox();
  await page.mouse.move(x + width - 5, y + 8);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + 8, { steps: 5 });
  await page.mouse.up();
  expect(await given('setDifficulty')).toBe(1);

  await page.evaluate(() => {
    const press = () => document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'e', bubbles: true }));
    press();
    while (studio.session.sim.view().phase === 'red') studio.session.step();
    press();
  });
  expect(await given('endPhase')).toBe(1);
  await page.keyboard.press('Control+z');
  expect(await page.evaluate(() => studio.session.sim.view())).toMatchObject({ round: 1, phase: 'blue' });
});

it("keeps the playground's painting when its map is read again, undoes it, and makes a world of it", async () => {
  const page = await browser.studio({ view: 'playground' });
  const layer = (name, data) => ({ type: 'tilelayer', name, width: 3, height: 3, data });
  const layers = [layer('walls', [1, 0, 0, 0, 0, 0, 0, 0, 0]), layer('hedge', [0, 0, 0, 0, 0, 0, 0, 0, 1])];
  await pick(
    page,
    'yard.tmj',
    JSON.stringify({
      type: 'map',
      orientation: 'orthogonal',
      width: 3,
      height: 3,
      tilewidth: 8,
      tileheight: 8,
      tilesets: [],
      layers,
    }),
  );
  expect(await page.getByRole('checkbox', { name: 'walls' }).isChecked()).toBe(true);
  await page.getByLabel('Moves').selectOption('Squares, eight moves');
  await page.getByRole('button', { name: /Water/ }).click();
  await page.locator('.picture canvas').click();
  await page.getByRole('checkbox', { name: 'hedge' }).check();
  await pick(page, 'tiles.png', 'picture');
  await page.getByRole('button', { name: 'A battle' }).click();
  await eventually(() => textOf(page)).toMatch(/moves: eight[\s\S]*"#\.\."\n.*"\.w\."\n.*"\.\.h"/);
  expect([await page.evaluate(() => studio.problems), await noticeIn(page)]).toEqual([[], '']);

  for (const step of ['opening', 'reading', 'reading', 'painting']) {
    await page.getByRole('button', { name: `Undo ${step}` }).waitFor();
    await page.keyboard.press('Control+z');
  }
  const middleCell = async () => {
    await page.mouse.move(0, 0);
    await page.locator('.picture canvas').hover();
    return page.locator('.playground-cursor').textContent();
  };
  await eventually(middleCell).toMatch(/\[1, 1\] · .*cost 1/);
});
