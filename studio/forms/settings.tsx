import type { JSX } from 'preact';
import { Field } from './form.js';
import type { SlotProps } from './inputs.js';
import { inWords } from './names.js';

/** What describes the file, and what has a tab of its own. */
const ELSEWHERE = ['denizen', 'kind', 'extends', '$schema', 'map', 'brains'];

/** Every section of a world: single settings first, then the sections in use, then those that are off. */
export function Settings({ slot }: SlotProps): JSX.Element {
  const { properties = {}, required = [] } = slot.variant;
  const keys = [...new Set([...Object.keys(properties), ...Object.keys(slot.sheet.settings)])];
  const rankOf = (key: string): number => {
    const { variant, value } = slot.at(key);
    if (variant.type !== 'object' && variant.type !== 'array') return variant.type === 'string' ? 0 : 3;
    return variant.properties ? (value === undefined ? 4 : 2) : 1;
  };
  return (
    <div class="form">
      {keys
        .filter((key) => !ELSEWHERE.includes(key))
        .sort((a, b) => rankOf(a) - rankOf(b))
        .map((key) => (
          <Field key={key} slot={slot.at(key)} name={inWords(key)} isRequired={required.includes(key)} />
        ))}
    </div>
  );
}
