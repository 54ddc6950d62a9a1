// A form for any setting, made from its schema alone. So a new section of the world needs no work here.
import './forms.css';
import type { Problem } from 'denizen';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useChanges } from '../run/signal.js';
import { childOf, choicesOf, namesIn, type Schema, settingsIn, variantsOf } from '../text/schema.js';
import { entryOf, freeName, groupOr, isGroup, listOr, startsWith, withKeyRenamed, withSwap } from '../text/values.js';
import { Button, IconButton, Select } from '../ui/controls.js';
import { Icon } from '../ui/icons.js';
import { folds, keyOf } from './folds.js';
import {
  CellInput,
  ChoiceInput,
  ColorInput,
  IconInput,
  labelOf,
  NumberInput,
  type SlotProps,
  TextInput,
  YamlInput,
} from './inputs.js';
import { iconsAt } from './looks.js';
import { checkName, inWords, renamed, singular } from './names.js';
import type { Slot } from './slot.js';
import { entryFor, starterFor } from './starters.js';

/** A longer list or table is shown this many entries at a time. */
const PAGE = 60;

const starter = (schema: Schema, { sheet }: Slot): unknown => starterFor(schema, sheet.root, sheet.settings);

export function newEntry(slot: Slot, key: string | number): unknown {
  return entryFor(slot.path, childOf(slot.variant, key) ?? {}, slot.sheet.root, slot.sheet.settings);
}

export function Problems({
  problems,
  below,
}: {
  readonly problems: readonly Problem[];
  readonly below: number;
}): JSX.Element {
  return (
    <>
      {problems.map(({ path, message }, i) => (
        <p key={i} class="problem" role="alert">
          {path.slice(Math.max(0, below - 1)).join('.')} {message}
        </p>
      ))}
    </>
  );
}

function rename(holder: Slot, from: string, to: string): void {
  const { workspace, root } = holder.sheet;
  if (to === from) return;
  // Only the names in a top-level section are referred to from elsewhere.
  if (holder.path.length === 1)
    void workspace.edit(`renaming ${from}`, (world) => renamed(root, world, holder.path, from, to));
  else {
    holder.update((table) => {
      checkName(to, namesIn(table));
      return withKeyRenamed(groupOr(table), from, to);
    });
  }
  if (folds.isOpen([...holder.path, from])) folds.toggle([...holder.path, to]);
}

/** The words that the same setting has elsewhere in its section, for a name that the schema leaves free. */
function wordsLike({ path, sheet }: Slot): string[] {
  const alike = [...settingsIn(sheet.root, sheet.settings)].filter(
    (other) => other.path[0] === path[0] && other.path.at(-1) === path.at(-1),
  );
  return [...new Set(alike.flatMap(({ value }) => (typeof value === 'string' ? value : [])))];
}

function Control({ slot }: SlotProps): JSX.Element {
  const { variant, value, path } = slot;
  const [label, choices] = [labelOf(slot), choicesOf(variant, slot.sheet.settings)];
  const set = (next: unknown): void => slot.set(next);
  if (variant['x-cell']) return <CellInput slot={slot} />;
  if (Array.isArray(variant.items)) {
    const part = (i: number): Slot => slot.at(i);
    if (value === undefined) return <Button onClick={() => set(starter(variant, slot))}>Set</Button>;
    return (
      <div class="stack grow pair">
        {variant.items.map((_, i) => (
          <div key={i} class="row">
            <Control slot={part(i)} />
          </div>
        ))}
      </div>
    );
  }
  if (variant.type === 'boolean') {
    return <input type="checkbox" aria-label={label} checked={value === true} onChange={() => set(value !== true)} />;
  }
  if (choices.length > 0 || variant['x-names-from'])
    return <ChoiceInput label={label} choices={choices} value={value} onChange={set} />;
  if (variant.type === 'number' || variant.type === 'integer') return <NumberInput slot={slot} />;
  if (variant.type !== 'string') return <YamlInput slot={slot} />;
  if (path.at(-1) === 'color') return <ColorInput slot={slot} />;
  if (iconsAt(path).size > 0) return <IconInput slot={slot} />;
  return (
    <TextInput
      label={label}
      value={String(value ?? '')}
      suggestions={() => wordsLike(slot)}
      onCommit={(text) => set(text || undefined)}
    />
  );
}

function variantName({ type, properties = {}, required = [], enum: listed, ...rest }: Schema): string {
  const fixed = Object.values(properties).find((field) => 'const' in field)?.const ?? rest.const;
  const names = {
    string: listed ? 'choice' : 'name',
    integer: 'number',
    boolean: 'yes or no',
    array: 'list',
    object: 'settings',
  };
  return String(fixed ?? required.at(0) ?? (rest['x-cell'] ? 'cell' : entryOf(names, String(type))) ?? type);
}

