import './market.css';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { PixiSurface } from '../canvas/pixi-surface.js';
import { Viewport } from '../canvas/viewport.js';
import { Signal } from '../run/signal.js';
import { Button } from '../ui/controls.js';
import { useShortcuts } from '../ui/shortcuts.js';
import { Chains } from './chains/chains.js';
import { runToNextDay } from './fast-forward.js';
import { Households } from './households.js';
import { Hud } from './hud.js';
import type { MarketProps } from './lookups.js';
import { CaptionLayer, type Captions } from './scene/captions/bubbles.js';
import { MarketRenderer } from './scene/renderer.js';
import { Haggler } from './town/offers.js';

type Sheet = 'households' | 'chains';

/** Outlasts a rerun, so that a designer can watch a sheet while editing. */
let lastSheet: Sheet | undefined;

export function Scene({ session }: MarketProps): JSX.Element {
  const captions = useMemo<Captions>(
    () => ({ changed: new Signal(), market: session.sim, bubbles: [], tags: [], signs: [] }),
    [],
  );
  const [sheet, setSheet] = useState(lastSheet);
  const hasWork = Boolean(session.sim.world.work);
  const nextDay = (): void => runToNextDay(session);
  const toggle = (wanted: Sheet) => (): void => {
    lastSheet = lastSheet === wanted ? undefined : wanted;
    setSheet(lastSheet);
  };
  useShortcuts([
    { key: '1', does: 'Run to the next day', run: nextDay },
    { key: '2', does: 'Show or hide what each shopper has', run: toggle('households') },
    ...(hasWork ? [{ key: '3', does: 'Show or hide the supply chains', run: toggle('chains') }] : []),
  ]);
  const draw = (surface: PixiSurface): (() => void) => {
    const square = new MarketRenderer(session, surface, captions);
    return () => square.close();
  };
  return (
    <Viewport open={PixiSurface.open} label="The market square" onOpen={draw}>
      <CaptionLayer captions={captions} />
      <Hud session={session} />
      {sheet === 'households' && <Households session={session} />}
      {sheet === 'chains' && hasWork && <Chains session={session} />}
      {session.sim.world.haggling && <Haggler session={session} />}
      <div class="market-keys">
        <Button hint="1" onClick={nextDay}>
          Next day
        </Button>
        <Button hint="2" pressed={sheet === 'households'} onClick={toggle('households')}>
          Shoppers
        </Button>
        {hasWork && (
          <Button hint="3" pressed={sheet === 'chains'} onClick={toggle('chains')}>
            Supply chains
          </Button>
        )}
      </div>
    </Viewport>
  );
}
