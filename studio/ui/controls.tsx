// The controls that every view shares. Their looks are in controls.css.
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Icon, type IconName } from './icons.js';

interface ButtonProps {
  readonly onClick: () => void;
  readonly icon?: IconName;
  /** Makes it a toggle. */
  readonly pressed?: boolean;
  readonly primary?: boolean;
  readonly disabled?: boolean;
  readonly title?: string;
  /** A key that does the same, shown on the button. Bind it with `useShortcuts`. */
  readonly hint?: string;
  readonly children: ComponentChildren;
}

export function Button({ icon, pressed, primary, hint, children, ...rest }: ButtonProps): JSX.Element {
  return (
    <button type="button" class={primary ? 'button primary' : 'button'} aria-pressed={pressed} {...rest}>
      {icon && <Icon name={icon} />}
      {hint && <kbd>{hint}</kbd>}
      {children}
    </button>
  );
}

interface IconButtonProps extends Pick<ButtonProps, 'onClick' | 'primary' | 'disabled' | 'hint'> {
  readonly icon: IconName;
  readonly label: string;
}

export function IconButton({ icon, label, primary, hint, ...rest }: IconButtonProps): JSX.Element {
  const title = hint ? `${label} (${hint})` : label;
  return (
    <button
      type="button"
      class={`button square${primary ? ' primary' : ''}`}
      aria-label={label}
      title={title}
      {...rest}
    >
      <Icon name={icon} />
    </button>
  );
}

interface ChoiceProps<Value> {
  readonly label: string;
  readonly options: readonly { readonly value: Value; readonly name: string }[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** One choice among a few, all in view. */
export function Segmented<Value>({ label, options, value, onChange }: ChoiceProps<Value>): JSX.Element {
  const group = useId();
  return (
    <div class="segmented" role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option.name}>
          <input type="radio" name={group} checked={option.value === value} onChange={() => onChange(option.value)} />
          <span>{option.name}</span>
        </label>
      ))}
    </div>
  );
}

/** One choice among many. */
export function Select<Value>({ label, options, value, onChange }: ChoiceProps<Value>): JSX.Element {
  return (
    <select aria-label={label} onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex].value)}>
      {options.map((option, i) => (
        <option key={i} selected={option.value === value}>
          {option.name}
        </option>
      ))}
    </select>
  );
}

interface NumberFieldProps {
  readonly label: string;
  readonly value: number | undefined;
  /** How many decimals to show, as for money. */
  readonly digits?: number;
  readonly onCommit: (value: number) => void;
}

/** Shows a number that may be changing, but leaves it alone while the user types. */
export function NumberField({ label, value, digits, onCommit }: NumberFieldProps): JSX.Element {
  const [draft, setDraft] = useState<string | undefined>(undefined);
  const commit = ({ valueAsNumber }: HTMLInputElement): void => {
    if (Number.isFinite(valueAsNumber)) onCommit(valueAsNumber);
    setDraft(undefined);
  };
  return (
    <input
      type="number"
      step="any"
      aria-label={label}
      value={draft ?? (digits === undefined ? value : value?.toFixed(digits)) ?? ''}
      onInput={({ currentTarget }) => setDraft(currentTarget.value)}
      onChange={({ currentTarget }) => commit(currentTarget)}
    />
  );
}

/** A dot of color before a name. */
export function Swatch({ color }: { readonly color: string }): JSX.Element {
  return <span class="swatch" style={{ backgroundColor: color }} />;
}

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** A modal window, open for as long as it is mounted. */
export function Dialog({ title, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.setAttribute('closedby', 'any');
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose}>
      <header>
        <h2>{title}</h2>
        <IconButton icon="close" label="Close" onClick={onClose} />
      </header>
      {children}
    </dialog>
  );
}
