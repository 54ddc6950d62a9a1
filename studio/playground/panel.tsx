import type { Corners, Moves } from 'denizen/nav';
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { worldOfPainting } from '../map-editor/from-playground.js';
import { LONGEST_SIDE } from '../map-editor/terrain.js';
import { undoHistory } from '../run/undo.js';
import { Button, Segmented, Select } from '../ui/controls.js';
import { DraftList } from '../ui/draft-list.js';
import { report } from '../ui/notices.js';
import type { PaintingDrafts } from './drafts.js';
import type { NavQuery } from './query.js';
import type { Sandbox } from './sandbox.js';
import { BRUSHES, describeCost } from './terrain.js';

interface Props {
  readonly sandbox: Sandbox;
}

function optionsOf<Value extends string>(names: Record<Value, string>): { value: Value; name: string }[] {
  return Object.entries<string>(names).map(([value, name]) => ({ value: value as Value, name }));
}

export const VIEWS = optionsOf<NavQuery['view']>({
  path: 'Path',
  reach: 'Reach',
  field: 'Field',
  sight: 'Sight',
  crowd: 'Crowd',
});
const MOVES = optionsOf<Moves>({
  four: 'Squares, four moves',
  eight: 'Squares, eight moves',
  'hex-odd-rows': 'Hexes, odd rows shifted',
  'hex-even-rows': 'Hexes, even rows shifted',
  'hex-odd-columns': 'Hexes, odd columns shifted',
  'hex-even-columns': 'Hexes, even columns shifted',
});
const CORNERS = optionsOf<Corners>({ avoid: 'Avoid', cut: 'Cut', squeeze: 'Squeeze' });
const MOST_WALKERS = 500;
const LINES = [
  { value: false, name: 'Cell by cell' },
  { value: true, name: 'Smoothed' },
];
const FLOWS = [
  { value: false, name: 'Toward B' },
  { value: true, name: 'Away from B' },
];

function Section({ title, children }: { readonly title: string; readonly children: ComponentChildren }): JSX.Element {
  return (
    <section class="stack">
      <h3>{title}</h3>
      {children}
    </section>
  );
}

function Amount({
  sandbox,
  label,
  setting,
}: Props & { label: string; setting: 'budget' | 'radius' | 'bodies' }): JSX.Element {
  const { width, height } = sandbox.board.grid;
  const value = sandbox.question[setting];
  const onInput = (event: Event): void => sandbox.ask({ [setting]: (event.target as HTMLInputElement).valueAsNumber });
  return (
    <label class="row">
      {label}
      <input
        class="grow"
        type="range"
        min={1}
        max={setting === 'bodies' ? MOST_WALKERS : Math.max(30, width, height, value)}
        value={value}
        onInput={onInput}
      />
      <span class="playground-amount" aria-hidden="true">
        {value}
      </span>
    </label>
  );
}

function Show({ sandbox }: Props): JSX.Element {
  const { view, flee, smooth } = sandbox.question;
  return (
    <Section title="Show">
      <Segmented label="Show" options={VIEWS} value={view} onChange={(next) => sandbox.ask({ view: next })} />
      <div class="playground-setting">
        {view === 'path' && (
          <Segmented label="Line" options={LINES} value={smooth} onChange={(next) => sandbox.ask({ smooth: next })} />
        )}
        {view === 'reach' && <Amount sandbox={sandbox} label="Budget" setting="budget" />}
        {view === 'sight' && <Amount sandbox={sandbox} label="Radius" setting="radius" />}
        {view === 'crowd' && <Amount sandbox={sandbox} label="Walkers" setting="bodies" />}
        {view === 'field' && (
          <Segmented label="Flow" options={FLOWS} value={flee} onChange={(next) => sandbox.ask({ flee: next })} />
        )}
      </div>
      {view === 'crowd' && (
        <>
          <div class="row">
            <Button hint="N" onClick={() => sandbox.makeNoise()}>
              Make a noise
            </Button>
          </div>
          <p class="dim">
            N makes one at the cursor. Guards go to it, and walkers run. Point at a body to see what it is doing.
          </p>
        </>
      )}
    </Section>
  );
}

function Paint({ sandbox }: Props): JSX.Element {
  return (
    <Section title="Paint">
      <div class="playground-brushes">
        {BRUSHES.map((brush, i) => (
          <button
            key={brush.name}
            type="button"
            class="pick"
            aria-pressed={sandbox.brush === brush}
            onClick={() => sandbox.set({ brush })}
          >
            <kbd style={{ backgroundColor: brush.color }}>{i + 1}</kbd>
            <span class="grow">{brush.name}</span>
            <span class="dim">{describeCost(brush.cost).replace('cost ', '× ')}</span>
          </button>
        ))}
      </div>
      <div class="row">
        <Button hint="H" pressed={!sandbox.brush} onClick={() => sandbox.set({ brush: undefined })}>
          Pan
        </Button>
        <Button hint="Z" disabled={undoHistory.past.at(-1)?.view !== 'playground'} onClick={() => undoHistory.undo()}>
          Undo
        </Button>
      </div>
      <p class="dim">Drag A and B. Right-drag erases, and Shift paints all of a kind. Press ? for the keys.</p>
    </Section>
  );
}

