import type { Market, MarketCommand } from 'denizen/market';
import type { Mind, MindState } from 'denizen/mind';
import type { Battle, BattleCommand, Commander } from 'denizen/tactics';

/** A mind of your own, with the state of one agent or of several by name. It is read afresh on every refresh. */
export type InspectedMind = { readonly mind: Pick<Mind<never>, 'name' | 'inspect' | 'explain' | 'activeState'> } & (
  | { readonly state: MindState }
  | { readonly states: ReadonlyMap<string, MindState> }
);

/** The brains of a battle under your own rules. */
export interface InspectedCommander {
  readonly commander: Pick<Commander<never>, 'inspect' | 'explain'>;
  /** The units to list. It is asked on every refresh. */
  ids(): Iterable<string>;
}

export type InspectorTarget = Market | Battle | InspectedCommander | InspectedMind;

export interface InspectorOptions {
  readonly target: InspectorTarget;
  /** Whom to show first. The default is the first that there is. */
  readonly id?: string | undefined;
  /** Where to put the panel. Without one, it floats at the right of the page. */
  readonly element?: Element | undefined;
  /** With false, it redraws only when you call `refresh`, instead of five times a second. */
  readonly live?: boolean | undefined;
  /** Called when someone is picked in the panel. */
  readonly onSelect?: ((id: string) => void) | undefined;
  /** Carries out the panel's edits in place of the target's own `command`, so that you can log or forward them. */
  command?(command: MarketCommand | BattleCommand): void;
}

/** A mounted panel. */
export interface Inspector {
  /** Redraws now. */
  refresh(): void;
  /** Shows a shopper, a shop, a unit or an agent. */
  select(id: string): void;
  /** Shows another run, such as one just restored, keeping the selection and the folds. */
  setTarget(target: InspectorTarget): void;
  /** Removes the panel and stops its timer. */
  destroy(): void;
}
