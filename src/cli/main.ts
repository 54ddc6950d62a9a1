#!/usr/bin/env node
import { CommanderError } from 'commander';
import { DenizenError } from '../core/errors.js';
import { causeOf, codeOf } from '../node/causes.js';
import { createProgram } from './program.js';
import { printable, warn } from './terminal.js';

const [SUCCESS, FAILURE, BAD_INPUT] = [0, 1, 2];

/** An impossible output path counts as bad input. A full disk counts as a failure. */
function isBadInput({ code, cause }: DenizenError): boolean {
  if (code === 'unwritable-file') return ['ENOENT', 'ENOTDIR', 'EISDIR'].includes(codeOf(cause) ?? '');
  return code !== 'behavior-failed';
}

// A reader such as `head` may leave early. The run goes on, since it may still have files to write.
process.stdout.on('error', (error) => {
  if (codeOf(error) === 'EPIPE' || process.exitCode === FAILURE) return;
  warn(`The results cannot be written: ${causeOf(error)}.`);
  process.exitCode = FAILURE;
});
process.stderr.on('error', () => {});

try {
  await createProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? SUCCESS : BAD_INPUT;
  else if (error instanceof DenizenError) {
    warn(error.message.split('\n').map(printable).join('\n'));
    if (error.message.includes('"systems" option'))
      warn('On the command line, name the module that exports it with --module.');
    process.exitCode = isBadInput(error) ? BAD_INPUT : FAILURE;
  } else {
    warn(`Denizen failed unexpectedly.\n${error instanceof Error ? error.stack : error}`);
    process.exitCode = FAILURE;
  }
}
