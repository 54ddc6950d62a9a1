// The card that offers a unit's actions, and forecasts the one that is aimed.

import type { BattleView, Impact, UnitView } from 'denizen/tactics';
import type { JSX } from 'preact';
import { Button } from '../../ui/controls.js';
import type { BattleController } from '../controller.js';
import { unitIn } from '../moment.js';
import { exact, percent } from '../numbers.js';
import type { Choice } from '../pending-turn.js';
import { actionName } from '../text.js';
import { Health, Portrait } from './portraits.js';

type Effect = Omit<Impact, 'unit'>;

function inWords({ damage, heal, stun, shield, lingering, chance = 1 }: Effect): string {
  const parts = [
    damage !== undefined && (damage > 0 || !(heal || stun || shield || lingering)) && `${exact(damage)} damage`,
    heal && `heals ${exact(heal)}`,
    stun && 'stuns',
    shield && `shields ${exact(shield)}`,
    lingering && `${lingering < 0 ? 'heals ' : ''}${exact(Math.abs(lingering))} over time`,
    chance < 1 && `${percent(chance)} to hit`,
  ];
  return parts.filter(Boolean).join(' · ');
}

interface OutcomeProps {
  readonly view: BattleView;
  readonly unit: UnitView | undefined;
  readonly effect: Effect;
  readonly note: string;
}

function Outcome({ view, unit, effect, note }: OutcomeProps): JSX.Element | null {
  if (!unit) return null;
  const after = Math.max(0, Math.min(unit.maxHp, unit.hp + (effect.heal ?? 0) - (effect.damage ?? 0)));
  return (
    <div class="battle-outcome">
      <Portrait view={view} unit={unit} />
      <b class="clip">
        {unit.name} {after === 0 && <span class="bad">falls</span>}
      </b>
      <Health view={view} unit={unit} after={after} />
      <span class="dim">{note}</span>
    </div>
  );
}

function Forecast({ play, choice }: { readonly play: BattleController; readonly choice: Choice }): JSX.Element {
  const { view, selected } = play;
  const { step, impacts, counter } = choice;
  const target = unitIn(view, step.target);
  const isBlow = impacts.some(({ damage }) => damage);
  const blow = impacts.find(({ unit }) => unit === step.target);
  const mayFall = (blow?.damage ?? 0) >= (target?.hp ?? 0);
  const answer = mayFall && (blow?.chance ?? 1) === 1 ? undefined : counter;
  const reply = answer ? `${mayFall ? 'After a miss' : 'Strikes back'}: ${inWords(answer)}` : 'No strike back';
  return (
    <section class="stack" aria-label="Forecast">
      <h3>{actionName(step)}</h3>
      {impacts.map((impact) => (
        <Outcome
          key={impact.unit}
          view={view}
          unit={unitIn(view, impact.unit)}
          effect={impact}
          note={inWords(impact)}
        />
      ))}
      {(isBlow || answer) && (
        <Outcome view={view} unit={selected} effect={mayFall ? {} : (answer ?? {})} note={reply} />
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
        <Forecast play={play} choice={preview} />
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
              key={choice}
              type="button"
              class="pick"
              aria-pressed={choice === aim}
              onClick={() => play.aim(choice)}
            >
              <b>{actionName(choice.step)}</b>{' '}
              <span class="clip">{choice.step.target === unit.id ? '' : unitIn(view, choice.step.target)?.name}</span>
            </button>
          ))}
        </div>
      )}
      {preview && <Forecast play={play} choice={preview} />}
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
