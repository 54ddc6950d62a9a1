// With scores shown: the terms of the cell under the cursor, or else the options that the unit turns down.

import type { WhyOption, WhyTerm } from 'denizen';
import type { JSX } from 'preact';
import { sameCell } from '../board/layout.js';
import type { BattleController } from '../controller.js';
import { unitIn } from '../moment.js';
import { brief, exact } from '../numbers.js';
import { actionName } from '../text.js';

const MOST_OPTIONS = 5;

function Terms({ terms }: { readonly terms: readonly WhyTerm[] }): JSX.Element {
  return (
    <>
      {terms
        .filter(({ value }) => Math.abs(value) >= 0.005)
        .map(({ name, value }) => (
          <p key={name} class="row">
            <span class="grow dim">{name}</span>
            <span class={value < 0 ? 'bad' : 'good'}>{exact(value)}</span>
          </p>
        ))}
    </>
  );
}

/** The term in which an option most falls behind the chosen one. */
function shortfall(option: WhyOption, chosen: WhyOption | undefined): string | undefined {
  const value = (of: WhyOption | undefined, name: string): number =>
    of?.terms.find((term) => term.name === name)?.value ?? 0;
  const names = [...option.terms, ...(chosen?.terms ?? [])].map(({ name }) => name);
  const behind = (name: string): number => value(chosen, name) - value(option, name);
  const worst = names.toSorted((a, b) => behind(b) - behind(a)).at(0);
  return option.ruledOut ?? (worst && behind(worst) > 0 ? `worse on ${worst}` : undefined);
}

function Option({ option, note }: { readonly option: WhyOption; readonly note?: string | undefined }): JSX.Element {
  return (
    <div class="battle-option">
      <span>{option.name}</span>
      <b>{option.score !== null && brief(option.score)}</b>
      {note && <span class="dim">{note}</span>}
    </div>
  );
}

export function Options({ play }: { readonly play: BattleController }): JSX.Element | null {
  const { insight, cursor, view, selected, preview, draft } = play;
  if (!insight.why || preview || draft?.stop) return null;
  const pointed = sameCell(cursor, selected?.at) ? undefined : insight.scores?.find(({ at }) => sameCell(at, cursor));
  if (pointed) {
    const { at, step, score, terms } = pointed;
    return (
      <section class="card battle-card" aria-label="Score">
        <h3>
          Cell {at.x}, {at.y}
        </h3>
        <p class="row">
          <b class="grow">{step ? `${actionName(step)} ${unitIn(view, step.target)?.name ?? ''}` : 'Wait'}</b>
          <b>{exact(score)}</b>
        </p>
        <Terms terms={terms} />
      </section>
    );
  }
  const { options, headline } = insight.why;
  const chosen = options.find((option) => option.chosen);
  const others = options.filter((option) => !option.chosen).slice(0, MOST_OPTIONS);
  return (
    <section class="card battle-card" aria-label="Options">
      <h3>Would choose</h3>
      {chosen ? <Option option={chosen} /> : <p>{headline}</p>}
      {others.length > 0 && <h3>Turned down</h3>}
      {others.map((option, i) => (
        <Option key={i} option={option} note={shortfall(option, chosen)} />
      ))}
    </section>
  );
}
