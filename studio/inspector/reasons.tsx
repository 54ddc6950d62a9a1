// A Why: the branch as a trail, and each option's terms as bars.
import type { Why, WhyOption, WhyTerm } from 'denizen';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatNumber } from './format-number.js';

/** In letters: what fits beside an option's name. */
const SHORT_REASON = 18;
const OPTIONS_SHOWN = 6;
const OPTIONS_UNFOLDED = 1;
/** Below a choice. More would push the mind out of sight. */
const REASONS_SHOWN = 2;

/** The range that bars are drawn in. It always includes 0, and is shared so that bars can be compared. */
type Scale = readonly [least: number, most: number];

function scaleOf(values: readonly number[]): Scale {
  const finite = values.filter(Number.isFinite);
  return [finite.reduce((a, b) => Math.min(a, b), 0), finite.reduce((a, b) => Math.max(a, b), Number.MIN_VALUE)];
}

function Bar({ value, scale: [least, most] }: { value: number; scale: Scale }): VNode {
  const share = (at: number): number => (100 * (Math.min(most, Math.max(least, at)) - least)) / (most - least);
  const [left, right] = [share(Math.min(0, value)), share(Math.max(0, value))];
  return (
    <span class="bar" aria-hidden="true">
      <span class={value < 0 ? 'fill minus' : 'fill'} style={{ left: `${left}%`, width: `${right - left}%` }} />
    </span>
  );
}

function Term({ term, scale, times }: { term: WhyTerm; scale: Scale; times: boolean }): VNode {
  const { name, value, factors = [] } = term;
  const product = factors.map((factor) => `${factor.name} ${formatNumber(factor.value)}`).join(' × ');
  const isWeighted = factors.length === 2 && factors[0].name === name && factors[1].name === 'weight';
  const sign = times ? '×' : value > 0 ? '+' : '';
  return (
    <li class="term scored">
      <span class="name" title={product}>
        {name}{' '}
        {isWeighted && <small>{factors.map((factor) => formatNumber(factor.value)).join('\u00a0×\u00a0')}</small>}
      </span>
      <Bar value={value} scale={scale} />
      <span class="figure">{sign + formatNumber(value)}</span>
      {factors.length > 1 && !isWeighted && <span class="note">= {product}</span>}
    </li>
  );
}

function Option(props: { option: WhyOption; scores: Scale; terms: Scale; open: boolean }): VNode {
  const { name, chosen, score, combine, ruledOut } = props.option;
  const times = combine === 'product';
  const terms = props.option.terms.filter(({ value }) => times || value !== 0);
  const look = `option${chosen ? ' chosen' : ''}${ruledOut ? ' out' : ''}`;
  const line = (
    <>
      <span class="name">
        {name}
        {chosen && <span class="unseen"> (chosen)</span>}
      </span>
      {score !== null && <Bar value={score} scale={props.scores} />}
      {score !== null && <span class="figure">{formatNumber(score)}</span>}
      {ruledOut && (
        <span class={score === null && ruledOut.length <= SHORT_REASON ? 'note beside' : 'note'}>
          ruled out: {ruledOut}
        </span>
      )}
    </>
  );
  if (terms.length === 0 || (times && terms.length === 1 && terms[0].name === 'priority')) {
    return (
      <li class={look}>
        <div class="scored">{line}</div>
      </li>
    );
  }
  return (
    <li class={look}>
      <details open={props.open}>
        <summary class="scored">{line}</summary>
        <ul>
          {terms.map((term) => (
            <Term key={term.name} term={term} scale={props.terms} times={times} />
          ))}
        </ul>
      </details>
    </li>
  );
}

export function Options({
  options,
  unfolded = OPTIONS_UNFOLDED,
}: {
  options: readonly WhyOption[];
  unfolded?: number;
}): VNode {
  const [all, setAll] = useState(false);
  const shown = all ? options : options.filter(({ chosen }, rank) => chosen || rank < OPTIONS_SHOWN);
  const scores = scaleOf(shown.map(({ score }) => score ?? 0));
  const terms = scaleOf(shown.flatMap((option) => option.terms.map(({ value }) => value)));
  return (
    <>
      <ul class="options">
        {shown.map((option, rank) => (
          <Option key={rank} option={option} scores={scores} terms={terms} open={rank < unfolded} />
        ))}
      </ul>
      {(all || shown.length < options.length) && (
        <button type="button" class="link" onClick={() => setAll(!all)}>
          {all ? 'Show fewer' : `Show all ${options.length}`}
        </button>
      )}
    </>
  );
}

function Grounds({ why: { branch, options, because } }: { why: Why }): VNode {
  const [all, setAll] = useState(false);
  const shown =
    all || options.length === 0 || because.length === REASONS_SHOWN + 1 ? because : because.slice(0, REASONS_SHOWN);
  // With no options to weigh, the reasons are the whole answer, so the first chain of them is laid open.
  const chain = options.length === 0 && shown.find((why) => why.options.length === 0 && why.because.length > 0);
  return (
    <>
      {branch.length > 0 && (
        <ol class="trail" aria-label="Branch taken">
          {branch.map(({ node, label, answer }, index) => (
            <li key={node + index}>
              {label}
              {answer !== undefined && (
                <>
                  {label.endsWith('?') ? ' ' : ': '}
                  <b>{answer}</b>
                </>
              )}
            </li>
          ))}
        </ol>
      )}
      {options.length > 0 && <Options options={options} />}
      {shown.map((why, index) =>
        why.branch.length + why.options.length + why.because.length === 0 ? (
          <p key={index} class="because">
            {why.headline}
          </p>
        ) : (
          <details key={index} class="because" open={why === chain}>
            <summary>{why.headline}</summary>
            <Grounds why={why} />
          </details>
        ),
      )}
      {shown.length < because.length && (
        <button type="button" class="link" onClick={() => setAll(true)}>
          Show {because.length - shown.length} more reasons
        </button>
      )}
    </>
  );
}

export function Reasons({ why }: { why: Why }): VNode {
  return (
    <>
      {why.headline && <p class="headline">{why.headline}</p>}
      <Grounds why={why} />
    </>
  );
}
