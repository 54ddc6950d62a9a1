// The bars above and below the board.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { unitFacts } from '../../inspector/subjects/battle.js';
import { Button, Select } from '../../ui/controls.js';
import { sameCell } from '../board/layout.js';
import type { BattleController, BattleSession } from '../controller.js';
import { allUnits, awaiting, momentOf } from '../moment.js';
import { brief, exact, percent } from '../numbers.js';
import { OVERLAYS } from '../overlays.js';
import { castOf } from '../pending-turn.js';
import { capital, goalOf, terrainFacts } from '../text.js';
import { Emblem } from './portraits.js';

/** Gives the user one team, or none. The others fight with the brains that the world gave them. */
function takeSide(session: BattleSession, side: string | undefined): void {
  const units = [...allUnits(session.sim.world).values()];
  const standing = momentOf(session.sim).all.units;
  for (const team of session.sim.world.teams) {
    // A team that does not change hands keeps any brains that the user has given it.
    if (team !== side && !standing.some((unit) => unit.team === team && unit.brain === 'player')) continue;
    const isPlayers = units.some((unit) => unit.team === team && unit.brain === 'player');
    const standIn = team === side ? 'player' : 'tactician';
    session.command({ type: 'control', team, brain: isPlayers === (team === side) ? null : standIn });
  }
}

export function TopBar({ play }: { readonly play: BattleController }): JSX.Element {
  const { session, view, side } = play;
  const task = goalOf(session.sim, view, side ?? view.teams[0]);
  const goal = capital(side === undefined ? `${view.teams[0]} must ${task}` : task);
  const sides = view.teams.map((team) => ({ value: team as string | undefined, name: `Play ${team}` }));
  return (
    <div class="battle-top">
      <div class="card row battle-phase">
        {view.phase !== null && <Emblem view={view} team={view.phase} />}
        <b>Round {view.round}</b>
        <span class="dim clip" title={goal}>
          {goal}
        </span>
      </div>
      <Select
        label="Side"
        options={[{ value: undefined, name: 'Watch' }, ...sides]}
        value={side}
        onChange={(team) => takeSide(session, team)}
      />
      {side !== undefined && (
        <Button hint="E" disabled={awaiting(view).length === 0} onClick={() => play.endPhase()}>
          End phase
        </Button>
      )}
    </div>
  );
}

function hint({ draft, view, selected, overlays, session }: BattleController): string {
  if (castOf(draft?.aim)) return 'Click a cell to aim there, and again to confirm. Escape goes back.';
  if (draft?.aim) return 'Click the target again to confirm. Escape goes back.';
  if (draft?.stop) return `Choose an action, or click here again to ${draft.canScout ? 'move and look' : 'wait'}.`;
  if (draft && view.zoneOfControl) return 'Click a cell or an enemy. A step beside an enemy ends the move.';
  if (draft) return 'Click a cell to move to, or an enemy to attack.';
  if (overlays.has('Scores') && !selected) return 'Select a unit to see how it scores each cell.';
  const left = awaiting(view).length;
  if (left > 0) return `Your phase: ${left} to act. Click a unit, or press N.`;
  if (view.phase === null) return 'The battle is over.';
  return `${capital(view.phase)} phase${session.playing ? '' : ': press Space to play'}.`;
}

/** All that is known of the cell under the cursor. */
function Pointed({ play }: { readonly play: BattleController }): JSX.Element | null {
  const { cursor, view, layout, selected, reach, insight } = play;
  if (!cursor) return null;
  const terrain = view.board.terrains[view.board.cells[layout.index(cursor)]];
  const unit = play.unitAt(cursor);
  const threat = insight.threat?.cells[layout.index(cursor)];
  const route = reach?.cells.some((cell) => sameCell(cell, cursor)) ? reach.costTo(cursor) : 0;
  const facts = [
    ...terrainFacts(terrain, selected),
    ...view.chests
      .filter(({ at }) => sameCell(at, cursor))
      .map(({ name, open }) => (open ? 'an empty chest' : `a chest: ${name}`)),
    ...(selected && route > 0 ? [`route ${exact(route)} of ${exact(selected.move)}`] : []),
    ...(threat ? [`threat to ${insight.threat?.to} ${brief(threat)}`] : []),
  ];
  return (
    <>
      {unit && (
        <>
          <b>{unit.name}</b> <span class="dim">{unitFacts(unit).join(' · ')}</span>{' '}
        </>
      )}
      <b>{capital(terrain.name)}</b>{' '}
      <span class="dim">
        {cursor.x}, {cursor.y} · {facts.join(' · ')}
      </span>
    </>
  );
}

export function BottomBar({ play }: { readonly play: BattleController }): JSX.Element {
  const { session } = play;
  const [dragged, setDragged] = useState<number | undefined>(undefined);
  const { difficulty } = momentOf(session.sim).all;
  return (
    <div class="battle-bottom">
      <div class="battle-status" aria-live="polite">
        <p class="battle-pointed">
          <Pointed play={play} />
        </p>
        <p class={awaiting(play.view).length > 0 ? 'battle-hint yours' : 'battle-hint'}>{hint(play)}</p>
      </div>
      <div class="row">
        {OVERLAYS.map(({ name, key, does }) => (
          <Button
            key={name}
            title={`${does} (${key.toUpperCase()})`}
            pressed={play.overlays.has(name)}
            onClick={() => play.toggle(name)}
          >
            {name}
          </Button>
        ))}
        <label class="row battle-difficulty" title="How well brains decide. It changes no numbers.">
          <span class="dim">Difficulty</span>
          <input
            type="range"
            min={0}
            max={1}
            step={0.05}
            value={dragged ?? difficulty}
            onInput={({ currentTarget }) => setDragged(currentTarget.valueAsNumber)}
            onChange={({ currentTarget }) => {
              session.command({ type: 'setDifficulty', difficulty: currentTarget.valueAsNumber });
              setDragged(undefined);
            }}
          />
          {percent(dragged ?? difficulty)}
        </label>
      </div>
    </div>
  );
}