/** For a setting that may be written in several ways. What the old and the new way share is kept. */
function VariantPicker({ slot }: SlotProps): JSX.Element | null {
  const { variants, variant } = slot;
  if (variants.length < 2) return null;
  const names = variants.map(variantName);
  const change = (index: number): void => {
    const [{ properties = {} }, fresh] = [variants[index], starter(variants[index], slot)];
    const isShared = ([key]: [string, unknown]): boolean =>
      Object.hasOwn(properties, key) && !('const' in properties[key]);
    slot.update((old) =>
      isGroup(fresh) ? { ...fresh, ...Object.fromEntries(Object.entries(groupOr(old)).filter(isShared)) } : fresh,
    );
  };
  return (
    <Select
      label={`Form of ${labelOf(slot)}`}
      options={names.map((name, value) => ({ name, value }))}
      value={variants.findIndex((other) => JSON.stringify(other) === JSON.stringify(variant))}
      onChange={change}
    />
  );
}

/** The settings of a group, but for those that are `left` out. */
export function GroupFields({ slot, left = [] }: SlotProps & { readonly left?: readonly string[] }): JSX.Element {
  const { properties = {}, required = [] } = slot.variant;
  const keys = [...new Set([...Object.keys(properties), ...Object.keys(groupOr(slot.written))])];
  const isShown = (key: string): boolean => !left.includes(key) && !('const' in Object(entryOf(properties, key)));
  return (
    <>
      {keys.filter(isShown).map((key) => (
        <Field key={key} slot={slot.at(key)} name={inWords(key)} isRequired={required.includes(key)} />
      ))}
    </>
  );
}

/** What one entry of a list or a table is called. */
function nounFor(slot: Slot): string {
  const key = String((slot.variant.type === 'array' && slot.at(0).variant['x-names-from']) || slot.path.at(-1));
  return key.endsWith('s') ? singular(key) : 'entry';
}

function Entries({ children }: { readonly children: readonly (() => JSX.Element)[] }): JSX.Element {
  const [shown, setShown] = useState(PAGE);
  return (
    <>
      {children.slice(0, shown).map((entry) => entry())}
      {children.length > shown && <Button onClick={() => setShown(shown + PAGE)}>Show more</Button>}
    </>
  );
}

export function TableFields({ slot }: SlotProps): JSX.Element {
  const { variant, sheet, path } = slot;
  const taken = namesIn(slot.value);
  const [names] = variantsOf(variant.propertyNames ?? {}, sheet.root);
  const known = names && (names['x-names-from'] || names.enum) ? choicesOf(names, sheet.settings) : undefined;
  const noun = nounFor(slot);
  const add = (name: string): void => {
    slot.update((table) => ({ ...groupOr(table), [name]: newEntry(slot, name) }), `adding ${name}`);
    if (!folds.isOpen([...path, name])) folds.toggle([...path, name]);
  };
  const entry = (key: string) => (): JSX.Element => (
    <Field
      key={key}
      slot={slot.at(key)}
      name={key}
      isEntry
      onRename={known ? undefined : (to) => rename(slot, key, to)}
    />
  );
  return (
    <>
      <Entries>{taken.map(entry)}</Entries>
      <div class="row">
        {known ? (
          <ChoiceInput
            key={taken.length}
            label={`Add to ${labelOf(slot)}`}
            blank="Add…"
            choices={known.filter((name) => !taken.includes(String(name)))}
            value={undefined}
            onChange={(name) => add(String(name))}
          />
        ) : (
          <Button icon="plus" onClick={() => add(freeName(noun.replaceAll(' ', '-'), taken))}>
            Add {noun}
          </Button>
        )}
      </div>
    </>
  );
}

function ListFields({ slot }: SlotProps): JSX.Element {
  const { sheet, path } = slot;
  const items = listOr(slot.value);
  const [itemSchema = {}] = slot.at(0).variants;
  const choices = choicesOf(itemSchema, sheet.settings);
  const noun = nounFor(slot);
  const isNameList = itemSchema.type === 'string' && choices.length === 0 && !itemSchema['x-names-from'];
  const add = (): void => {
    const unused = choices.find((choice) => !items.includes(choice));
    const item = isNameList ? freeName(noun, namesIn(items)) : (unused ?? newEntry(slot, 0));
    slot.update((list) => [...listOr(list), item]);
    if (!folds.isOpen([...path, items.length])) folds.toggle([...path, items.length]);
  };
  const entry = (item: unknown, i: number) => (): JSX.Element => (
    <Field
      key={i}
      slot={slot.at(i)}
      name={String(i + 1)}
      isEntry
      onRaise={i > 0 ? () => slot.update((list) => withSwap(listOr(list), i - 1)) : undefined}
      control={
        isNameList && path.length === 1 ? (
          <TextInput
            label={labelOf(slot.at(i))}
            value={String(item)}
            onCommit={(to) => rename(slot, String(item), to)}
          />
        ) : undefined
      }
    />
  );
  return (
    <>
      <Entries>{items.map(entry)}</Entries>
      <div class="row">
        <Button icon="plus" onClick={add}>
          Add {noun}
        </Button>
      </div>
    </>
  );
}

