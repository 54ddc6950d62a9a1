// One setting at two values, over many seeds, with the report that `denizen sweep` writes.
import './what-if.css';
import { DenizenError } from 'denizen';
import type { World } from 'denizen/formats';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { kindOf } from '#kinds/index';
import { findingsOf } from '#lab/findings';
import { reportOf } from '#lab/report';
import { type Sweep, trialCount } from '#lab/sweep';
import { verdictsOf } from '#lab/verdicts';
import { moduleFile } from '../app/disk.js';
import { download } from '../app/files.js';
import { stemOf } from '../app/source.js';
import type { Workspace } from '../app/workspace.js';
import { Field } from '../forms/form.js';
import { ChoiceInput, type SlotProps } from '../forms/inputs.js';
import { Slot } from '../forms/slot.js';
import { Signal, useChanges } from '../run/signal.js';
import { choicesOf, settingsIn } from '../text/schema.js';
import { Button, Dialog, NumberField } from '../ui/controls.js';
import { report } from '../ui/notices.js';
import { playInWorkers } from './play.js';

const [MOST_SEEDS, LONGEST_RUN, MOST_VERDICTS] = [10_000, 10_000, 6];
/** What changes no outcome, or cannot be set. */
const UNVARIED = ['denizen', 'kind', 'title', 'description', 'label', 'name', 'color', 'icon'];

/** A sweep goes on, and its report stays, while the user looks at other tabs. */
const lab = {
  changed: new Signal(),
  key: undefined as string | undefined,
  values: [] as readonly unknown[],
  seeds: 50,
  length: 60,
  running: undefined as { readonly stop: AbortController; readonly done: number; readonly total: number } | undefined,
  result: undefined as { readonly of: string; readonly verdicts: readonly string[]; readonly page: string } | undefined,
};

function setLab(change: Partial<typeof lab>): void {
  Object.assign(lab, change);
  lab.changed.emit();
}

async function run(workspace: Workspace, key: string, values: readonly unknown[]): Promise<void> {
  const { seeds, length } = lab;
  const isWithin = (count: number, most: number): boolean => Number.isInteger(count) && count >= 1 && count <= most;
  if (!isWithin(seeds, MOST_SEEDS) || !isWithin(length, LONGEST_RUN)) {
    throw new DenizenError('over-limit', `The seeds and the length must be whole numbers from 1 to ${MOST_SEEDS}.`);
  }
  if (values[0] === values[1]) throw new DenizenError('bad-argument', 'Give two different values.');
  const worlds = await Promise.all(values.map((value) => workspace.variant({ [key]: value })));
  const { file = '', origin, text, original } = workspace.source ?? {};
  const [{ kind, title = file }] = worlds;
  const sweep: Sweep = {
    world: origin === 'built-in' && text === original ? stemOf(file) : file,
    title,
    kind,
    seeds: Array.from({ length: seeds }, (_, i) => i + 1),
    fixed: [],
    module: moduleFile,
    settings: values.map((value) => [[key, String(value)]]),
    length,
    hasPlayer: worlds.some((world) => kindOf(world).needsStandIn(world)),
  };
  const stop = new AbortController();
  const show = (done: number): void => setLab({ running: { stop, done, total: trialCount(sweep) } });
  show(0);
  const runs = await playInWorkers(sweep, worlds, stop.signal, show).finally(() => setLab({ running: undefined }));
  if (runs.length === 0) return;
  const findings = findingsOf(sweep, runs);
  const of = `${title}: ${key} at ${values.join(' and ')}, ${runs.length} runs`;
  setLab({ result: { of, verdicts: verdictsOf(findings, MOST_VERDICTS), page: reportOf(sweep, runs, findings) } });
}

