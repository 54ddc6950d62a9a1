// Reading and driving a market that is on screen in the studio.
import { expect } from 'vitest';

/** Waits for something in the page to come true. The limit only catches hangs. */
export const eventually = (read) => expect.poll(read, { timeout: 60_000 });

export const summaryOf = (page) => page.evaluate(() => studio.session?.sim.summary());

/** The world's text, once the visual edits under way are in it. */
export const textOf = (page) => page.evaluate(() => studio.settled().then(() => studio.source?.text));

export const noticeIn = (page) => page.locator('.notices').textContent();

/** Resolves once the scene has drawn what has happened so far. */
export const drawn = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** Runs on in tenths of a second until a test of the market passes. The test runs in the page. */
export async function runUntil(page, test) {
  await page.evaluate(
    `studio.session.jump(() => { while (!(${test})(studio.session.sim)) studio.session.timeline.advance(100); })`,
  );
  await drawn(page);
}

/** The labels of the sprites that make up a shop's stall. */
export async function stallParts(page, shop) {
  await drawn(page);
  return page.evaluate(
    (id) => __PIXI_STAGE__.getChildByLabel(`stall ${id}`, true).children.map(({ label }) => label),
    shop,
  );
}

/** Clicks the middle of a sprite, found by its label. */
export async function clickSprite(page, label) {
  const position = await page.evaluate((name) => {
    const { x, y, width, height } = __PIXI_STAGE__.getChildByLabel(name, true).getBounds();
    return { x: x + width / 2, y: y + height / 2 };
  }, label);
  await page.locator('.picture canvas').click({ position });
}

/** Waits until the page would no longer ask before it is left. */
export async function reload(page) {
  await eventually(() => page.evaluate(() => dispatchEvent(new Event('beforeunload', { cancelable: true })))).toBe(
    true,
  );
  await page.reload();
}

export async function pressTimes(page, key, times) {
  for (let i = 0; i < times; i++) await page.keyboard.press(key);
}

/** Opens the editor, and replaces all its text. */
export async function rewrite(page, text) {
  await page.getByRole('tab', { name: 'Edit' }).click();
  await page.getByRole('textbox', { name: "The world's text" }).press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}

export const pick = (page, name, contents) =>
  page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(contents) });
