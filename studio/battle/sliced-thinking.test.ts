import { createBattle } from 'denizen/tactics';
import { skirmish } from 'denizen/worlds';
import { expect, it, onTestFinished, vi } from 'vitest';
import { momentOf, playTurns } from './moment.js';
import { thinkInSlices } from './sliced-thinking.js';

it('holds play while a slow brain thinks over frames, and ends where thinking at once would', () => {
  const [slow, quick] = [1, 2].map(() => createBattle(skirmish, { seed: 1 }));
  for (const battle of [slow, quick]) battle.command({ type: 'control', team: 'blue', brain: 'mastermind' });
  const frames = [];
  let [now, holds, framesTaken] = [0, 0, 0];
  vi.stubGlobal('requestAnimationFrame', (frame) => frames.push(frame));
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 10));
  onTestFinished(() => {
    clock.mockRestore();
    vi.unstubAllGlobals();
  });

  for (let turn = 0; turn < 8; turn++) {
    thinkInSlices({ sim: slow, hold: () => ++holds && (() => holds--) });
    for (; frames.length > 0; framesTaken++) {
      expect([holds, momentOf(slow).decided]).toEqual([1, undefined]);
      frames.pop()();
    }
    expect(holds).toBe(0);
    playTurns(slow, 1);
  }
  playTurns(quick, 8);
  expect(framesTaken).toBeGreaterThan(8);
  expect(slow.save()).toEqual(quick.save());
});
