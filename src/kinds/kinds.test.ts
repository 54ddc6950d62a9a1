import { describe, expect, it } from 'vitest';
import { builtIn, refusal } from '../formats/files.fixture.js';
import { WORLD_FORMATS } from '../formats/kinds.js';
import { resolveWorld } from '../formats/world.js';
import { kindOf } from './index.js';

const SAMPLES = { market: 'classic', battle: 'chase' };

describe.each([...WORLD_FORMATS.keys()])('the descriptor of a %s', (name) => {
  const kind = kindOf({ kind: name });
  const start = async () => kind.create(kind.check(await resolveWorld(SAMPLES[name], { builtIn })), { seed: 1 });

  it('goes on from a save as if it had never stopped', async () => {
    const game = await start();
    const atStart = game.summary();
    expect(kind.advance(game)).toBe(true);
    expect(game.summary()).not.toEqual(atStart);
    const save = JSON.parse(JSON.stringify(game.save()));
    const twin = kindOf(save).restore(save);
    for (const each of [game, twin]) kind.advance(each);
    expect(twin.summary()).toEqual(game.summary());
  });

  it('plays the same run for an outcome as step by step', async () => {
    const [whole, stepped] = [await start(), await start()];
    const outcome = kind.outcome(whole, 3);
    for (let i = 0; i < 3; i++) kind.advance(stepped);
    expect(whole.summary()).toEqual(stepped.summary());
    expect(kindOf(outcome)).toBe(kind);
  });

  it('stops by itself only if it says that it can', async () => {
    const game = await start();
    let played = 0;
    while (played < 40 && kind.advance(game)) played++;
    expect(played < 40).toBe(kind.endsEarly);
  });
});

it.each(['mind', 'constructor', undefined])('refuses a save whose kind is %s', async (kind) => {
  const error = await refusal(() => kindOf({ kind }));
  expect(error.code).toBe('bad-save');
  expect(error.message).toContain('"market" or "battle" is needed');
});
