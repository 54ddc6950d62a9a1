// How far a sweep has come, and the time left. A terminal gets a bar, and a log gets a line now and then.
import { Presets, SingleBar } from 'cli-progress';
import { warn } from '../terminal.js';

export interface Progress {
  show(done: number): void;
  close(): void;
}

const SETTLING_MILLISECONDS = 1000;
const LINE_MILLISECONDS = 10_000;

function duration(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  if (seconds < 100) return `${seconds} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 100 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

export function openProgress(total: number): Progress {
  const bar = new SingleBar({ format: '{bar} {words}', clearOnComplete: true, linewrap: true }, Presets.shades_classic);
  const wordsFor = (done: number): string => `${done.toLocaleString('en-US')} of ${total.toLocaleString('en-US')} runs`;
  // The rate is measured from the first finished run, to leave out the time that threads take to start.
  let first: { time: number; done: number } | undefined;
  let lineAt = 0;
  bar.start(total, 0, { words: wordsFor(0) });
  return {
    show(done): void {
      const now = performance.now();
      first ??= { time: now, done };
      const isPaced = now - first.time >= SETTLING_MILLISECONDS;
      const left = ((now - first.time) * (total - done)) / (done - first.done);
      const words = isPaced ? `${wordsFor(done)}, about ${duration(left)} left` : wordsFor(done);
      bar.update(done, { words });
      if (process.stderr.isTTY || !isPaced || now < lineAt || done === total) return;
      warn(words);
      lineAt = now + LINE_MILLISECONDS;
    },
    close: () => bar.stop(),
  };
}
