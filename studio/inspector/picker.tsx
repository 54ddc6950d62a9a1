// Choosing whom to look at.
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Subject } from './subjects/subject.js';

/** A longer list would be slow to draw and to scroll, so past this a name is typed. */
const MOST_LISTED = 300;
const MOST_SUGGESTED = 30;

interface Props {
  readonly subject: Subject;
  readonly id: string | undefined;
  readonly pick: (id: string) => void;
}

/** A name, with the id that code and world files know it by. */
function titleOf(subject: Subject, id: string): string {
  const name = subject.nameOf(id);
  return name.toLowerCase() === id.toLowerCase() ? name : `${name} (${id})`;
}

function matching(subject: Subject, typed: string): string[] {
  const sought = typed.toLowerCase();
  return subject.cast().flatMap(({ ids }) => ids.filter((id) => titleOf(subject, id).toLowerCase().includes(sought)));
}

function Finder({ subject, id, pick }: Props): VNode {
  const [typed, setTyped] = useState<string>();
  const list = useId();
  const find = (text: string): void => {
    const matches = matching(subject, text);
    setTyped(undefined);
    if (text) pick(matches.find((match) => [match, titleOf(subject, match)].includes(text)) ?? matches[0] ?? text);
  };
  return (
    <>
      <input
        class="who"
        aria-label="Character"
        list={list}
        value={typed ?? (id === undefined ? '' : titleOf(subject, id))}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onChange={({ currentTarget }) => find(currentTarget.value)}
      />
      <datalist id={list}>
        {(typed ? matching(subject, typed) : []).slice(0, MOST_SUGGESTED).map((match) => (
          <option key={match} value={titleOf(subject, match)} />
        ))}
      </datalist>
    </>
  );
}

export function Picker(props: Props): VNode {
  const { subject, id, pick } = props;
  const cast = subject.cast().filter(({ ids }) => ids.length > 0);
  if (cast.reduce((count, { ids }) => count + ids.length, 0) > MOST_LISTED) return <Finder {...props} />;
  const isGone = id !== undefined && !cast.some(({ ids }) => ids.includes(id));
  return (
    <select class="who" aria-label="Character" value={id} onChange={({ currentTarget }) => pick(currentTarget.value)}>
      {isGone && <option value={id}>{id}</option>}
      {cast.map(({ title, ids }) => (
        <optgroup key={title} label={title}>
          {ids.map((other) => (
            <option key={other} value={other}>
              {titleOf(subject, other)}
            </option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}
