import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatNumber } from '../../inspector/format-number.js';
import { Select } from '../../ui/controls.js';
import type { MarketProps } from '../lookups.js';
import { Face } from '../pictures.js';

const SPANS = [
  { name: 'The last day', value: 1 },
  { name: 'The last week', value: 7 },
  { name: 'The last month', value: 30 },
  { name: 'Since the start', value: Infinity },
];
const MOST_LISTED = 12;

/** What mattered most, and why: in the whole town, or to the one who is selected. */
export function Chronicle({ session, id }: MarketProps & { readonly id: string | undefined }): JSX.Element {
  const { sim: market } = session;
  const [days, setDays] = useState(Infinity);
  const { day, night } = market.world.calendar;
  const since = Math.max(0, market.time - days * (day + night) * 1000);
  const stories = market.chronicle({ since, about: id, most: MOST_LISTED });
  return (
    <section class="stack">
      <Select label="Span" options={SPANS} value={days} onChange={setDays} />
      {stories.length === 0 && <p class="dim">Nothing worth telling has happened.</p>}
      <ol class="stack" aria-label="Stories">
        {stories.map((story) => (
          <li key={story.id} class="row">
            <span class="grow claim">
              {story.text}
              <small class="dim">
                Day {story.day} · {story.factors.map(({ name, value }) => `${name} ${formatNumber(value)}`).join(' × ')}
              </small>
            </span>
            {story.about.length > 0 && <Face market={market} id={story.about[0]} />}
          </li>
        ))}
      </ol>
    </section>
  );
}