function Steps({ sandbox }: Props): JSX.Element {
  const { moves, corners } = sandbox.board.grid;
  const reshape = (rules: { moves?: Moves; corners?: Corners }): void => {
    try {
      sandbox.reshape(rules);
    } catch (error) {
      report(error);
    }
  };
  return (
    <Section title="Grid">
      <Select label="Moves" options={MOVES} value={moves} onChange={(next) => reshape({ moves: next })} />
      {moves === 'eight' && (
        <div class="row">
          <span class="grow">Corners</span>
          <Segmented
            label="Corners"
            options={CORNERS}
            value={corners}
            onChange={(next) => reshape({ corners: next })}
          />
        </div>
      )}
    </Section>
  );
}

function MapFile({ sandbox }: Props): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const { choice, board } = sandbox;
  const { levels = [], level = '', notes = [], objects = [] } = board.map ?? {};
  const objectLayers = objects.flatMap(({ layer }) => layer || []);
  const names = [...new Set([...board.wallChoices, ...objectLayers, ...(choice?.walls ?? [])])].sort();
  const reopen = (change: object): void => void (choice && sandbox.open({ ...choice, ...change }).catch(report));
  const toggle = (name: string, walls: readonly string[]): void =>
    reopen({ walls: walls.includes(name) ? walls.filter((other) => other !== name) : [...walls, name] });
  const pick = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    sandbox.receive([...(currentTarget.files ?? [])]).catch(report);
    currentTarget.value = '';
  };
  return (
    <Section title="Map">
      <div class="row">
        <Button icon="open" onClick={() => picker.current?.click()}>
          Open a map…
        </Button>
        <Button icon="restart" onClick={() => sandbox.reset()}>
          Sample
        </Button>
        <input ref={picker} type="file" multiple hidden aria-label="Map files" onChange={pick} />
      </div>
      {choice ? (
        <p class="row">
          <b class="clip" title={choice.name}>
            {choice.name}
          </b>
          <span class="dim playground-size">{`${board.map?.width} × ${board.map?.height}`}</span>
        </p>
      ) : (
        <p class="dim">Or drop one here with its tilesets: Tiled, LDtk, Moving AI, CSV or text.</p>
      )}
      {levels.length > 1 && (
        <Select
          label="Level"
          options={levels.map((name) => ({ value: name, name }))}
          value={level}
          onChange={(next) => reopen({ level: next, walls: [] })}
        />
      )}
      {notes.length > 0 && (
        <ul class="playground-notes" aria-label="Notes on this map">
          {notes.map((note) => (
            <li key={note}>{note.split('`').map((part, i) => (i % 2 ? <code>{part}</code> : part))}</li>
          ))}
        </ul>
      )}
      {choice && names.length > 0 && (
        <fieldset class="playground-layers">
          <legend class="dim">Only what the file marks as a wall blocks the way. Add:</legend>
          {names.map((name) => (
            <label key={name} class="row">
              <input
                type="checkbox"
                checked={choice.walls.includes(name) || board.blocking.has(name)}
                disabled={board.blocking.has(name) && !choice.walls.includes(name)}
                onChange={() => toggle(name, choice.walls)}
              />
              <span class="clip">{name}</span>
            </label>
          ))}
        </fieldset>
      )}
    </Section>
  );
}

export interface PanelProps extends Props {
  readonly drafts: PaintingDrafts;
  /** Opens a new world with this text. */
  readonly onWorld: (text: string) => void;
}

export function Panel({ sandbox, drafts, onWorld }: PanelProps): JSX.Element {
  const { board, question } = sandbox;
  const isTooLarge = Math.max(board.grid.width, board.grid.height) > LONGEST_SIDE;
  const rows = drafts.others.map((draft) => ({
    id: draft.id,
    name: draft.choice?.name ?? 'Sample',
    work: 'painted',
    time: draft.time,
    open: () => drafts.reopen(draft).catch(report),
    discard: () => drafts.discard(draft.id).catch(report),
  }));
  return (
    <aside class="playground-panel sheet" aria-label="Playground">
      <Show sandbox={sandbox} />
      <Paint sandbox={sandbox} />
      <Steps sandbox={sandbox} />
      <MapFile sandbox={sandbox} />
      <DraftList rows={rows} />
      <Section title="Build on this ground">
        <div class="row">
          {(['market', 'battle'] as const).map((kind) => (
            <Button
              key={kind}
              icon="build"
              disabled={isTooLarge}
              onClick={() => onWorld(worldOfPainting(kind, board, question))}
            >
              A {kind}
            </Button>
          ))}
        </div>
      </Section>
      <Section title="In your game">
        <pre>{sandbox.answer.code}</pre>
      </Section>
    </aside>
  );
}
