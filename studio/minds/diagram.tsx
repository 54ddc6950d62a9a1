// A mind to edit: trees as outlines, and machines as charts. The way that the watched character went is lit.
import type { NodeView } from 'denizen/mind';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { GroupFields, Problems } from '../forms/form.js';
import { ChoiceInput, labelOf, TextInput, YamlInput } from '../forms/inputs.js';
import { checkName } from '../forms/names.js';
import type { Slot } from '../forms/slot.js';
import { ANY_STATE } from '../inspector/mind/chart-layout.js';
import { entryOf, freeName, groupOr, listOr, startsWith, withKeyRenamed, withSwap } from '../text/values.js';
import { Button, IconButton } from '../ui/controls.js';
import { Argument, Breakpoint, type CallProps, Condition, Menu, optionsOf } from './calls.js';
import { MachineChart } from './chart.js';
import { withoutState, withStateRenamed } from './machines.js';
import {
  type Branch,
  branchesOf,
  broodKey,
  calleeOf,
  firstOf,
  KINDS,
  type Kind,
  kindOf,
  turnedInto,
  WITH_AMOUNT,
  withChild,
} from './nodes.js';
import { Transitions } from './transitions.js';

export interface NodeProps extends CallProps {
  /** The node in the watched character's mind. */
  readonly view: NodeView | undefined;
  /** Whether the latest decision came this way. */
  readonly isLit: boolean;
  /** What `goto` and `use` may name here. */
  readonly states: readonly string[];
  readonly subtrees: readonly string[];
}

const MARKS = { idle: '', running: '▸', success: '✓', failure: '✕', interrupted: '–' } as const;
/** What the diagram itself shows of a node or a state. The rest is in a form behind its "more" button. */
const DRAWN = [
  'do',
  'else',
  'cases',
  'initial',
  'transitions',
  'next',
  ...Object.keys(KINDS).filter((key) => !['chance', 'utility', 'goals'].includes(key)),
];
/** Tells a kind from an action of the same name, in the menu. */
const KIND = 'kind:';

function problemsBeside(slot: Slot, shown: readonly Slot[]): JSX.Element {
  const own = slot.problems.filter(({ path }) => !shown.some((inner) => startsWith(path, inner.path)));
  return <Problems problems={own} below={slot.path.length} />;
}

/** What stands on a node's own line, after its kind. */
function Parameters({ slot, vocabulary, states, subtrees }: NodeProps): JSX.Element | null {
  const kind = kindOf(slot.value);
  if (kind === undefined) return <Argument slot={slot} vocabulary={vocabulary} sort="actions" />;
  const own = slot.at(kind);
  const choice = (choices: readonly string[]): JSX.Element => (
    <ChoiceInput label={labelOf(own)} choices={choices} value={own.value} onChange={(value) => own.set(value)} />
  );
  if (kind === 'if' || kind === 'check') return <Condition slot={own} vocabulary={vocabulary} />;
  if (kind === 'goto' || kind === 'use') return choice(kind === 'goto' ? states : subtrees);
  if (kind === 'switch') return choice(vocabulary.names('questions'));
  return WITH_AMOUNT.includes(kind) ? <YamlInput slot={own} /> : null;
}

function Child({
  branch: { path, entry, edge, view },
  ...parent
}: NodeProps & { readonly branch: Branch }): JSX.Element {
  const { slot } = parent;
  const [key, place] = path;
  const brood = slot.at(key);
  const swap = (index: number) => (): void => brood.update((list) => withSwap(listOr(list), index));
  const label = labelOf(slot.at(...path));
  const rename = (to: string): void =>
    brood.update((table) => {
      checkName(to, Object.keys(groupOr(table)));
      return withKeyRenamed(groupOr(table), String(place), to);
    });
  return (
    <Node
      {...parent}
      slot={slot.at(...path)}
      view={view}
      isLit={parent.isLit && view?.taken === true}
      edge={
        typeof place === 'string' ? (
          <TextInput label={`Name of ${label}`} value={place} onCommit={rename} />
        ) : (
          edge && <span class="edge">{edge}</span>
        )
      }
    >
      {typeof place === 'number' && place > 0 && (
        <IconButton icon="up" label={`Move ${label} up`} onClick={swap(place - 1)} />
      )}
      {entry && <IconButton icon="close" label={`Remove ${label}`} onClick={() => slot.at(...entry).set(undefined)} />}
    </Node>
  );
}

