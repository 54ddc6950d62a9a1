// Whatever the schema says is a cell gets a pin, so that a new kind of thing can be dragged with no work here.
import { singular } from '../forms/names.js';
import type { Slot } from '../forms/slot.js';
import { childOf, type Schema, settingsIn, variantsOf } from '../text/schema.js';
import { entryOf, type Group, type KeyPath, valueAt } from '../text/values.js';
import type { Cell } from './terrain.js';

export interface Pin {
  readonly path: KeyPath;
  readonly name: string;
  readonly cell: Cell;
}

/** What has a form of its own: a shop, not its `at`; the list of homes, not one of them. */
export const ownerOf = ({ path }: Pin): KeyPath => path.slice(0, -1);

function nameAt(settings: Group, path: KeyPath): string {
  const [holder, key] = [path.slice(0, -1), path[path.length - 1]];
  const owner = valueAt(settings, holder);
  const title = String(entryOf(owner, 'label') ?? entryOf(owner, 'name') ?? holder.at(-1) ?? '');
  if (typeof key === 'number') return `${holder.length > 1 ? `${holder.at(-2)} ` : ''}${singular(title)} ${key + 1}`;
  if (typeof holder.at(-1) === 'number') return `${nameAt(settings, holder)}${key === 'at' ? '' : ` ${key}`}`;
  return key === 'at' ? title : `${title} ${key}`;
}

/** What a map file places is not among them, since it is not in the world's text. */
export function pinsIn(root: Schema, settings: Group): Pin[] {
  return [...settingsIn(root, settings)].flatMap(({ path, value, schema }) =>
    schema['x-cell'] && Array.isArray(value) && value.length === 2 && value.every(Number.isFinite)
      ? { path, name: nameAt(settings, path), cell: value as unknown as Cell }
      : [],
  );
}

/** Pins on one cell, such as those of a household, are one stack that moves together. A `loose` pin stands alone. */
export function stacked(pins: readonly Pin[], isLoose: (pin: Pin) => boolean): Pin[][] {
  const stacks = new Map<string, Pin[]>();
  for (const pin of pins) {
    const key = String(isLoose(pin) ? pin.path : pin.cell);
    stacks.set(key, [...(stacks.get(key) ?? []), pin]);
  }
  return [...stacks.values()];
}

/** The sections whose entries can be put on the map, each with the way from an entry to its cell. */
export function placeables(world: Slot): { readonly section: Slot; readonly cellPath: KeyPath }[] {
  const isCell = (schema: Schema | undefined): boolean =>
    variantsOf(schema ?? {}, world.sheet.root).some((variant) => variant['x-cell']);
  return Object.keys(world.variant.properties ?? {}).flatMap((key) => {
    const section = world.at(key);
    if (section.variant.properties) return [];
    const entry = section.at(section.variant.type === 'array' ? 0 : '');
    if (isCell(entry.schema)) return { section, cellPath: [] };
    return entry.variant.properties && isCell(childOf(entry.variant, 'at')) ? { section, cellPath: ['at'] } : [];
  });
}
