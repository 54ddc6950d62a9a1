import './market.css';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { PixiSurface } from '../canvas/pixi-surface.js';
import { Viewport } from '../canvas/viewport.js';
import { Signal } from '../run/signal.js';
import { Button } from '../ui/controls.js';
import { useShortcuts } from '../ui/shortcuts.js';
import { runToNextDay } from './fast-forward.js';
import { Households } from './households.js';
import { Hud } from './hud.js';
import type { MarketProps } from './lookups.js';
import { CaptionLayer, type Captions } from './scene/captions/bubbles.js';
import { MarketRenderer } from './scene/renderer.js';
import { Haggler } from './town/offers.js';

/** Outlasts a rerun, so that a designer can watch the table while editing. */
let wereHouseholdsShown = false;

export function Scene({ session }: MarketProps): JSX.Element {
  const captions = useMemo<Captions>(
    () => ({ changed: new Signal(), market: session.sim, bubbles: [], tags: [], signs: [] }),
    [],
  );
  const [showsHouseholds, setShowsHouseholds] = useState(wereHouseholdsShown);
  const nextDay = (): void => runToNextDay(session);
  const toggle = (): void => {
    wereHouseholdsShown = !wereHouseholdsShown;
    setShowsHouseholds(wereHouseholdsShown);
  };
  useShortcuts([
    { key: '1', does: 'Run to the next day', run: nextDay },
    { key: '2', does: 'Show or hide what each shopper has', run: toggle },
  ]);
  const draw = (surface: PixiSurface): (() => void) => {
    const square = new MarketRenderer(session, surface, captions);
    return () => square.close();
  };
  return (
    <Viewport open={PixiSurface.open} label="The market square" onOpen={draw}>
      <CaptionLayer captions={captions} />
      <Hud session={session} />
      {showsHouseholds && <Households session={session} />}
      {session.sim.world.haggling && <Haggler session={session} />}
      <div class="market-keys">
        <Button hint="1" onClick={nextDay}>
          Next day
        </Button>
        <Button hint="2" pressed={showsHouseholds} onClick={toggle}>
          Shoppers
        </Button>
      </div>
    </Viewport>
  );
}
