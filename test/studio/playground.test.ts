import { describe, expect, it } from 'vitest';
import { csvLayer, tmx } from '../../src/formats/maps/maps.fixture.js';
import { useBrowser } from '../browser.fixture.js';
import { eventually, reload } from './studio.fixture.js';

const browser = useBrowser();

const ROOM = `${'.'.repeat(9)}\n`.repeat(5);

function drop(page, files) {
  return page.evaluate((texts) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(texts)) dataTransfer.items.add(new File([text], name));
    document
      .querySelector('.playground')
      .dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, files);
}

const says = (page, text) =>
  expect.poll(() => page.locator('.playground-summary').textContent(), { timeout: 30_000 }).toEqual(text);

async function press(page, ...keys) {
  await page.getByRole('application').focus();
  for (const key of keys) await page.keyboard.press(key);
}

/** An empty room of 9 × 5, with A at [1, 3] and B at [7, 1]. */
async function openRoom() {
  const page = await browser.studio({ view: 'playground' });
  await page.locator('.playground canvas').waitFor();
  await drop(page, { 'room.txt': ROOM });
  await says(page, 'A to B: 8 steps, cost 8');
  return page;
}

/** The room fills the picture's width but for its margins, and is centered. */
async function dragAcross(page, from, to, button = 'left') {
  const box = await page.locator('.playground canvas').boundingBox();
  const size = (box.width - 32) / 9;
  const spot = ([x, y]) => [box.x + box.width / 2 + (x - 4) * size, box.y + box.height / 2 + (y - 2) * size];
  await page.mouse.move(...spot(from));
  await page.mouse.down({ button });
  await page.mouse.move(...spot(to));
  await page.mouse.up({ button });
}

describe('the playground', () => {
  it('finds the path again as the ends are dragged and terrain is painted, erased and undone', async () => {
    const page = await openRoom();
    await dragAcross(page, [7, 1], [7, 3]);
    await says(page, 'A to B: 6 steps, cost 6');
    await dragAcross(page, [4, 0], [4, 4]);
    await says(page, 'No way to B. Nearest: 2 steps, cost 2');
    await dragAcross(page, [4, 0], [4, 0], 'right');
    await says(page, 'A to B: 12 steps, cost 12');
    await press(page, 'z', 'z');
    await says(page, 'A to B: 6 steps, cost 6');
  });

  it('keeps a painting, with its map and its ends, through a reload and another map, until it is discarded', async () => {
    const page = await openRoom();
    const walled = 'No way to B. Nearest: 2 steps, cost 2';
    const drafts = page.getByRole('button', { name: /^room.txt painted/ });
    await dragAcross(page, [7, 1], [7, 3]);
    await dragAcross(page, [4, 0], [4, 4]);
    await says(page, walled);
    await reload(page);
    await says(page, walled);

    await page.getByRole('button', { name: 'Sample' }).click();
    await drafts.waitFor();
    await reload(page);
    await drafts.click();
    await says(page, walled);
    await eventually(() => drafts.count()).toBe(0);
    await press(page, 'z');
    page.once('dialog', (question) => question.accept());
    await page.getByRole('button', { name: 'Discard room.txt' }).click();
    await eventually(() => drafts.count()).toBe(0);
  });

  it("shows a map's notes, until a layer that one names is made a wall", async () => {
    const page = await openRoom();
    const desk = '<objectgroup name="ObjectsOnCollide"><object x="64" y="0" width="16" height="32"/></objectgroup>';
    const fence =
      '<objectgroup name="Collisions"><object x="48" y="32"><polyline points="0,0 0,48 32,48"/></object></objectgroup>';
    await drop(page, { 'office.tmx': tmx(desk + fence, 'width="9" height="6"') });
    const notes = page.getByRole('list', { name: 'Notes on this map' });
    expect(await notes.textContent()).toContain('"ObjectsOnCollide" looks like collision');
    await page.getByLabel('ObjectsOnCollide', { exact: true }).check();
    await notes.waitFor({ state: 'detached' });
  });

  it('shows reach, fields and sight on squares and hexes, by keyboard alone', async () => {
    const page = await openRoom();
    await press(page, 'ArrowRight', '3', ' ', 'ArrowRight', 'b');
    await says(page, expect.stringMatching(/cost 4$/));
    expect(await page.locator('.playground-cursor').textContent()).toBe('[3, 3] · ground, cost 1');
    await press(page, 'v');
    await page.getByRole('slider').press('Home');
    await says(page, 'A reaches 4 cells, but not B');
    await page.getByLabel('Moves').selectOption('Hexes, odd rows shifted');
    await says(page, 'A reaches 6 cells, but not B');
    await press(page, 'v');
    await says(page, 'A follows the flow: 3 steps, cost 3');
    await press(page, 'v');
    await says(page, expect.stringMatching(/^A sees \d+ cells, but not B/));
  });

  it('drops a crowd on squares and on hexes, which walks, hears a noise and is walled off', async () => {
    const page = await openRoom();
    await page.getByRole('radio', { name: 'Crowd' }).click();
    await page.getByLabel('Walkers').fill('6');
    await says(page, expect.stringMatching(/^6 walkers have made [1-9]/));
    await page.getByLabel('Moves').selectOption('Hexes, odd rows shifted');
    await page.getByRole('button', { name: 'Make a noise' }).click();
    await says(page, expect.stringContaining('9 heard the noise'));
    await dragAcross(page, [4, 0], [4, 4]);
    await says(page, expect.stringContaining('with no way'));
  });

  it("asks for a map's missing tileset, keeps the last map until then, and shows names as text", async () => {
    const page = await openRoom();
    const layers = csvLayer('ground', '1,2,1,1,1,1') + csvLayer('&lt;b&gt;huts', '0,0,0,0,1,0');
    await drop(page, { 'town.tmx': tmx(`<tileset firstgid="1" source="../art/set.tsx"/>${layers}`) });
    expect(await page.getByRole('alert').textContent()).toContain('The tileset ../art/set.tsx is missing');
    await says(page, 'A to B: 8 steps, cost 8');
    const tileset =
      '<tileset><tile id="1" type="pond"/><tile id="0"><properties><property name="cost" value="2"/></properties></tile></tileset>';
    await drop(page, { 'set.tsx': tileset });
    await says(page, 'A to B: 3 steps, cost 5');
    await page.getByLabel('pond').click();
    await says(page, 'A to B: 3 steps, cost 6');
    await page.getByLabel('<b>huts').click();
    await says(page, expect.stringContaining('No way to B'));
  });
});
