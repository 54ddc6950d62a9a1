// Plays the trials that it is sent. The worlds come once, first.
import type { World } from 'denizen/formats';
import { playTrial, type Trial } from '#lab/sweep';

export interface Setup {
  readonly worlds: readonly World[];
  readonly length: number;
}

let setup: Setup;

self.addEventListener('message', ({ data }: MessageEvent<Setup | Trial>) => {
  if ('worlds' in data) setup = data;
  else self.postMessage(playTrial(setup.worlds[data.setting], data, setup.length));
});
