import type { AnyStage } from '../run/stage.js';

/** The view for each kind of world. Each is loaded when first needed. */
const STAGES = new Map<string, () => Promise<{ readonly stage: unknown }>>([
  ['battle', () => import('../battle/stage.js')],
  ['market', () => import('../market/stage.js')],
]);

export async function stageFor(kind: string): Promise<AnyStage> {
  const load = STAGES.get(kind);
  if (!load) throw new Error(`The studio cannot show a ${kind}.`);
  // A stage is only ever handed the simulations, commands and events that it made itself.
  return (await load()).stage as AnyStage;
}
