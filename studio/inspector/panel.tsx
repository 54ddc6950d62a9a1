import type { ComponentChildren, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { Fields } from './fields.js';
import { Outline } from './outline.js';
import { Reasons } from './reasons.js';
import type { Cast, Edit, Portrait } from './subject.js';

/** A longer list would be slow to draw and to scroll, so past this a name is typed. */
const MOST_LISTED = 300;
const MOST_SUGGESTED = 30;

export interface PanelProps {
  readonly cast: Cast;
  readonly id: string | undefined;
  /** Or what to say in its place. */
  readonly portrait: Portrait | string;
  /** Only a floating panel can be folded away. */
  readonly folding: { readonly folded: boolean; readonly toggle: () => void } | undefined;
  readonly pick: (id: string) => void;
  readonly apply: (edit: Edit) => void;
}

function Finder({ cast, id, pick }: PanelProps): VNode {
  const [typed, setTyped] = useState<string>();
  const list = useId();
  const matches = typed ? cast.flatMap(({ ids }) => ids.filter((other) => other.includes(typed))) : [];
  return (
    <>
      <input
        class="who"
        aria-label="Character"
        list={list}
        value={typed ?? id ?? ''}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onChange={({ currentTarget }) => {
          setTyped(undefined);
          pick(currentTarget.value);
        }}
      />
      <datalist id={list}>
        {matches.slice(0, MOST_SUGGESTED).map((match) => (
          <option key={match} value={match} />
        ))}
      </datalist>
    </>
  );
}

function Picker(props: PanelProps): VNode {
  const { cast, id, pick } = props;
  if (cast.reduce((count, { ids }) => count + ids.length, 0) > MOST_LISTED) return <Finder {...props} />;
  const isGone = id !== undefined && !cast.some(({ ids }) => ids.includes(id));
  return (
    <select class="who" aria-label="Character" value={id} onChange={({ currentTarget }) => pick(currentTarget.value)}>
      {isGone && <option value={id}>{id}</option>}
      {cast.map(
        ({ title, ids }) =>
          ids.length > 0 && (
            <optgroup key={title} label={title}>
              {ids.map((other) => (
                <option key={other} value={other}>
                  {other}
                </option>
              ))}
            </optgroup>
          ),
      )}
    </select>
  );
}

function Section({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <details class="section" open>
      <summary>
        <h2>{title}</h2>
      </summary>
      {children}
    </details>
  );
}

function Sections({ id, portrait, apply }: PanelProps & { portrait: Portrait }): VNode {
  const { tags, why, minds, groups } = portrait;
  return (
    <>
      <ul class="tags">
        {tags.map((tag, index) => (
          <li key={index}>{tag}</li>
        ))}
      </ul>
      <Section key="why" title="Why">
        <Reasons why={why} />
      </Section>
      {minds.map(({ title, view }) => (
        <Section key={title} title={title}>
          <Outline node={view.root} live />
        </Section>
      ))}
      {groups.length > 0 && (
        <Section key="change" title="Change">
          <Fields key={id} groups={groups} apply={apply} />
        </Section>
      )}
    </>
  );
}

export function Panel(props: PanelProps): VNode {
  const { portrait, folding } = props;
  const folded = folding?.folded ?? false;
  return (
    <section class={`panel${folding ? ' floating' : ''}${folded ? ' folded' : ''}`} aria-label="Inspector">
      <header>
        {!folded && <Picker {...props} />}
        {folding && (
          <button type="button" aria-expanded={!folded} onClick={folding.toggle}>
            {folded ? 'Inspector' : 'Hide'}
          </button>
        )}
      </header>
      <div class="body" hidden={folded}>
        {typeof portrait === 'string' ? <p class="absent">{portrait}</p> : <Sections {...props} portrait={portrait} />}
      </div>
    </section>
  );
}