export function WhatIf({ slot, world }: SlotProps & { readonly world: World }): JSX.Element {
  useChanges(lab);
  const [showsReport, setShowsReport] = useState(false);
  const { root, workspace } = slot.sheet;
  const settings = useMemo(() => {
    const all = [...settingsIn(root, world)].filter(({ path, value, schema }) => {
      const isVariable = typeof value === 'string' ? choicesOf(schema, world).length > 1 : typeof value !== 'object';
      return isVariable && !UNVARIED.includes(String(path.at(-1))) && !path.some((key) => String(key).includes('.'));
    });
    return new Map(all.map((setting) => [setting.path.join('.'), setting]));
  }, [world]);
  const keys = [...settings.keys()];
  const key =
    lab.key !== undefined && settings.has(lab.key)
      ? lab.key
      : (keys.find((each) => /\.(margin|attack)$/.test(each)) ?? keys[0]);
  const setting = settings.get(key);
  if (!setting) return <p class="sheet dim">This world has nothing to vary yet.</p>;
  const { value, schema } = setting;
  const other =
    typeof value === 'number'
      ? [2 * value || 1, Math.floor(value * 50) / 100].find((each) => each <= (schema.maximum ?? Infinity))
      : (choicesOf(schema, world).find((choice) => choice !== value) ?? !value);
  const values = key === lab.key && lab.values.length > 0 ? lab.values : [value, other];
  const sectionOf = (dotted: string): string => dotted.split('.')[0];
  const choose = (next: unknown): void => setLab({ key: String(next), values: [] });
  const side = (i: number): Slot =>
    new Slot({ ...slot.sheet, problems: [] }, [i === 0 ? 'First value' : 'Second value'], schema, values[i], (change) =>
      setLab({ key, values: values.with(i, change(values[i])) }),
    );
  const { running, result } = lab;
  return (
    <div class="form what-if">
      <p class="dim">Play one setting at two values, over many seeds, and compare. The world stays as it is.</p>
      <div class="field">
        <span>what if</span>
        <div class="row">
          <ChoiceInput
            label="Section"
            choices={[...new Set(keys.map(sectionOf))]}
            value={sectionOf(key)}
            onChange={(section) => choose(keys.find((each) => sectionOf(each) === section))}
          />
        </div>
      </div>
      <div class="field">
        <span />
        <div class="row">
          <ChoiceInput
            label="Setting"
            choices={keys.filter((each) => sectionOf(each) === sectionOf(key))}
            value={key}
            onChange={choose}
          />
        </div>
      </div>
      <Field key={`0${key}`} slot={side(0)} name="were" isRequired />
      <Field key={`1${key}`} slot={side(1)} name="or" isRequired />
      <div class="field">
        <span>over</span>
        <div class="row">
          <NumberField label="Seeds" value={lab.seeds} onCommit={(seeds) => setLab({ seeds })} /> seeds of
          <NumberField label="Length" value={lab.length} onCommit={(length) => setLab({ length })} />{' '}
          {kindOf(world).unit}s
        </div>
      </div>
      <div class="row">
        {running ? (
          <>
            <progress class="grow" value={running.done} max={running.total} aria-label="Runs played" />
            <Button onClick={() => running.stop.abort()}>Stop</Button>
          </>
        ) : (
          <Button primary icon="play" onClick={() => run(workspace, key, values).catch(report)}>
            Compare
          </Button>
        )}
      </div>
      {result && (
        <section class="stack" aria-label="Findings">
          <h3>Findings</h3>
          <p class="dim">{result.of}</p>
          {result.verdicts.map((verdict) => (
            <p key={verdict}>{verdict}</p>
          ))}
          <div class="row">
            <Button onClick={() => setShowsReport(true)}>See the report</Button>
            <Button icon="download" onClick={() => download('report.html', result.page)}>
              report.html
            </Button>
          </div>
        </section>
      )}
      {result && showsReport && (
        <Dialog title="What if?" onClose={() => setShowsReport(false)}>
          <iframe title="The sweep's report" sandbox="" srcdoc={result.page} />
        </Dialog>
      )}
    </div>
  );
}
