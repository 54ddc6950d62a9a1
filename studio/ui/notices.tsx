// Short messages at the foot of the window.
import { DenizenError } from 'denizen';
import type { JSX } from 'preact';
import { Signal, useChanges } from '../run/signal.js';
import { undoHistory } from '../run/undo.js';
import { Button, IconButton } from './controls.js';

interface Notice {
  readonly text: string;
  readonly tone: 'info' | 'bad';
  /** A button, such as Undo. */
  readonly action?: { readonly name: string; run(): void };
}

const SHOWN_FOR = { info: 4000, bad: 12_000 };
const board = { changed: new Signal(), notice: undefined as Notice | undefined, timer: 0 };

function post(notice: Notice | undefined): void {
  window.clearTimeout(board.timer);
  board.notice = notice;
  if (notice) board.timer = window.setTimeout(() => post(undefined), SHOWN_FOR[notice.action ? 'bad' : notice.tone]);
  board.changed.emit();
}

export function notify(text: string, tone: Notice['tone'] = 'info', action?: Notice['action']): void {
  post({ text, tone, action });
}

/** Tells the user what went wrong. Anything but refused input is a fault of ours, and goes to the console too. */
export function report(error: unknown): void {
  if (!(error instanceof DenizenError)) console.error(error);
  notify(error instanceof Error ? error.message : String(error), 'bad');
}

// An offer to undo would be of something else by now.
undoHistory.changed.on(() => board.notice?.action && post(undefined));

export function Notices(): JSX.Element {
  useChanges(board);
  const { notice } = board;
  const act = ({ action }: Notice): void => {
    post(undefined);
    action?.run();
  };
  return (
    <div class="notices" role="status">
      {notice && (
        <div class={`notice ${notice.tone}`}>
          <p class="grow">{notice.text}</p>
          {notice.action && <Button onClick={() => act(notice)}>{notice.action.name}</Button>}
          <IconButton icon="close" label="Dismiss" onClick={() => post(undefined)} />
        </div>
      )}
    </div>
  );
}
