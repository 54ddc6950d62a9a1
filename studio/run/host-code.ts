// The game's own systems, conditions and actions, from the module that `denizen studio --module` was given.
import type { Save } from 'denizen';
import type { World } from 'denizen/formats';
import { type HostCode, hostOptionsFor, type WorldKind } from '#kinds/kind';

export const host = {
  code: {} as HostCode,
  /** Where the module is served, for workers to load it too. */
  address: undefined as string | undefined,
};

export async function loadHostCode(address: string | undefined): Promise<void> {
  if (address === undefined) return;
  const module = await import(/* @vite-ignore */ address);
  Object.assign(host, { address, code: { ...module.default, ...module } });
}

/** A kind's ways to start a game, with the game's code added. */
export function withHostCode<Checked extends World, Running>(
  kind: WorldKind<Checked, Running, unknown>,
): { create(world: Checked, options?: { seed?: number }): Running; restore(save: Save): Running } {
  return {
    create: (world, options) => kind.create(world, { ...hostOptionsFor(kind, host.code), ...options }),
    restore: (save) => kind.restore(save, hostOptionsFor(kind, host.code)),
  };
}
