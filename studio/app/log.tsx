import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useChanges } from '../run/signal.js';
import type { AnySession, LogLine } from '../run/stage.js';
import { Swatch } from '../ui/controls.js';
import { Icon } from '../ui/icons.js';

const MOST_LINES = 80;
/** A busy run replaces every line several times a second. While it plays, it gets only a few more than fit. */
const LINES_IN_SIGHT = 14;
const BUSY_EVENTS = 300;

interface Entry extends LogLine {
  readonly event: unknown;
  /** How many events in a row read the same. */
  times: number;
}

/** The latest lines, newest first. */
function latestLines(
  { timeline: { recent }, stage, sim }: AnySession,
  only: string | undefined,
  most: number,
): Entry[] {
  const lines: Entry[] = [];
  for (let i = recent.length - 1; i >= 0 && lines.length < most; i--) {
    const line = stage.describe(recent[i], sim);
    if (!line || (only !== undefined && !line.about.includes(only))) continue;
    const last = lines.at(-1);
    if (last?.text === line.text && last.when === line.when && last.about[0] === line.about[0]) last.times++;
    else lines.push({ ...line, event: recent[i], times: 1 });
  }
  return lines;
}

export function Log({ session }: { readonly session: AnySession }): JSX.Element {
  useChanges(session);
  const [isNarrowed, setNarrowed] = useState(false);
  const [isOpen, setOpen] = useState(true);
  const [isScrolled, setScrolled] = useState(false);
  const { selected, stage, sim, playing, timeline } = session;
  const most = playing && !isScrolled && timeline.recent.length > BUSY_EVENTS ? LINES_IN_SIGHT : MOST_LINES;
  const lines = isOpen ? latestLines(session, isNarrowed ? selected : undefined, most) : [];
  const selectFrom = ({ about }: LogLine): void => session.select(about.find((id) => stage.has(sim, id)) ?? selected);
  return (
    <section class="log" aria-label="Log">
      <header class="row">
        <h3 class="grow">
          <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            <Icon name="down" />
            Log
          </button>
        </h3>
        {isOpen && selected !== undefined && (
          <label class="row dim">
            <input type="checkbox" checked={isNarrowed} onChange={() => setNarrowed(!isNarrowed)} />
            <span class="clip">Only the selected</span>
          </label>
        )}
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <ol tabIndex={0} hidden={!isOpen} onScroll={({ currentTarget }) => setScrolled(currentTarget.scrollTop > 0)}>
        {lines.length === 0 && <li class="dim empty">Nothing has happened yet.</li>}
        {lines.map((line, i) => (
          <li key={line.event}>
            <button type="button" class="pick" tabIndex={-1} onClick={() => selectFrom(line)}>
              <Swatch color={line.color ?? 'var(--line)'} />
              <span class={`grow ${line.tone === 'quiet' ? 'dim' : (line.tone ?? '')}`}>
                {line.text}
                {line.times > 1 && <span class="dim"> ×{line.times}</span>}
              </span>
              {line.when !== lines[i - 1]?.when && <time class="dim">{line.when}</time>}
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
