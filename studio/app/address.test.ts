import { expect, it } from 'vitest';
import { readAddress, writeAddress } from './address.js';

const base = new URL('https://example.test/games/studio/?paused');

it('carries a world, its text and its seed through a link', () => {
  const address = { world: 'café & co.yaml', seed: -12, text: 'title: Ünïcode 市場\n'.repeat(100) };
  const link = writeAddress(base, address);
  expect(link.pathname).toBe('/games/studio/');
  expect(readAddress(new URL(link.href))).toMatchObject({ ...address, paused: false, faults: [] });
});

it.each(['?seed=1.5', '?seed=', '?seed=1e3', '?seed=99999999999999999999', '#text=!!!'])(
  'says that %s cannot be read',
  (part) => {
    expect(readAddress(new URL(part, base))).toMatchObject({
      seed: undefined,
      text: undefined,
      faults: [expect.any(String)],
    });
  },
);

it('does not take a link that was cut short for a shorter world', () => {
  const text = Array.from({ length: 200 }, (_, i) => `line${i * i}: ${i}`).join('\n');
  const { href } = writeAddress(base, { text });
  for (let cut = 2; cut < 200; cut += 3) expect(readAddress(new URL(href.slice(0, -cut))).text).toBeUndefined();
});
