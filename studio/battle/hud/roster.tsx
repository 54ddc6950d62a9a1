import type { JSX } from 'preact';
import { useChanges } from '../../run/signal.js';
import type { BattleSession } from '../controller.js';
import { momentOf } from '../moment.js';
import { capital, terrainFacts } from '../text.js';
import { Emblem, Health, Portrait, Tile } from './portraits.js';

const MOST_LISTED = 40;

/** The units that the user can see, by team, and a key to the terrain. */
export function Roster({ session }: { readonly session: BattleSession }): JSX.Element {
  useChanges(session);
  const { view } = momentOf(session.sim);
  const { description } = session.sim.world;
  const used = new Set(view.board.cells);
  const ready = new Set(view.ready);
  return (
    <div class="sheet battle-roster">
      {description && <p class="dim">{description}</p>}
      {view.teams.map((team) => {
        const units = view.units.filter((unit) => unit.team === team);
        return (
          <section key={team} aria-label={`Team ${team}`}>
            <h3 class="row">
              <Emblem view={view} team={team} />
              {team}
            </h3>
            {units.slice(0, MOST_LISTED).map((unit) => (
              <button key={unit.id} type="button" class="pick" onClick={() => session.select(unit.id)}>
                <Portrait view={view} unit={unit} />
                <span class="grow clip">
                  {unit.name}{' '}
                  <span class="dim">{unit.brain === 'player' ? ready.has(unit.id) && 'ready' : unit.brain}</span>
                </span>
                <Health view={view} unit={unit} />
              </button>
            ))}
            {units.length > MOST_LISTED && <p class="dim">and {units.length - MOST_LISTED} more</p>}
            {units.length === 0 && <p class="dim">{view.visible ? 'None in sight' : 'None on the board'}</p>}
          </section>
        );
      })}
      <section aria-label="Terrain">
        <h3>Terrain</h3>
        {view.board.terrains
          .filter((_, i) => used.has(i))
          .map((terrain) => (
            <p key={terrain.symbol} class="row">
              <Tile view={view} terrain={terrain} />
              {capital(terrain.name)}
              <span class="dim">
                {terrainFacts(terrain)
                  .map((fact) => fact.replaceAll(' ', '\u00a0'))
                  .join(' · ')}
              </span>
            </p>
          ))}
      </section>
    </div>
  );
}
