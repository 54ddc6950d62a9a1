/** What kind of input was refused. Later releases may add codes. */
export type ErrorCode =
  /** A function was given a value that it cannot use. */
  | 'bad-argument'
  /** A mind's definition is not sound. */
  | 'bad-definition'
  | 'bad-world'
  | 'bad-map'
  | 'bad-save'
  /** A command or decision that the rules do not allow now. */
  | 'illegal-command'
  | 'unknown-id'
  /** A world or save from a later release. */
  | 'newer-version'
  /** The input passes one of the documented limits. */
  | 'over-limit'
  | 'unreadable-file'
  | 'unwritable-file'
  /** The host's own condition or action threw. Its exception is the `cause`. */
  | 'behavior-failed';

/** One fault in a world, map, save or definition. */
export interface Problem {
  /** The keys that lead to the faulty value. Empty when the fault is in the whole. */
  readonly path: readonly (string | number)[];
  /** Reads on from the path: "must be a number, not a list." With an empty path it is a whole sentence. */
  readonly message: string;
  readonly file?: string;
  /** Counts from 1, as does `column`. */
  readonly line?: number;
  readonly column?: number;
}

/** Thrown for bad input. The call that throws it has changed nothing. */
export class DenizenError extends Error {
  override readonly name = 'DenizenError';
  /** Stable across releases, unlike the wording of `message`. */
  readonly code: ErrorCode;
  /** Every fault that was found, when the input was a document. */
  readonly problems: readonly Problem[];

  constructor(code: ErrorCode, detail: string | readonly Problem[], options?: { cause?: unknown }) {
    super(typeof detail === 'string' ? detail : detail.map(formatProblem).join('\n'), options);
    this.code = code;
    this.problems = typeof detail === 'string' ? [] : detail;
  }
}

export function formatPath(path: Problem['path']): string {
  return path.map((key, i) => (typeof key === 'number' ? `[${key}]` : i ? `.${key}` : key)).join('');
}

export function formatProblem({ file, line, column, path, message }: Problem): string {
  const place = [file, line, column].filter((part) => part !== undefined).join(':');
  const sentence = path.length ? `${formatPath(path)} ${message}` : message;
  return place ? `${place}  ${sentence}` : sentence;
}

/** Names a value as a designer would, for the end of "must be a number, not …". */
export function describeValue(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (value === null || value === undefined) return 'nothing';
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'object') return 'a group of settings';
  return typeof value === 'function' ? 'a function' : String(value);
}
