// The tools of Build. They are fetched together, when first asked for, so a visitor who only watches never waits for them.
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Workspace } from '../app/workspace.js';
import { Settings } from '../forms/settings.js';
import { worldSlot } from '../forms/slot.js';
import { MapLayer } from '../map-editor/layer.js';
import { MapPanel } from '../map-editor/panel.js';
import { Minds } from '../minds/minds.js';
import { WhatIf } from '../what-if/what-if.js';
import type { BuildTab } from './tabs.js';

interface Props {
  readonly workspace: Workspace;
}

export function BuildPanel({ workspace, tab }: Props & { readonly tab: BuildTab }): JSX.Element {
  const [slot, { session, world }] = [worldSlot(workspace), workspace];
  if (slot && tab === 'Map') return <MapPanel slot={slot} />;
  if (slot && tab === 'Settings') return <Settings slot={slot} />;
  if (!slot || !session || !world)
    return <p class="sheet dim">Mend the world's problems first. The Edit tab lists them.</p>;
  return tab === 'Minds' ? <Minds slot={slot} session={session} world={world} /> : <WhatIf slot={slot} world={world} />;
}

export function BuildLayer({ workspace }: Props): JSX.Element | null {
  const [slot, { session, world, source }] = [worldSlot(workspace), workspace];
  // Units leave their pins as soon as they act, so a battle that was only being watched waits at its start.
  useLayoutEffect(() => {
    if (world?.kind !== 'battle' || workspace.work?.course) return;
    session?.pause();
    session?.seek(0);
  }, [source?.id]);
  return slot && world ? <MapLayer slot={slot} world={world} /> : null;
}
