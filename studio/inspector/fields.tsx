// The inputs that change a character in mid-run.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Edit, InputField, InputGroup } from './subjects/subject.js';

/** In letters: what fits beside an input in half a row. */
const [LONGEST_LABEL, LONGEST_WORD] = [16, 9];

type Apply = (edit: Edit) => void;

/** What is being typed is held apart, so that the running game does not overwrite it. */
function NumberInput({ field, apply }: { field: Extract<InputField, { kind: 'number' }>; apply: Apply }): VNode {
  const [draft, setDraft] = useState<string>();
  return (
    <input
      type="number"
      step={field.step}
      value={draft ?? String(Number(field.value.toFixed(2)))}
      onFocus={({ currentTarget }) => setDraft(currentTarget.value)}
      onInput={({ currentTarget }) => setDraft(currentTarget.value)}
      onBlur={() => setDraft(undefined)}
      onKeyDown={({ key }) => key === 'Escape' && setDraft(undefined)}
      onChange={({ currentTarget: { valueAsNumber } }) => {
        setDraft(undefined);
        if (!Number.isNaN(valueAsNumber)) apply(field.edit(valueAsNumber));
      }}
    />
  );
}

function Input({ field, apply }: { field: InputField; apply: Apply }): VNode {
  if (field.kind === 'number') return <NumberInput field={field} apply={apply} />;
  if (field.kind === 'switch') {
    return (
      <input
        type="checkbox"
        checked={field.value}
        onChange={({ currentTarget }) => apply(field.edit(currentTarget.checked))}
      />
    );
  }
  return (
    <select value={field.value} onChange={({ currentTarget }) => apply(field.edit(currentTarget.value))}>
      {field.choices.map((choice) => (
        <option key={choice} value={choice}>
          {choice}
        </option>
      ))}
    </select>
  );
}

function needsWholeRow({ kind, label }: InputField): boolean {
  return (
    kind === 'choice' || label.length > LONGEST_LABEL || label.split(' ').some((word) => word.length > LONGEST_WORD)
  );
}

export function Fields({ groups, apply }: { groups: readonly InputGroup[]; apply: Apply }): VNode {
  const [refusal, setRefusal] = useState<{ title: string; message: string }>();
  const applyIn =
    (title: string): Apply =>
    (edit) => {
      try {
        apply(edit);
        setRefusal(undefined);
      } catch (error) {
        setRefusal({ title, message: error instanceof Error ? error.message : String(error) });
      }
    };
  return (
    <>
      {groups.map(
        ({ title, fields }) =>
          fields.length > 0 && (
            <fieldset key={title} class={fields.some(needsWholeRow) ? 'wide' : ''}>
              <legend>{title}</legend>
              {fields.map((field, index) => (
                // biome-ignore lint/a11y/noLabelWithoutControl: the control is inside Input.
                <label key={index} class={`field ${field.kind}`}>
                  <span>{field.label}</span>
                  <Input field={field} apply={applyIn(title)} />
                </label>
              ))}
              {refusal?.title === title && <p role="alert">{refusal.message}</p>}
            </fieldset>
          ),
      )}
    </>
  );
}
