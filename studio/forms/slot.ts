// One place in a world's settings, as a form sees it: what is there, what may be, and how to change it.
import type { Problem } from 'denizen';
import { strictJsonSchema, type UncheckedWorld } from '#kinds/unchecked';
import type { Workspace } from '../app/workspace.js';
import { childOf, formsOf, type Schema, variantFor, variantsOf } from '../text/schema.js';
import { entryOf, type Group, type KeyPath, startsWith, withValue } from '../text/values.js';
import { hintsFor } from './hints.js';
import { defaultOf } from './starters.js';

/** What all the slots of one world share. */
export interface Sheet {
  readonly workspace: Workspace;
  readonly root: Schema;
  readonly settings: Group;
  readonly problems: readonly Problem[];
}

type Change = (old: unknown) => unknown;
type Write = (change: Change, label: string) => void;

export class Slot {
  readonly sheet: Sheet;
  readonly path: KeyPath;
  readonly schema: Schema;
  /** What the world says, if anything. */
  readonly written: unknown;
  readonly usual: unknown;
  private readonly write: Write;

  constructor(sheet: Sheet, path: KeyPath, schema: Schema, written: unknown, write: Write, usual?: unknown) {
    [this.sheet, this.path, this.schema, this.written, this.write] = [sheet, path, schema, written, write];
    this.usual = usual ?? defaultOf(schema, sheet.root);
  }

  get value(): unknown {
    return this.written ?? this.usual;
  }

  get variants(): Schema[] {
    return variantsOf(this.schema, this.sheet.root);
  }

  get variant(): Schema {
    return variantFor(this.variants, this.value) ?? {};
  }

  get description(): string | undefined {
    return formsOf(this.schema, this.sheet.root).find(({ description }) => description)?.description;
  }

  /** The problems of this setting, and of all that is in it. */
  get problems(): Problem[] {
    return this.sheet.problems.filter(({ path }) => startsWith(path, this.path));
  }

  at(...path: KeyPath): Slot {
    return path.reduce<Slot>((slot, key) => slot.child(key), this);
  }

  /** `change` is given the value as it is by then, so that quick edits do not undo each other. */
  update(change: Change, label = `the change to ${this.path.join('.')}`): void {
    this.write((old) => change(old ?? this.usual), label);
  }

  /** Undefined removes the setting. */
  set(value: unknown): void {
    this.update(() => value);
  }

  private child(key: KeyPath[number]): Slot {
    const write: Write = (change, label) =>
      this.update((old) => withValue(old, [key], change(entryOf(old, key))), label);
    const schema = childOf(this.variant, key) ?? {};
    return new Slot(
      this.sheet,
      [...this.path, key],
      schema,
      entryOf(this.written, key),
      write,
      entryOf(this.usual, key),
    );
  }
}

const schemas = new WeakMap<UncheckedWorld['format'], Schema>();
const hints = new WeakMap<UncheckedWorld, Problem[]>();

export function hintsOf({ unchecked }: Workspace): Problem[] {
  if (unchecked && !hints.has(unchecked)) hints.set(unchecked, hintsFor(unchecked.merged));
  return (unchecked && hints.get(unchecked)) ?? [];
}

/** The whole world. Undefined while its text cannot be parsed. */
export function worldSlot(workspace: Workspace): Slot | undefined {
  if (!workspace.unchecked) return undefined;
  const { format, merged } = workspace.unchecked;
  const root = schemas.get(format) ?? (strictJsonSchema(format) as Schema);
  schemas.set(format, root);
  const sheet = { workspace, root, settings: merged, problems: [...workspace.problems, ...hintsOf(workspace)] };
  return new Slot(sheet, [], root, merged, (change, label) => void workspace.edit(label, change));
}
