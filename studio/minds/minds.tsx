import './minds.css';
import type { World } from 'denizen/formats';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { BRAIN_SYNTAX, type BrainSyntax } from '#kinds/minds';
import { type SlotProps, TextInput } from '../forms/inputs.js';
import { renamed } from '../forms/names.js';
import { Slot } from '../forms/slot.js';
import { useChanges } from '../run/signal.js';
import type { AnySession } from '../run/stage.js';
import { namesIn } from '../text/schema.js';
import { entryOf, freeName } from '../text/values.js';
import { Button, IconButton, Select } from '../ui/controls.js';
import { notify } from '../ui/notices.js';
import { breakpoints, followRuns, mindOf, rewindToEntry, setBreakpoints } from './breakpoints.js';
import { Menu } from './calls.js';
import { Node } from './diagram.js';
import { vocabularyOf } from './nodes.js';

/** In a city, only this many characters are asked which brain they have. */
const MOST_ASKED = 80;

/** The choice outlasts a look at another tab. */
let lastBrain: string | undefined;

/** The whole mind that an entry of `brains` stands for. The first edit of a built-in brain writes it into the world. */
function mindSlot(entry: Slot, syntax: BrainSyntax, builtIn: unknown): Slot {
  const written = entry.written ?? builtIn;
  const schema = entry.variant.properties?.mind ?? entry.schema;
  const path = [...entry.path, ...syntax.pathIn(written)];
  return new Slot(entry.sheet, path, schema, syntax.mindOf(written), (change, label) =>
    entry.update((old) => syntax.entryFor(change(syntax.mindOf(old ?? builtIn))), label),
  );
}

/** Each character's brain, as the run has it. */
function brainsInUse(session: AnySession): Map<string, string> {
  const everyone = session.stage
    .subject(session.sim)
    .cast()
    .flatMap(({ ids }) => ids);
  const asked = [...(session.selected === undefined ? [] : [session.selected]), ...everyone.slice(0, MOST_ASKED)];
  return new Map(asked.flatMap((id) => [mindOf(session, id)?.name ?? []].flat().map((name) => [id, name] as const)));
}

export function Minds({
  slot,
  session,
  world,
}: SlotProps & { readonly session: AnySession; readonly world: World }): JSX.Element {
  const { workspace, root, settings } = slot.sheet;
  useChanges(session);
  useChanges(breakpoints);
  useLayoutEffect(() => followRuns(workspace), []);
  const syntax = BRAIN_SYNTAX[world.kind];
  const vocabulary = useMemo(() => vocabularyOf(syntax.behaviors(world), world), [world]);
  const inUse = useMemo(() => brainsInUse(session), [session, session.selected]);
  const own = namesIn(settings.brains);
  const builtIn = Object.keys(syntax.builtIn).filter((name) => !own.includes(name));
  const [wanted, setWanted] = useState(lastBrain);
  const brain = [wanted, ...own, ...inUse.values(), ...builtIn].find((name) =>
    [...own, ...builtIn].includes(name as string),
  ) as string;
  const choose = (name: string | undefined): void => {
    lastBrain = name;
    setWanted(name);
  };
  useLayoutEffect(
    () => void (session.selected !== undefined && choose(inUse.get(session.selected) ?? brain)),
    [session.selected],
  );
  const users = [...inUse].flatMap(([id, name]) => (name === brain ? id : []));
  const watched = [session.selected, breakpoints.id].find((id) => users.includes(id as string)) ?? users.at(0);
  useLayoutEffect(() => {
    // The marks of one brain mean nothing in another.
    if (watched !== breakpoints.id)
      setBreakpoints(watched, users.includes(breakpoints.id as string) ? breakpoints.paths : []);
  }, [watched]);

  const entry = slot.at('brains', brain);
  const mind = mindSlot(entry, syntax, entryOf(syntax.builtIn, brain));
  // While there are problems, the run is of an earlier mind.
  const view = workspace.problems.length === 0 ? mindOf(session, watched)?.root : undefined;
  const copy = (): void => {
    const name = freeName('brain', [...own, ...builtIn]);
    slot.at('brains', name).update(() => syntax.entryFor(mind.value), 'adding a brain');
    choose(name);
  };
  const rename = (to: string): void => {
    void workspace.edit(`renaming ${brain}`, (now) => renamed(root, now, ['brains'], brain, to));
    choose(to);
  };
  const rewind = (): void => {
    if (!rewindToEntry(session)) notify('No marked state or node was entered before this moment.');
  };
  const subject = session.stage.subject(session.sim);
  const named = (names: readonly string[]): [string, string][] => names.map((name) => [name, name]);
  return (
    <div class="form minds">
      <span class="parts">
        <Menu
          label="Brain"
          value={brain}
          groups={[
            ["This world's", named(own)],
            ['Built in', named(builtIn)],
          ]}
          onChange={choose}
        />
        {own.includes(brain) && <TextInput label="Name of the brain" value={brain} onCommit={rename} />}
        {own.includes(brain) && (
          <IconButton icon="close" label={`Remove the brain ${brain}`} onClick={() => entry.set(undefined)} />
        )}
        <Button icon="plus" title="A new brain, which begins as a copy of this one" onClick={copy}>
          New brain
        </Button>
      </span>
      {watched === undefined ? (
        <p class="dim">Nobody has this brain yet. Give it to someone, in Settings, to see it run.</p>
      ) : (
        <span class="parts">
          <span class="dim">Watching</span>
          <Select
            label="Watched"
            options={users.map((value) => ({ value, name: subject.nameOf(value) }))}
            value={watched}
            onChange={(id) => session.select(id)}
          />
          {breakpoints.paths.size > 0 ? (
            <Button icon="back" title="Go back to the last time that a marked node was entered" onClick={rewind}>
              Last entry
            </Button>
          ) : (
            <span class="dim">Click a dot to pause there.</span>
          )}
        </span>
      )}
      {!own.includes(brain) && <p class="dim">A change to a built-in brain is written into this world.</p>}
      <Node key={brain} slot={mind} vocabulary={vocabulary} view={view} isLit states={[]} subtrees={builtIn} />
    </div>
  );
}
