import type { JSX } from 'preact';
import { IconButton } from './controls.js';

export interface DraftRow {
  readonly id: string | undefined;
  readonly name: string;
  /** What was done to it: "edited", "painted". */
  readonly work: string;
  readonly time: number;
  open(): void;
  discard(): void;
}

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** Work that was left unsaved, to take up again or to discard. */
export function DraftList({ rows }: { readonly rows: readonly DraftRow[] }): JSX.Element | null {
  if (rows.length === 0) return null;
  return (
    <section class="stack" aria-label="Drafts">
      <h3>Your drafts</h3>
      <ul class="drafts">
        {rows.map(({ id, name, work, time, open, discard }) => (
          <li key={id} class="row">
            <button type="button" class="pick" onClick={open}>
              <b class="clip">{name}</b>
              <span class="dim clip">
                {work} {WHEN.format(time)}
              </span>
            </button>
            <IconButton
              icon="close"
              label={`Discard ${name}`}
              onClick={() => confirm(`Discard this draft of ${name}?`) && discard()}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