export function Node({
  edge,
  children,
  ...props
}: NodeProps & { readonly edge?: ComponentChildren; readonly children?: ComponentChildren }): JSX.Element {
  const { slot, vocabulary, view, isLit, states } = props;
  const [showsMore, setShowsMore] = useState(false);
  const [kind, label, branches] = [kindOf(slot.value), labelOf(slot), branchesOf(slot.value, view)];
  const subtrees = [...props.subtrees, ...Object.keys(groupOr(entryOf(slot.value, 'subtrees')))];
  const choose = (choice: string): void => {
    const wanted = choice.slice(KIND.length) as Kind;
    const target = (wanted === 'goto' ? states : subtrees).at(0) ?? 'unnamed';
    slot.update((old) =>
      choice.startsWith(KIND)
        ? turnedInto(wanted, old ?? firstOf(vocabulary, 'actions'), vocabulary, target)
        : vocabulary.call('actions', choice),
    );
  };
  const action = firstOf(vocabulary, 'actions');
  const lacksElse = kind === 'if' && entryOf(slot.value, 'else') === undefined;
  const name = kind && entryOf(slot.value, 'name');
  const inside = kind === 'states' ? [slot] : branches.map(({ path }) => slot.at(...path));
  return (
    <div class={isLit && view?.status !== 'idle' ? 'branch lit' : 'branch'}>
      {typeof name === 'string' && <p class="dim title">{name}</p>}
      <div class="node">
        <Breakpoint view={view} />
        <span class="parts">
          {edge}
          <Menu
            label={label}
            value={kind ? KIND + kind : calleeOf(slot.value)}
            groups={[
              ['Actions', optionsOf(vocabulary, 'actions')],
              ['Nodes', Object.entries(KINDS).map(([key, shown]) => [KIND + key, shown])],
            ]}
            onChange={choose}
          />
          <Parameters {...props} subtrees={subtrees} />
          {isLit && view && (
            <span class={`mark ${view.status}`} title={view.status}>
              {MARKS[view.status]}
            </span>
          )}
        </span>
        <span class="buttons">
          {broodKey(kind) && (
            <IconButton
              icon="plus"
              label={`Add to ${label}`}
              onClick={() => slot.update((old) => withChild(old, action))}
            />
          )}
          {lacksElse && (
            <IconButton icon="plus" label={`Add to ${label}`} onClick={() => slot.at('else').set(action)} />
          )}
          {kind && <IconButton icon="more" label={`More of ${label}`} onClick={() => setShowsMore(!showsMore)} />}
          {children}
        </span>
      </div>
      {problemsBeside(slot, inside)}
      {showsMore && kind && (
        <div class="inside">
          <GroupFields slot={slot} left={DRAWN} />
          {branches.length > 0 && (
            <div class="row">
              <Button onClick={() => slot.set(slot.at(...branches[0].path).value)}>Keep only its first child</Button>
            </div>
          )}
        </div>
      )}
      {kind === 'states' && <Machine {...props} subtrees={subtrees} />}
      {branches.length > 0 && (
        <div class="children">
          {branches.map((branch) => (
            <Child key={branch.path.join('.')} {...props} subtrees={subtrees} branch={branch} />
          ))}
        </div>
      )}
    </div>
  );
}

interface StateProps extends NodeProps {
  readonly name: string;
  readonly onChoose: (name: string) => void;
  readonly connect: (from: string, to: string) => void;
}

