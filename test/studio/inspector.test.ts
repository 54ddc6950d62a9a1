import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { root } from '../../scripts/run.mjs';
import { serveFolder, useBrowser } from '../browser.fixture.js';

const PAGE = `<!doctype html>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'self'; img-src data:">
<link rel="icon" href="data:,">
<link rel="stylesheet" href="game.css">
<h2 class="tags">My game</h2>
<div id="dock"></div>
<script type="module" src="game.js"></script>`;
const STYLES = '* { color: red; font: 30px serif; letter-spacing: 5px; --text: red } #dock { width: 340px }';

const browser = useBrowser();
let site = { url: '', close() {} };

beforeAll(async () => {
  const outDir = join(root, 'build/inspected-game');
  const lib = { entry: join(root, 'test/studio/inspected-game.fixture.ts'), formats: ['es'], fileName: 'game' };
  mkdirSync(outDir, { recursive: true });
  await build({ configFile: false, logLevel: 'error', build: { lib, outDir, minify: false } });
  writeFileSync(join(outDir, 'index.html'), PAGE);
  writeFileSync(join(outDir, 'game.css'), STYLES);
  site = await serveFolder(outDir);
});
afterAll(() => site.close());

async function game(script) {
  const page = await browser.open(site.url, { permissions: ['clipboard-read', 'clipboard-write'] });
  await page.evaluate(script);
  return page;
}

const overVillager = () =>
  game(() => {
    globalThis.ann = { hunger: 0.9, gold: 0 };
    globalThis.state = villager.start();
    villager.tick(state, ann, 0);
    globalThis.inspector = mountInspector({ target: { mind: villager, state } });
  });

const overMarket = () =>
  game(() => {
    globalThis.market = createMarket(worlds.classic, { seed: 1 });
    market.advanceDays(9);
    globalThis.inspector = mountInspector({ target: market, id: 'saver-2' });
  });

const texts = (page, selector) => page.locator(selector).allTextContents();
const lit = (page) => page.locator('.state[aria-current="true"] text');

async function type(page, group, label, text) {
  if (await page.locator('.gist').isVisible()) await page.getByRole('heading', { name: 'Change' }).click();
  const input = page.getByRole('group', { name: group }).getByLabel(label, { exact: true });
  await input.selectText();
  await input.pressSequentially(text, { delay: 60 });
  await input.press('Enter');
}

describe('over a mind', () => {
  it("lights the current state, the branch that led there, and a planner's goal and step", async () => {
    const page = await overVillager();
    expect(await lit(page).textContent()).toBe('work');
    expect(await texts(page, '.taken > .row .label')).toEqual(['hasBread?', 'armed?', 'go to work']);
    expect(await texts(page, '.plan li')).toEqual(['mine', 'mine', 'mine', 'buyBread']);
    expect(await page.locator('.planner .options').textContent()).toMatch(/fed \(chosen\).*cannot get hasCrown/);
  });

  it('follows the game by itself, through utility scores and a behavior tree', async () => {
    const page = await overVillager();
    await page.evaluate(() => villager.send(state, ann, 'dusk', 1));
    await lit(page).getByText('leisure').waitFor();
    const widths = await page
      .locator('.option.chosen')
      .first()
      .locator('.term .fill')
      .evaluateAll((bars) => bars.map((bar) => bar.offsetWidth));
    expect(widths.map((width) => width / widths[0])).toEqual(
      [1.5, 0.6, 0.81].map((term) => expect.closeTo(term / 1.5, 1)),
    );
    await page.evaluate(() => villager.tick(state, { wolf: true }, 2));
    await lit(page).getByText('danger').waitFor();
    expect(await texts(page, '.row:has(.mark.running) .deed')).toEqual(['flee']);
    expect(await texts(page, '.row:has(.mark.failure) .question')).toEqual(['armed or cornered?']);
  });

  it("shows another state's tree by keyboard, without the game hearing the key", async () => {
    const page = await overVillager();
    await page.evaluate(() => addEventListener('keydown', ({ key }) => Object.assign(globalThis, { heard: key })));
    await page.getByRole('button', { name: 'danger' }).press('Enter');
    expect(await texts(page, '.card .deed')).toEqual(['fight', 'shout', 'flee']);
    expect(await page.evaluate(() => globalThis.heard)).toBeUndefined();
  });

  it('copies the mind as Mermaid', async () => {
    const page = await overVillager();
    await page.getByRole('button', { name: 'Copy as Mermaid' }).click();
    await page.getByRole('button', { name: 'Copied' }).waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^flowchart.*leisure/s);
  });

  it('keeps its styles apart from those of the page, folds away, and leaves nothing behind', async () => {
    const page = await overVillager();
    const look = (selector) =>
      page.locator(selector).evaluate((element) => {
        const { color, fontSize, letterSpacing } = getComputedStyle(element);
        return [color, fontSize, letterSpacing];
      });
    expect(await look('.headline')).toEqual(['rgb(233, 230, 223)', '13px', 'normal']);
    expect(await look('body > h2')).toEqual(['rgb(255, 0, 0)', '30px', '5px']);
    await page.getByRole('button', { name: 'Hide' }).click();
    expect(await page.locator('.headline').isVisible()).toBe(false);
    await page.evaluate(() => inspector.destroy());
    expect(await page.locator('denizen-inspector').count()).toBe(0);
  });

  it('shows names as text, and finds one agent among thousands', async () => {
    const page = await game(() => {
      const name = '<img src=x>';
      const mind = createMind({}, { initial: name, states: { [name]: { do: { name, do: () => 'running' } } } });
      const states = new Map(Array.from({ length: 5000 }, (_, i) => [`agent ${i}`, mind.start()]));
      mind.tick(states.get('agent 4321'), {}, 0);
      mountInspector({ target: { mind, states }, element: document.querySelector('#dock') });
    });
    await page.getByLabel('Character').fill('agent 4321');
    await page.keyboard.press('Enter');
    expect(await lit(page).textContent()).toBe('<img src=x>');
    expect(await page.locator('img').count()).toBe(0);
  });
});

