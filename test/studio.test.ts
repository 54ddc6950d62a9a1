import { expect, it } from 'vitest';
import { useBrowser } from './browser.fixture.js';

const browser = useBrowser();

it('loads as static files from a sub-path', async () => {
  const page = await browser.open('studio/?view=playground&world=none');
  expect(await page.getByRole('heading', { level: 1 }).textContent()).toBe('Denizen');
});
