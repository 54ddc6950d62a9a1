import type { JSX } from 'preact';
import { Problems } from '../forms/form.js';
import { ChoiceInput, labelOf, YamlInput } from '../forms/inputs.js';
import { entryOf, listOr, withSwap } from '../text/values.js';
import { IconButton } from '../ui/controls.js';
import { type CallProps, Condition } from './calls.js';

const ENDINGS = [undefined, 'done', 'success', 'failure'];

/** A list of transitions, in the order in which they are tried. */
export function Transitions({
  slot,
  vocabulary,
  states,
}: CallProps & { readonly states: readonly string[] }): JSX.Element {
  const ways = listOr(slot.value);
  return (
    <>
      {ways.map((way, i) => {
        const own = slot.at(i);
        const choice = (key: string, choices: readonly unknown[], blank?: string): JSX.Element => (
          <ChoiceInput
            label={labelOf(own.at(key))}
            choices={choices}
            blank={blank}
            value={entryOf(way, key)}
            onChange={(value) => own.at(key).set(value)}
          />
        );
        return (
          <div key={i} class="transition">
            <div class="node">
              <span class="parts">
                <span class="dim">→</span>
                {choice('to', states)}
                <span class="dim">on</span>
                {choice('on', ENDINGS, 'any tick')}
                <span class="dim">after</span>
                <YamlInput slot={own.at('after')} />
              </span>
              <span class="buttons">
                {i > 0 && (
                  <IconButton
                    icon="up"
                    label={`Move ${labelOf(own)} up`}
                    onClick={() => slot.update((list) => withSwap(listOr(list), i - 1))}
                  />
                )}
                <IconButton
                  icon="close"
                  label={`Remove ${labelOf(own)}`}
                  onClick={() => (ways.length > 1 ? own : slot).set(undefined)}
                />
              </span>
            </div>
            <span class="parts">
              <span class="dim">when</span>
              <Condition slot={own.at('when')} vocabulary={vocabulary} blank="always" />
            </span>
            <Problems problems={own.problems} below={own.path.length + 1} />
          </div>
        );
      })}
    </>
  );
}
