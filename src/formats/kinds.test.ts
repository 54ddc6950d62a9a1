import { describe, expect, it } from 'vitest';
import * as z from 'zod/mini';
import { refusal, resolveFiles, resolveText } from './files.fixture.js';

const systems = [{ name: 'weather', settings: z.object({ rain: z.number(), wind: z.optional(z.number()) }) }];
const RAINY = 'extends: classic\nweather:\n  rain: 0.5\n  wind: 2';

describe("a section for a game's own system", () => {
  it('is kept in the world, and merged like any other', async () => {
    const files = { 'storm.yaml': 'extends: ./rainy.yaml\nweather: { wind: 9 }', 'rainy.yaml': RAINY };
    expect((await resolveFiles(files, { systems })).weather).toEqual({ rain: 0.5, wind: 9 });
    const set = { 'weather.rain': 1 };
    expect((await resolveFiles(files, { systems, set })).weather).toEqual({ rain: 1, wind: 9 });
  });

  it('has its problems reported at their lines, along with those of the rest', async () => {
    const text = `${RAINY.replace('0.5', 'heavy')}\nmony: {}`;
    const { problems } = await refusal(resolveText(text, { systems }));
    expect(problems.map(({ path, line }) => [path.join('.'), line])).toEqual([
      ['weather.rain', 3],
      ['mony', 5],
    ]);
  });

  it('is refused without its system, and the message names the option', async () => {
    expect((await refusal(resolveText(RAINY))).message).toMatch(/weather.*"systems" option/);
  });

  it('cannot take a key that worlds use', async () => {
    const error = await refusal(resolveText('extends: classic', { systems: [{ name: 'shops' }] }));
    expect(error.code).toBe('bad-argument');
  });

  it('does not concern a battle', async () => {
    expect(await resolveText('extends: chase', { systems })).toEqual(await resolveText('extends: chase'));
  });
});
