import './editor.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Workspace } from '../app/workspace.js';
import { hintsOf } from '../forms/slot.js';
import { useChanges } from '../run/signal.js';
import { Button } from '../ui/controls.js';
import { Icon } from '../ui/icons.js';
import { sentenceOf, WorldText } from './world-text.js';

let shared: WorldText | undefined;

function statusOf({ problems: { length }, session }: Workspace): string {
  if (length === 0) return 'Edits rerun the same seed. Ctrl+Space suggests.';
  return `${length} problem${length > 1 ? 's' : ''}.${session ? ' The last good run stays on screen.' : ''}`;
}

export function Editor({ workspace }: { readonly workspace: Workspace }): JSX.Element {
  useChanges(workspace);
  const holder = useRef<HTMLDivElement>(null);
  shared ??= new WorldText(workspace);
  const text = shared;
  useLayoutEffect(() => {
    const scroll = text.view.scrollSnapshot();
    holder.current?.append(text.view.dom);
    text.view.dispatch({ effects: scroll });
  }, []);
  const { source, problems } = workspace;
  return (
    <div class="editor">
      <div ref={holder} />
      <footer>
        <div class="row">
          <p class={`row grow ${problems.length > 0 ? 'bad' : 'dim'}`} role="status">
            <Icon name={problems.length > 0 ? 'warning' : 'check'} />
            {statusOf(workspace)}
          </p>
          {source && source.text !== source.original && (
            <Button onClick={() => workspace.revise({ text: source.original }, 'reverting')}>Revert</Button>
          )}
        </div>
        <ul aria-label="Problems">
          {hintsOf(workspace).map((hint, i) => (
            <li key={`hint ${i}`} class="hint">
              {sentenceOf(hint)}
            </li>
          ))}
          {problems.map((problem, i) => {
            const isHere = problem.file === source?.file;
            const where = [isHere ? undefined : problem.file, problem.line && `line ${problem.line}`]
              .filter(Boolean)
              .join(', ');
            return (
              <li key={i}>
                <button type="button" class="pick" disabled={!isHere} onClick={() => text.goTo(problem)}>
                  <span>
                    <span class="dim">{where}</span> {sentenceOf(problem)}
                  </span>
                </button>
              </li>
            );
          })}
        </ul>
      </footer>
    </div>
  );
}