/** `slot` and `view` are the machine's. */
function StateCard({ name, onChoose, connect, ...props }: StateProps): JSX.Element {
  const { slot: machine, vocabulary, states } = props;
  const [showsMore, setShowsMore] = useState(false);
  const slot = machine.at('states', name);
  const view = props.view?.children.find(({ label }) => label === name);
  const isNested = entryOf(slot.value, 'states') !== undefined;
  const inner = { ...props, view: view?.children[0], isLit: props.isLit && view?.taken === true };
  const [body, ways, next] = ['do', 'transitions', 'next'].map((key) => slot.at(key));
  const rename = (to: string): void => {
    machine.update((old) => withStateRenamed(groupOr(old), name, to), `renaming ${name}`);
    onChoose(to);
  };
  const remove = (): void => machine.update((old) => withoutState(groupOr(old), name), `removing ${name}`);
  return (
    <section class="state-card" aria-label={`State ${name}`}>
      <div class="node">
        <Breakpoint view={view} />
        <span class="parts">
          <TextInput label="Name of the state" value={name} onCommit={rename} />
          {machine.at('initial').value === name ? (
            <span class="dim">starts here</span>
          ) : (
            <Button onClick={() => machine.at('initial').set(name)}>Start here</Button>
          )}
        </span>
        <span class="buttons">
          <IconButton icon="more" label={`More of ${name}`} onClick={() => setShowsMore(!showsMore)} />
          {states.length > 1 && <IconButton icon="close" label={`Remove the state ${name}`} onClick={remove} />}
        </span>
      </div>
      {problemsBeside(slot, isNested ? [slot] : [body, ...listOr(ways.value).map((_, i) => ways.at(i))])}
      {showsMore && <GroupFields slot={slot} left={DRAWN} />}
      {isNested ? (
        <Machine {...inner} slot={slot} />
      ) : (
        <Node {...inner} slot={body} edge={<span class="edge">do</span>} />
      )}
      <Transitions slot={ways} vocabulary={vocabulary} states={states} />
      <span class="parts">
        <ChoiceInput
          key={listOr(ways.value).length}
          label={`Add a transition from ${name}`}
          blank="Add a transition…"
          choices={states}
          value={undefined}
          onChange={(to) => connect(name, String(to))}
        />
        <span class="dim">else, when done →</span>
        <ChoiceInput
          label={labelOf(next)}
          choices={[undefined, ...states]}
          blank="stay"
          value={next.value}
          onChange={(to) => next.set(to)}
        />
      </span>
    </section>
  );
}

function Machine(props: NodeProps): JSX.Element {
  const { slot, vocabulary, view } = props;
  const states = Object.keys(groupOr(slot.at('states').value));
  const [wanted, setWanted] = useState<string | undefined>(undefined);
  const current = view?.children.find(({ taken }) => taken)?.label;
  const chosen =
    [wanted, current, slot.at('initial').value].find((name): name is string => states.includes(name as string)) ??
    states[0];
  const connect = (from: string, to: string): void => {
    const ways = from === ANY_STATE ? slot.at('anyState') : slot.at('states', from, 'transitions');
    ways.update((list) => [...listOr(list), { when: firstOf(vocabulary, 'conditions'), to }], `connecting to ${to}`);
  };
  const add = (): void => {
    const name = freeName('state', states);
    slot.at('states', name).update(() => ({ do: firstOf(vocabulary, 'actions') }), 'adding a state');
    setWanted(name);
  };
  const anyState = slot.at('anyState');
  const elsewhere = [
    ...listOr(anyState.value).map((_, i) => anyState.at(i)),
    ...(chosen === undefined ? [] : [slot.at('states', chosen)]),
  ];
  return (
    <div class="machine">
      {states.length > 0 && (
        <MachineChart slot={slot} view={view} chosen={chosen} onChoose={setWanted} onConnect={connect} />
      )}
      <span class="parts">
        <Button icon="plus" onClick={add}>
          Add state
        </Button>
        <span class="dim">Drag from a state to another to connect them.</span>
      </span>
      {problemsBeside(slot, elsewhere)}
      {chosen !== undefined && (
        <StateCard key={chosen} {...props} states={states} name={chosen} onChoose={setWanted} connect={connect} />
      )}
      {anyState.value !== undefined && (
        <section class="state-card" aria-label="From any state">
          <h3>From any state</h3>
          <Transitions slot={anyState} vocabulary={vocabulary} states={states} />
        </section>
      )}
    </div>
  );
}
