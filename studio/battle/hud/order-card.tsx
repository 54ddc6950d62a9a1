// The card that offers a unit's actions, and forecasts the one that is aimed.

import type { BattleView, UnitView } from 'denizen/tactics';
import type { JSX } from 'preact';
import { Button } from '../../ui/controls.js';
import type { BattleController } from '../controller.js';
import { unitIn } from '../moment.js';
import type { UnitOutlook } from '../outlook.js';
import { castOf } from '../pending-turn.js';
import { actionName, thingOpened } from '../text.js';
import { Health, Portrait } from './portraits.js';

function Outcome({ view, of }: { readonly view: BattleView; readonly of: UnitOutlook }): JSX.Element {
  const { unit, hp, notes, tone } = of;
  return (
    <div class="battle-outcome">
      <Portrait view={view} unit={unit} />
      <b class="clip">
        {unit.name} {hp === 0 && <span class="bad">falls</span>}
      </b>
      <Health view={view} unit={unit} after={hp} />
      <span class="dim">
        {tone === 'mishap' && <b class="bad">Hits your ally: </b>}
        {notes.join(' · ')}
      </span>
    </div>
  );
}

function Forecast({ play }: { readonly play: BattleController }): JSX.Element | null {
  const { view, preview, outlook, session } = play;
  if (!outlook || (!preview && outlook.units.length === 0)) return null;
  const summon = preview?.step.kind === 'cast' ? view.abilities[preview.step.ability].summon : undefined;
  return (
    <section class="stack" aria-label="Forecast">
      <h3>{preview ? `${actionName(preview.step)} ${thingOpened(view, preview.step) ?? ''}` : 'On the way'}</h3>
      {outlook.units.map((each) => (
        <Outcome key={each.unit.id} view={view} of={each} />
      ))}
      {summon !== undefined && <span>Summons: {session.sim.world.classes[summon].name ?? summon}</span>}
      {summon === undefined && castOf(preview) && outlook.units.length === 0 && (
        <span class="dim">It touches nobody in sight.</span>
      )}
    </section>
  );
}

/** Why an ability is not on offer, where its target is not the reason. */
function unavailable({ abilities }: UnitView): string[] {
  return abilities
    .filter(({ ready }) => !ready)
    .map(({ name, uses, wait }) => {
      if (uses === 0) return `${name}: used up`;
      return `${name}: ${wait > 0 ? `ready in ${wait}` : 'too little energy'}`;
    });
}

interface OrderCardProps {
  readonly play: BattleController;
  /** Wraps an act, so that the keyboard goes back to the board when the card closes. */
  onBoard(act: () => void): () => void;
}

export function OrderCard({ play, onBoard }: OrderCardProps): JSX.Element | null {
  const { draft, preview, view } = play;
  if (!draft?.stop) {
    return preview ? (
      <div class="card battle-card">
        <Forecast play={play} />
      </div>
    ) : null;
  }
  const { offered, aim, unit } = draft;
  return (
    <section class="card battle-card stack live" aria-label="Orders">
      <h3>{unit.name}</h3>
      {offered.length > 0 && (
        <div class="battle-actions">
          {offered.map((choice) => (
            <button
              key={castOf(choice) ?? choice}
              type="button"
              class="pick"
              aria-pressed={choice === aim}
              onClick={() => play.aim(choice)}
            >
              <b>{actionName(choice.step)}</b>{' '}
              <span class="clip">
                {thingOpened(view, choice.step) ??
                  (choice.step.target !== unit.id && unitIn(view, choice.step.target)?.name)}
              </span>
            </button>
          ))}
        </div>
      )}
      <Forecast play={play} />
      {!aim &&
        unavailable(unit).map((line) => (
          <span key={line} class="dim">
            {line}
          </span>
        ))}
      <div class="row">
        {aim && (
          <Button primary onClick={onBoard(() => play.confirm())}>
            Confirm
          </Button>
        )}
        {!aim && draft.canScout && (
          <Button primary onClick={onBoard(() => play.scout())}>
            Move
          </Button>
        )}
        {!aim && (
          <Button hint="W" onClick={onBoard(() => play.wait())}>
            Wait
          </Button>
        )}
        <Button onClick={onBoard(() => play.back())}>Back</Button>
      </div>
    </section>
  );
}
