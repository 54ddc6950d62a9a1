// What the battle itself has to say: its script's lines, and its ending.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, IconButton } from '../../ui/controls.js';
import type { BattleController } from '../controller.js';
import { areAllies } from '../moment.js';
import { capital, endingOf } from '../text.js';
import { Portrait } from './portraits.js';

const MOST_SURVIVORS = 8;

/** The lines said as this round began, until the user starts on a turn. */
export function Speech({ play }: { readonly play: BattleController }): JSX.Element | null {
  const { session, view, selected } = play;
  const lines = session.timeline.recent.flatMap((event) =>
    event.type === 'say' && event.round === view.round ? [event.text] : [],
  );
  if (lines.length === 0 || selected || view.ending) return null;
  return (
    <p class="card battle-speech" role="status">
      {lines.join(' ')}
    </p>
  );
}

function verdict({ view, side }: BattleController): [title: string, tone: string] {
  if (view.winner === null) return ['Draw', ''];
  if (side === undefined) return [`${capital(view.winner)} wins`, 'won'];
  return areAllies(view, side, view.winner) ? ['Victory', 'won'] : ['Defeat', 'lost'];
}

export function Ending({ play }: { readonly play: BattleController }): JSX.Element | null {
  const { view, session } = play;
  const [dismissed, dismiss] = useState<unknown>();
  if (!view.ending || dismissed === view) return null;
  const [title, tone] = verdict(play);
  const survivors = view.units.filter(({ team }) => view.winner !== null && areAllies(view, team, view.winner));
  const rewind = (): void => {
    session.pause();
    session.restart();
  };
  return (
    <section class={`card stack battle-ending ${tone}`} role="alert" aria-label="Ending">
      <IconButton icon="close" label="See the board" onClick={() => dismiss(view)} />
      <h2>{title}</h2>
      <p class="dim">
        Round {view.round}. {endingOf(view, view.ending)}
      </p>
      <div>
        {survivors.slice(0, MOST_SURVIVORS).map((unit) => (
          <Portrait key={unit.id} view={view} unit={unit} />
        ))}
      </div>
      <Button primary icon="restart" onClick={rewind}>
        Back to the start
      </Button>
    </section>
  );
}