interface FieldProps extends SlotProps {
  readonly name: string;
  readonly isRequired?: boolean;
  /** It is in a list or a table, and so is removed, not reset. */
  readonly isEntry?: boolean;
  readonly onRename?: (name: string) => void;
  readonly onRaise?: () => void;
  /** Takes the place of the control that the schema calls for. */
  readonly control?: ComponentChildren;
}

function Buttons({ slot, isRequired, isEntry, onRaise }: FieldProps): JSX.Element {
  const label = labelOf(slot);
  const isReset = !isEntry && slot.usual !== undefined;
  return (
    <span class="buttons">
      {onRaise && <IconButton icon="up" label={`Move ${label} up`} onClick={onRaise} />}
      {(isEntry || (!isRequired && slot.written !== undefined)) && (
        <IconButton
          icon={isReset ? 'restart' : 'close'}
          label={`${isReset ? 'Reset' : 'Remove'} ${label}`}
          onClick={() => slot.set(undefined)}
        />
      )}
    </span>
  );
}

/** A group, table or list. What is in it is drawn only while it is unfolded. */
function Fold(props: FieldProps): JSX.Element {
  const { slot, name, onRename } = props;
  const { variant, value, path, problems, description } = slot;
  const holder = useRef<HTMLDivElement>(null);
  useChanges(folds);
  useLayoutEffect(() => {
    if (folds.sought !== keyOf(path)) return;
    folds.sought = undefined;
    holder.current?.scrollIntoView({ block: 'start' });
  });
  const isOpen = folds.isOpen(path);
  const isOff = value === undefined && variant.properties !== undefined;
  const Body = variant.type === 'array' ? ListFields : variant.properties ? GroupFields : TableFields;
  const size = variant.properties ? 0 : Object.keys(Object(value ?? [])).length;
  const shown = Object.keys({ ...variant.properties, ...Object(value) });
  const own = problems.filter((problem) => !shown.some((key) => startsWith(problem.path, [...path, key])));
  // An item of a list has only a number to go by.
  const gist =
    typeof path.at(-1) === 'number'
      ? Object.values(groupOr(value))
          .filter((part) => typeof part !== 'object')
          .slice(0, 3)
          .join(' · ')
      : undefined;
  const title = entryOf(value, 'label') ?? entryOf(value, 'name') ?? gist;
  return (
    <div ref={holder} class={isOff ? 'fold off' : 'fold'}>
      <header class="row">
        <button
          type="button"
          class="grow row"
          aria-label={labelOf(slot)}
          aria-expanded={isOpen}
          title={description}
          onClick={() => folds.toggle(path)}
        >
          <Icon name="down" />
          <b class="clip">{name}</b>
          <span class="dim clip">{isOff ? 'off' : typeof title === 'string' ? title : size || ''}</span>
          {problems.length > 0 && <span class="badge">{problems.length}</span>}
        </button>
        {(props.isEntry || (isOpen && Body !== TableFields)) && <Buttons {...props} />}
      </header>
      {isOpen && (
        <div class="inside">
          {description && <p class="dim">{description}</p>}
          <Problems problems={own} below={path.length} />
          {onRename && (
            <div class="field">
              <span class="dim">id</span>
              <TextInput label={`Id of ${labelOf(slot)}`} value={name} onCommit={onRename} />
            </div>
          )}
          <VariantPicker slot={slot} />
          {isOff ? (
            <div class="row">
              <Button onClick={() => slot.set(starter(variant, slot))}>Turn on</Button>
            </div>
          ) : (
            <Body slot={slot} />
          )}
        </div>
      )}
    </div>
  );
}

export function Field(props: FieldProps): JSX.Element {
  const { slot, name, onRename, control } = props;
  const { type, items } = slot.variant;
  if (type === 'object' || (type === 'array' && !Array.isArray(items))) return <Fold {...props} />;
  const isItem = typeof slot.path.at(-1) === 'number';
  return (
    <>
      <div
        class={`field${slot.written === undefined ? ' usual' : ''}${isItem ? ' item' : ''}`}
        title={slot.description}
      >
        {onRename ? (
          <TextInput label={`Id of ${labelOf(slot)}`} value={name} onCommit={onRename} />
        ) : (
          <span class="clip">{name}</span>
        )}
        <div class="row">
          <VariantPicker slot={slot} />
          {control ?? <Control slot={slot} />}
        </div>
        <Buttons {...props} />
      </div>
      <Problems problems={slot.problems} below={slot.path.length} />
    </>
  );
}
