// Choosing among the known conditions, actions and questions.
import type { NodeView } from 'denizen/mind';
import type { JSX } from 'preact';
import { ChoiceInput, labelOf, type SlotProps, YamlInput } from '../forms/inputs.js';
import { inWords } from '../forms/names.js';
import { entryOf, isGroup, listOr } from '../text/values.js';
import { IconButton } from '../ui/controls.js';
import { breakpoints, setBreakpoints } from './breakpoints.js';
import { calleeOf, firstOf, type Sort, type Vocabulary } from './nodes.js';

export interface CallProps extends SlotProps {
  readonly vocabulary: Vocabulary;
}

interface MenuProps {
  readonly label: string;
  readonly value: string;
  /** Each has a heading, and the name to show for each value. */
  readonly groups: readonly (readonly [heading: string, options: readonly (readonly [string, string])[]])[];
  readonly onChange: (value: string) => void;
}

export function Menu({ label, value, groups, onChange }: MenuProps): JSX.Element {
  const isKnown = groups.some(([, options]) => options.some(([option]) => option === value));
  return (
    <select aria-label={label} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
      {!isKnown && <option value={value}>{value || '–'}</option>}
      {groups.map(([heading, options]) => (
        <optgroup key={heading} label={heading}>
          {options.map(([option, name]) => (
            <option key={option} value={option}>
              {name}
            </option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}

export const optionsOf = (vocabulary: Vocabulary, sort: Sort): [string, string][] =>
  vocabulary.names(sort).map((name) => [name, inWords(name)]);

export function Argument({ slot, vocabulary, sort }: CallProps & { readonly sort: Sort }): JSX.Element | null {
  if (!isGroup(slot.value)) return null;
  const name = calleeOf(slot.value);
  const own = slot.at(name);
  const choices = typeof own.value === 'string' ? vocabulary.choices(sort, name) : [];
  if (choices.length === 0) return <YamlInput slot={own} />;
  return <ChoiceInput label={labelOf(own)} choices={choices} value={own.value} onChange={(value) => own.set(value)} />;
}

const JOINTS = { not: 'not', all: 'all of', any: 'any of' };

/** With `blank`, there may be no condition at all. */
export function Condition({ slot, vocabulary, blank }: CallProps & { readonly blank?: string }): JSX.Element {
  const name = calleeOf(slot.value);
  const parts = name === 'all' || name === 'any' ? listOr(entryOf(slot.value, name)) : undefined;
  const fresh = firstOf(vocabulary, 'conditions');
  const choose = (next: string): void => {
    if (!Object.hasOwn(JOINTS, next)) slot.set(next ? vocabulary.call('conditions', next) : undefined);
    else slot.set({ [next]: next === 'not' ? (slot.value ?? fresh) : (parts ?? [slot.value ?? fresh, fresh]) });
  };
  const options = [...(blank ? [['', blank] as const] : []), ...optionsOf(vocabulary, 'conditions')];
  return (
    <span class={parts ? 'condition joined' : 'condition'}>
      <Menu
        label={labelOf(slot)}
        value={name}
        groups={[
          ['Conditions', options],
          ['Combined', Object.entries(JOINTS)],
        ]}
        onChange={choose}
      />
      {name === 'not' && <Condition slot={slot.at(name)} vocabulary={vocabulary} />}
      {parts?.map((_, i) => (
        <Condition
          key={i}
          slot={slot.at(name, i)}
          vocabulary={vocabulary}
          blank={parts.length > 1 ? '(remove)' : undefined}
        />
      ))}
      {parts && (
        <IconButton
          icon="plus"
          label={`Add to ${labelOf(slot)}`}
          onClick={() => slot.at(name, parts.length).set(fresh)}
        />
      )}
      {!Object.hasOwn(JOINTS, name) && <Argument slot={slot} vocabulary={vocabulary} sort="conditions" />}
    </span>
  );
}

/** A node that nobody is running has no place to pause at. */
export function Breakpoint({ view }: { readonly view: NodeView | undefined }): JSX.Element {
  const { id, paths } = breakpoints;
  if (!view) return <span class="breakpoint" />;
  const isSet = paths.has(view.path);
  const toggle = (): void =>
    setBreakpoints(id, isSet ? [...paths].filter((path) => path !== view.path) : [...paths, view.path]);
  const label = `Pause on entering ${view.label}`;
  return (
    <button type="button" class="breakpoint" aria-label={label} title={label} aria-pressed={isSet} onClick={toggle} />
  );
}
