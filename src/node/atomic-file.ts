// Files are written under a temporary name and renamed, so a failure at any point leaves the earlier file as it was.
import { randomUUID } from 'node:crypto';
import { closeSync, fsyncSync, openSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DenizenError } from '../core/errors.js';
import { causeOf } from './causes.js';

/** A file that is being written. Nothing shows under its name until `finish`. */
export interface AtomicFile {
  write(text: string): void;
  finish(): void;
  /** Throws away what was written. It does nothing after `finish`. */
  abandon(): void;
}

const BUFFERED_CHARACTERS = 1 << 16;

/** Opens the temporary file at once, so that a bad path is known before any long work is done. */
export function openAtomicFile(path: string): AtomicFile {
  let descriptor: number | undefined;
  let temporary: string | undefined;
  let target = path;
  let buffered = '';

  const close = (): void => {
    const open = descriptor;
    descriptor = undefined;
    if (open !== undefined) closeSync(open);
  };
  const abandon = (): void => {
    close();
    if (temporary) rmSync(temporary, { force: true });
  };
  const attempt = (work: () => void): void => {
    try {
      work();
    } catch (error) {
      abandon();
      const message = `The file cannot be written: ${causeOf(error)}.`;
      throw new DenizenError('unwritable-file', [{ file: path, path: [], message }], { cause: error });
    }
  };
  const flush = (): void => {
    writeFileSync(descriptor as number, buffered);
    buffered = '';
  };

  attempt(() => {
    const existing = statSync(path, { throwIfNoEntry: false });
    // A pipe or a device holds nothing to lose, and must not be renamed over.
    if (existing && !existing.isFile()) {
      descriptor = openSync(path, 'w');
      return;
    }
    if (existing) target = realpathSync(path);
    const name = join(dirname(target), `.denizen-${randomUUID()}.tmp`);
    descriptor = openSync(name, 'wx', existing?.mode);
    temporary = name;
  });

  return {
    write(text): void {
      buffered += text;
      if (buffered.length >= BUFFERED_CHARACTERS) attempt(flush);
    },
    finish: () =>
      attempt(() => {
        flush();
        if (temporary) fsyncSync(descriptor as number);
        close();
        if (temporary) renameSync(temporary, target);
      }),
    abandon,
  };
}

export function writeAtomically(path: string, text: string): void {
  const file = openAtomicFile(path);
  file.write(text);
  file.finish();
}
