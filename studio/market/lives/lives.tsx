import './lives.css';
import type { Market } from 'denizen/market';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isShopper, nameOf } from '../../inspector/subjects/market-names.js';
import { useChanges } from '../../run/signal.js';
import { Button, Segmented } from '../../ui/controls.js';
import { focusOf } from '../focus.js';
import type { MarketProps } from '../lookups.js';
import { Face } from '../pictures.js';
import { Chronicle } from './chronicle.js';
import { AllDays, OwnDays } from './days.js';
import { Deeds } from './deeds.js';
import { Opinions } from './opinions.js';

/** The views that a world has anything to show in. */
export function viewsOfLives({ world }: Market): string[] {
  const has = {
    Days: world.routines,
    Opinions: world.deeds,
    Deeds: world.deeds ?? world.requests,
    Chronicle: world.chronicle,
  };
  return Object.entries(has).flatMap(([name, section]) => (section ? name : []));
}

/** Outlasts a look at another tab. */
let lastView = '';

/** What people do with their days, what they think of each other, and what has come of it. */
export function Lives({ session }: MarketProps): JSX.Element {
  useChanges(session);
  useChanges(focusOf(session));
  const { sim: market, selected } = session;
  const [wanted, setWanted] = useState(lastView);
  const views = viewsOfLives(market);
  const view = views.find((name) => name === wanted) ?? views[0];
  const id = selected !== undefined && session.stage.has(market, selected) ? selected : undefined;
  const choose = (name: string): void => {
    lastView = name;
    setWanted(name);
  };
  return (
    <div class="sheet play lives">
      <Segmented label="View" options={views.map((name) => ({ name, value: name }))} value={view} onChange={choose} />
      {id !== undefined && view !== 'Deeds' && (
        <p class="row">
          <Face market={market} id={id} />
          <b class="grow clip">{nameOf(market, id)}</b>
          <Button onClick={() => session.select(undefined)}>Everyone</Button>
        </p>
      )}
      {view === 'Days' &&
        (id !== undefined && isShopper(market, id) ? (
          <OwnDays session={session} id={id} />
        ) : (
          <AllDays session={session} />
        ))}
      {view === 'Opinions' && <Opinions session={session} id={id} />}
      {view === 'Deeds' && <Deeds session={session} id={id} />}
      {view === 'Chronicle' && <Chronicle session={session} id={id} />}
    </div>
  );
}