describe('over a market', () => {
  it("changes a shopper's cash, items and relationships, and closes a shop", async () => {
    const page = await overMarket();
    const good = await page.evaluate(() => Object.keys(market.shopper('saver-2').stock)[0]);
    await type(page, 'Has', 'cash', '123.45');
    await type(page, 'Has', good, '2');
    await type(page, 'Relationships', 'left', '-7');
    await page.getByRole('group', { name: 'Shops open' }).getByLabel('right').press('Space');
    const [shopper, shop] = await page.evaluate(() => [market.shopper('saver-2'), market.shop('right')]);
    expect(shopper).toMatchObject({ cash: 123.45, stock: { [good]: 2 }, relationships: { left: -7 } });
    expect(shop.closedOn).not.toBeNull();
  });

  it('calls everyone by their labels, and finds them by those in a city', async () => {
    const page = await game(() => {
      const shoppers = { ...worlds.city.shoppers, zed: { personality: 'saver', label: 'Zoë' } };
      const market = createMarket(
        { ...worlds.city, shoppers, population: { ...worlds.city.population, size: 400 } },
        { seed: 1 },
      );
      market.advanceDays(4);
      mountInspector({ target: market, live: false });
    });
    await page.getByLabel('Character').fill('zoë');
    await page.keyboard.press('Enter');
    expect(await page.getByLabel('Character').inputValue()).toBe('Zoë (zed)');
    expect(await page.locator('.headline').textContent()).toMatch(/Zoë .*(Penny's|Emporium|Corner Store)/);
  });

  it('says why an edit was refused, and changes nothing by looking', async () => {
    const page = await overMarket();
    const saved = () => page.evaluate(() => JSON.stringify(market.save()));
    const before = await saved();
    await type(page, 'Has', await page.evaluate(() => Object.keys(market.shopper('saver-2').stock)[0]), '-1');
    expect(await page.getByRole('alert').textContent()).toContain('at least 0');
    await page.getByLabel('Character').selectOption('left');
    await page.getByRole('group', { name: 'Trade' }).waitFor();
    expect(await saved()).toBe(before);
  });

  it('hands edits and picks to its host, and copes with a shopper who has gone', async () => {
    const page = await game(() => {
      globalThis.market = createMarket(worlds.classic, { seed: 1 });
      globalThis.told = [];
      const tell = (news) => told.push(news);
      globalThis.inspector = mountInspector({ target: market, live: false, command: tell, onSelect: tell });
    });
    await page.getByLabel('Character').selectOption('saver-2');
    await type(page, 'Has', 'cash', '5');
    expect(await page.evaluate(() => told)).toEqual(['saver-2', { type: 'setCash', owner: 'saver-2', cash: 5 }]);
    await page.evaluate(() => {
      const later = restoreMarket(market.save());
      later.command({ type: 'removeShopper', shopper: 'saver-2' });
      inspector.setTarget(later);
    });
    expect(await page.locator('.absent').textContent()).toBe('"saver-2" is not here.');
  });
});

it("over a battle, shows a unit's reasons and changes its health and brain", async () => {
  const page = await game(() => {
    globalThis.battle = createBattle(worlds.chase, { seed: 1 });
    battle.playRounds(1);
    mountInspector({ target: battle, id: 'X' });
  });
  await page.getByText(await page.evaluate(() => battle.explain('X').headline)).waitFor();
  await type(page, 'Unit', 'hit points', '3');
  await page.getByRole('group', { name: 'Unit' }).getByLabel('brain').selectOption('coward');
  expect(await page.evaluate(() => battle.view().units.find(({ id }) => id === 'X'))).toMatchObject({
    hp: 3,
    brain: 'coward',
  });
});

it("over a battle under the game's own rules, shows each unit's reasons once it has decided", async () => {
  const page = await game(() => {
    const units = [
      { id: 'orc', team: 'red', at: { x: 0, y: 0 }, hp: 5, move: 2, brain: 'chaser' },
      { id: 'elf', team: 'blue', at: { x: 5, y: 0 }, hp: 5, move: 2 },
    ];
    const commander = createCommander({
      board: () => ({ width: 6, height: 1 }),
      turn: () => ({ round: 1, ready: ['orc'] }),
      units: () => units,
      stepCost: () => 1,
      attack: () => ({ damage: 1 }),
    });
    globalThis.decide = () => commander.decide({}).why.headline;
    mountInspector({ target: { commander, ids: () => units.map(({ id }) => id) } });
  });
  await page.locator('.absent').waitFor();
  await page.getByText(await page.evaluate(() => decide())).waitFor();
});
