import { type MindView, toMermaid } from 'denizen/mind';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Fields } from './fields.js';
import { formatNumber } from './format-number.js';
import { Outline, TimeName } from './mind/outline.js';
import { Picker } from './picker.js';
import { Reasons } from './reasons.js';
import type { CharacterSnapshot, Edit, InputGroup, Subject } from './subjects/subject.js';

export interface PanelProps {
  readonly subject: Subject;
  readonly id: string | undefined;
  /** Only a floating panel can be folded away. */
  readonly folding?: { readonly folded: boolean; readonly toggle: () => void } | undefined;
  /** Leads to the studio's list of everyone. */
  readonly back?: () => void;
  readonly pick: (id: string) => void;
  readonly apply: (edit: Edit) => void;
}

/** A fault is shown in the panel, since a debugging aid must not stop the game that it looks at. */
function portraitOf(subject: Subject, id: string | undefined): CharacterSnapshot | string {
  try {
    return id === undefined ? 'Nobody is here.' : (subject.portray(id) ?? `"${id}" is not here.`);
  } catch (error) {
    return error instanceof Error ? error.message : String(error);
  }
}

interface SectionProps {
  readonly title: string;
  /** Shown beside the title while the section is folded, as it then is at first. */
  readonly gist?: string;
  readonly children: ComponentChildren;
}

function Section({ title, gist, children }: SectionProps): VNode {
  return (
    <details class="section" open={gist === undefined}>
      <summary>
        <h2>{title}</h2>
        {gist && <span class="note gist">{gist}</span>}
      </summary>
      {children}
    </details>
  );
}

/** A page that is not served securely has no clipboard. */
function CopyMermaid({ view }: { view: MindView }): VNode | null {
  const [outcome, setOutcome] = useState<string>();
  if (!navigator.clipboard) return null;
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(toMermaid(view)).then(
      () => setOutcome('Copied'),
      () => setOutcome('The browser refused'),
    );
  return (
    <button type="button" class="link corner" onClick={copy} onBlur={() => setOutcome(undefined)}>
      {outcome ?? 'Copy as Mermaid'}
    </button>
  );
}

function gistOf([{ fields }]: readonly InputGroup[]): string {
  return fields
    .map(({ label, value }) => `${label} ${typeof value === 'number' ? formatNumber(value) : value}`)
    .join(' · ');
}

/** The inputs come first, where they hold still while the reasons below them come and go. */
function Sections({ id, portrait, apply }: PanelProps & { portrait: CharacterSnapshot }): VNode {
  const { tags, why, whyTitle = 'Why', minds, groups, timeName = formatNumber } = portrait;
  return (
    <>
      <ul class="tags">
        {tags.map((tag, index) => (
          <li key={index}>{tag}</li>
        ))}
      </ul>
      {groups.length > 0 && (
        <Section key="change" title="Change" gist={gistOf(groups)}>
          <Fields key={id} groups={groups} apply={apply} />
        </Section>
      )}
      {why && (
        <Section key="why" title={whyTitle}>
          <Reasons why={why} />
        </Section>
      )}
      {minds.map(({ title, view }) => (
        <Section key={title} title={title}>
          <CopyMermaid view={view} />
          <TimeName.Provider value={timeName}>
            <Outline node={view.root} live />
          </TimeName.Provider>
        </Section>
      ))}
    </>
  );
}

export function Panel(props: PanelProps): VNode {
  const { subject, id, folding, back, pick } = props;
  const folded = folding?.folded ?? false;
  const portrait = portraitOf(subject, id);
  return (
    <section class={`panel${folding ? ' floating' : ''}${folded ? ' folded' : ''}`} aria-label="Inspector">
      <header>
        {back && (
          <button type="button" title="Back to everyone (Esc)" onClick={back}>
            ‹ Everyone
          </button>
        )}
        {!folded && <Picker subject={subject} id={id} pick={pick} />}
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
