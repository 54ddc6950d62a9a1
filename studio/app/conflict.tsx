import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useChanges } from '../run/signal.js';
import { Button, Dialog } from '../ui/controls.js';
import { disk, saveWorld, setDisk } from './disk.js';
import type { Workspace } from './workspace.js';

/** One version, with the lines that the other lacks marked. */
function Version({ title, text, other }: Readonly<Record<'title' | 'text' | 'other', string>>): JSX.Element {
  const holder = useRef<HTMLPreElement>(null);
  const shared = new Set(other.split('\n'));
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(() =>
      holder.current?.querySelector('mark')?.scrollIntoView({ block: 'center' }),
    );
    return () => cancelAnimationFrame(frame);
  }, [text]);
  return (
    <section class="stack" aria-label={title}>
      <h3>{title}</h3>
      <pre ref={holder}>
        {text.split('\n').map((line, i) => (shared.has(line) ? `${line}\n` : <mark key={i}>{`${line}\n`}</mark>))}
      </pre>
    </section>
  );
}

/** The question when a file has changed both on disk and here. Closing it changes neither. */
export function Conflict({ workspace }: { readonly workspace: Workspace }): JSX.Element | null {
  useChanges(disk);
  const [{ rival }, { source }] = [disk, workspace];
  if (rival === undefined || source?.origin !== 'disk') return null;
  const close = (): void => setDisk({ rival: undefined });
  const choose = async (text: string): Promise<void> => {
    close();
    await workspace.revise({ text, original: rival }, 'taking the file on disk');
    if (text !== rival) await saveWorld(workspace);
  };
  return (
    <Dialog title={`${source.file} has changed on disk`} onClose={close}>
      <div class="versions">
        <Version title="Here" text={source.text} other={rival} />
        <Version title="On disk" text={rival} other={source.text} />
        <Button onClick={() => choose(source.text)}>Save mine over it</Button>
        <Button onClick={() => choose(rival)}>Take the file on disk</Button>
      </div>
    </Dialog>
  );
}
