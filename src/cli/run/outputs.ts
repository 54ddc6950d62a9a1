// The files that `denizen run` writes. They are opened before the run, so a bad path costs no time.
import { realpathSync } from 'node:fs';
import { constants } from 'node:os';
import { resolve } from 'node:path';
import { DenizenError } from '../../core/errors.js';
import type { Observable } from '../../core/events.js';
import { type AtomicFile, openAtomicFile } from '../../node/atomic-file.js';
import { saveText } from '../../node/saves.js';
import type { Opened } from '../open.js';

export interface OutputOptions {
  readonly events?: string;
  readonly save?: string;
}

function isSameFile(a: string, b: string): boolean {
  try {
    return realpathSync(a) === realpathSync(b);
  } catch {
    return resolve(a) === resolve(b);
  }
}

/** A save may replace the save that it went on from. Nothing else that was read or is written may be replaced. */
function checkTargets(name: string, { sources, isSave }: Opened, { events, save }: OutputOptions): void {
  const check = (flag: string, target: string | undefined, kept: readonly string[]): void => {
    if (target === undefined || !kept.some((file) => isSameFile(file, target))) return;
    throw new DenizenError(
      'bad-argument',
      `${flag} would overwrite ${target}, which this run uses. Name another file.`,
    );
  };
  check('--save', save, sources);
  check('--events', events, [...sources, ...(isSave ? [name] : []), ...(save ? [save] : [])]);
}

/** Does some work with a game, logging its events and then saving it. If it fails or is interrupted, no file changes. */
export async function withOutputs(
  name: string,
  opened: Opened,
  options: OutputOptions,
  work: () => Promise<void>,
): Promise<void> {
  if (options.save === undefined && options.events === undefined) return work();
  checkTargets(name, opened, options);
  const files: AtomicFile[] = [];
  const openIfNamed = (path: string | undefined): AtomicFile | undefined => {
    if (path === undefined) return undefined;
    files.push(openAtomicFile(path));
    return files.at(-1);
  };
  const abandon = (): void => {
    for (const file of files) file.abandon();
  };
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => {
      abandon();
      process.exit(128 + constants.signals[signal]);
    });
  }
  try {
    const [save, log] = [openIfNamed(options.save), openIfNamed(options.events)];
    const events: Observable<{ type: string }> = opened.game;
    if (log) events.on('*', (event) => log.write(`${JSON.stringify(event)}\n`));
    await work();
    save?.write(saveText(options.save as string, opened.game.save()));
    for (const file of files) file.finish();
  } finally {
    abandon();
  }
}
