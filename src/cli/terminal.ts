import { createColors } from 'picocolors';

/** Color is for people: a pipe or a file gets plain text. */
export const colors = createColors(
  Boolean(process.stdout.isTTY) && !process.env.NO_COLOR && process.env.TERM !== 'dumb',
);

/** Results go to standard output. */
export function print(...lines: string[]): void {
  process.stdout.write(`${lines.join('\n')}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, process.stdout.isTTY ? 2 : undefined));
}

/** Progress, notes and errors go to standard error. */
export function warn(text: string): void {
  process.stderr.write(`${text}\n`);
}

/** Something that was guessed or passed over in a file. It changes no exit code. */
export function note(text: string): void {
  warn(`Note: ${printable(text)}`);
}

/** Keeps a name from a file from acting as a terminal's escape sequence. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`);
}

export function plural(count: number, noun: string): string {
  return `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;
}
