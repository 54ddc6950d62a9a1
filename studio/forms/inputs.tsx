// The controls for single values.
import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { parse } from 'yaml';
import { hexOf } from '../art/color.js';
import { imageOf } from '../art/pen.js';
import { takeTool } from '../map-editor/tool.js';
import { inline } from '../text/yaml-style.js';
import { IconButton, NumberField, Select } from '../ui/controls.js';
import { notify } from '../ui/notices.js';
import { iconsAt, SWATCHES } from './looks.js';
import type { Slot } from './slot.js';

export interface SlotProps {
  readonly slot: Slot;
}

/** What a screen reader calls a control, which is also how the text and `--set` spell its setting. */
export const labelOf = ({ path }: Slot): string => path.join('.');

interface TextInputProps {
  readonly label: string;
  readonly value: string;
  /** Asked for when the field is entered. */
  readonly suggestions?: () => readonly string[];
  readonly onCommit: (text: string) => void;
}

/** Hands in its text at Enter, or when it is left. */
export function TextInput({ label, value, suggestions, onCommit }: TextInputProps): JSX.Element {
  const [draft, setDraft] = useState<string | undefined>(undefined);
  const [offered, setOffered] = useState<readonly string[]>([]);
  const id = useId();
  return (
    <>
      <input
        type="text"
        aria-label={label}
        list={offered.length > 0 ? id : undefined}
        onFocus={() => setOffered(suggestions?.() ?? [])}
        value={draft ?? value}
        onInput={({ currentTarget }) => setDraft(currentTarget.value)}
        onChange={({ currentTarget }) => {
          onCommit(currentTarget.value.trim());
          setDraft(undefined);
        }}
      />
      {offered.length > 0 && (
        <datalist id={id}>
          {offered.map((word) => (
            <option key={word} value={word} />
          ))}
        </datalist>
      )}
    </>
  );
}

/** For a value that may be anything, such as an action's argument. */
export function YamlInput({ slot }: SlotProps): JSX.Element {
  const commit = (text: string): void => {
    try {
      slot.set(parse(text) ?? undefined);
    } catch {
      notify('That cannot be read. Give a number, a name, or settings such as { threat: 2 }.', 'bad');
    }
  };
  return (
    <TextInput label={labelOf(slot)} value={slot.value === undefined ? '' : inline(slot.value)} onCommit={commit} />
  );
}

/** Up to this, a setting's limit is the end of its slider. A higher one is there only to catch mistakes. */
const REAL_LIMIT = 100;
const roundUp = (value: number): number =>
  [1, 2, 5, 10].map((digit) => digit * 10 ** Math.floor(Math.log10(value))).find((end) => end >= value) ?? value;

export function NumberInput({ slot }: SlotProps): JSX.Element {
  const { type, minimum, exclusiveMinimum, maximum = Infinity } = slot.variant;
  const value = typeof slot.value === 'number' ? slot.value : undefined;
  const [dragged, setDragged] = useState<number | undefined>(undefined);
  useLayoutEffect(() => setDragged(undefined), [slot.sheet.settings]);
  const size = Math.abs(value ?? 0);
  // The scale holds still under the hand, and grows only when the value reaches its end.
  const reach = useRef(0);
  if (size >= reach.current) reach.current = roundUp(Math.max(5, 2 * size));
  const max = maximum <= REAL_LIMIT ? maximum : Math.min(maximum, reach.current);
  const fine = 10 ** Math.floor(Math.log10(Math.max(max, 1) / 20));
  const step = type === 'integer' || (max >= 10 && Number.isInteger(value ?? 0)) ? Math.max(1, fine) : fine;
  const min = Math.max(-max, minimum ?? (exclusiveMinimum === undefined ? -max : exclusiveMinimum + step));
  return (
    <>
      <input
        type="range"
        aria-label={`${labelOf(slot)} slider`}
        min={min}
        max={max}
        step={step}
        value={dragged ?? value ?? Math.max(0, min)}
        onInput={({ currentTarget }) => setDragged(currentTarget.valueAsNumber)}
        onChange={({ currentTarget }) => slot.set(currentTarget.valueAsNumber)}
      />
      <NumberField label={labelOf(slot)} value={dragged ?? value} onCommit={(number) => slot.set(number)} />
    </>
  );
}

interface ChoiceInputProps {
  readonly label: string;
  readonly choices: readonly unknown[];
  readonly value: unknown;
  /** What stands for no value. */
  readonly blank?: string;
  readonly onChange: (value: unknown) => void;
}

/** A value that is not among the choices is shown all the same. */
export function ChoiceInput({ label, choices, value, blank = '–', onChange }: ChoiceInputProps): JSX.Element {
  const all = choices.includes(value) ? choices : [value, ...choices];
  const options = all.map((each) => ({ value: each, name: each === undefined ? blank : String(each) }));
  return <Select label={label} options={options} value={value} onChange={onChange} />;
}

export function ColorInput({ slot }: SlotProps): JSX.Element {
  return (
    <div class="choices">
      {SWATCHES.map((color) => (
        <button
          key={color}
          type="button"
          class="dab"
          style={{ background: color }}
          aria-label={`${labelOf(slot)} ${color}`}
          aria-pressed={slot.value === color}
          onClick={() => slot.set(color)}
        />
      ))}
      <input
        type="color"
        aria-label={labelOf(slot)}
        value={hexOf(String(slot.value)) ?? '#888888'}
        onChange={({ currentTarget }) => slot.set(currentTarget.value)}
      />
    </div>
  );
}

export function IconInput({ slot }: SlotProps): JSX.Element {
  return (
    <div class="choices">
      {Array.from(iconsAt(slot.path), ([name, picture]) => (
        <button key={name} type="button" title={name} aria-pressed={slot.value === name} onClick={() => slot.set(name)}>
          <img src={imageOf(picture)} alt={name} />
        </button>
      ))}
    </div>
  );
}

export function CellInput({ slot }: SlotProps): JSX.Element {
  const cell = Array.isArray(slot.value) ? slot.value : undefined;
  return (
    <>
      {['x', 'y'].map((axis, i) => (
        <NumberField
          key={axis}
          label={`${labelOf(slot)} ${axis}`}
          value={cell?.[i]}
          onCommit={(number) => slot.set((cell ?? [0, 0]).with(i, number))}
        />
      ))}
      <IconButton
        icon="pin"
        label={`Pick ${labelOf(slot)} on the map`}
        onClick={() => takeTool({ kind: 'place', name: labelOf(slot), place: (at) => slot.set(at) })}
      />
    </>
  );
}
