import { isRecord } from './data.js';
import { DenizenError, describeValue } from './errors.js';

/** What every save begins with. The rest belongs to its kind, and only its restoring function should read it. */
export interface Save<Kind extends string = string> {
  /** The version of this kind's save format. */
  readonly denizenSave: number;
  readonly kind: Kind;
}

/** What restoring into an updated world or definition did to one thing in the save. */
export interface SaveChange {
  readonly change: 'added' | 'dropped' | 'reset';
  /** What sort of thing it is, such as "shopper", "good" or "mind". */
  readonly what: string;
  readonly id: string;
}

/** Turns the body of a save of one version into that of the next. It must not edit what it is given. */
export type Migration = (body: Record<string, unknown>) => Record<string, unknown>;

/** A kind of save. Its current version is one more than its number of migrations; the first leads from 1 to 2. */
export interface SaveFormat<Kind extends string> {
  readonly kind: Kind;
  readonly migrations: readonly Migration[];
}

export function isSave(value: unknown): value is Save {
  return isRecord(value) && Object.hasOwn(value, 'denizenSave');
}

export function sealSave<Kind extends string, Body extends object>(
  { kind, migrations }: SaveFormat<Kind>,
  body: Body,
): Save<Kind> & Body {
  return { denizenSave: migrations.length + 1, kind, ...body };
}

/** Checks the envelope, and returns the body as the current version would have written it. The caller checks that. */
export function openSave({ kind, migrations }: SaveFormat<string>, save: unknown): Record<string, unknown> {
  if (!isSave(save)) {
    const advice = typeof save === 'string' ? ' Pass the text through JSON.parse first.' : '';
    throw new DenizenError('bad-save', `This is not a Denizen save: it has no "denizenSave" version.${advice}`);
  }
  const { denizenSave: version, kind: savedKind, ...body } = save;
  const current = migrations.length + 1;
  if (!Number.isInteger(version) || version < 1) {
    throw new DenizenError(
      'bad-save',
      `A save's version must be a whole number from 1, not ${describeValue(version)}.`,
    );
  }
  if (savedKind !== kind) {
    throw new DenizenError('bad-save', `This save's kind is ${describeValue(savedKind)}, but "${kind}" is needed.`);
  }
  if (version > current) {
    throw new DenizenError(
      'newer-version',
      `This save is from a newer Denizen: its format is version ${version}, and this release reads up to ${current}. Update Denizen to open it.`,
    );
  }
  return migrations.slice(version - 1).reduce<Record<string, unknown>>((older, migrate) => migrate(older), body);
}
