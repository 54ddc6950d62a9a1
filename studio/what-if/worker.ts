// Plays the trials that it is sent. The worlds come once, first.
import type { World } from 'denizen/formats';
import { playTrial, type Trial } from '#lab/sweep';
import { host, loadHostCode } from '../run/host-code.js';

export interface Setup {
  readonly worlds: readonly World[];
  readonly length: number;
  /** The address of the game's own code. */
  readonly module: string | undefined;
}

let setup: Setup;
let loading: Promise<void>;

self.addEventListener('message', ({ data }: MessageEvent<Setup | Trial>) => {
  if ('worlds' in data) [setup, loading] = [data, loadHostCode(data.module)];
  else {
    loading
      .then(() => self.postMessage(playTrial(setup.worlds[data.setting], data, setup.length, host.code)))
      .catch((error) => reportError(error));
  }
});
