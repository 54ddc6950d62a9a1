// After changing a public type or its comments, run `npm test -- api-reference --update`.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { root } from '../../scripts/run.mjs';
import { apiPages } from './api-pages.fixture.js';
import { brainsPage } from './brains-page.fixture.js';

const pages = { ...apiPages(root), 'brains.md': brainsPage() };

it.each(Object.keys(pages))('docs/api/%s is current', async (page) => {
  await expect(pages[page]).toMatchFileSnapshot(`../../docs/api/${page}`);
});

it('docs/api has no page that is left over', () => {
  expect(readdirSync(join(root, 'docs/api')).filter((page) => !(page in pages))).toEqual([]);
});
