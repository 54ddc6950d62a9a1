import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { DEFAULT_WEIGHTS } from '../scoring/weights.js';
import { BRAINS } from './built-in.js';

const page = readFileSync('docs/battle-brains.md', 'utf8');

it('the manual gives the built-in brains as they are', () => {
  const [, yaml] = page.match(/### The built-in definitions.*?```yaml(.*?)```/s);
  const { idle, player, ...others } = BRAINS;
  expect(parse(yaml)).toEqual(others);
});

it("the manual gives a tactician's weights as they are", () => {
  const rows = [...page.matchAll(/^\| `(\w+)` \| ([\d.]+) \|/gm)];
  expect(Object.fromEntries(rows.map(([, term, weight]) => [term, Number(weight)]))).toEqual(DEFAULT_WEIGHTS);
});
