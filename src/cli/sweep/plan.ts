// From the command's arguments to a sweep, with every setting's world checked before any run begins.
import { DenizenError } from '../../core/errors.js';
import { openWorld } from '../../formats/world.js';
import type { World } from '../../formats/world-type.js';
import { kindOf } from '../../kinds/index.js';
import { loadOptionsFor } from '../../kinds/kind.js';
import { type Override, type Sweep, settingsOf } from '../../lab/sweep.js';
import { loadHostCode } from '../../node/host-module.js';
import { readBytes } from '../../node/read.js';
import { builtInSources } from '../../node/worlds.js';
import { settingValue } from '../arguments.js';
import { createGame } from '../open.js';
import { type Length, lengthOf } from '../play.js';
import { MOST_RUNS, MOST_SETTINGS, type Varied } from './arguments.js';

export interface SweepRequest extends Length {
  readonly seeds: readonly number[];
  readonly vary?: readonly Varied[];
  readonly set?: readonly Override[];
  readonly module?: string;
}

const USUAL_LENGTH = { days: 100, rounds: 100 };

function checkSize({ seeds, vary = [], set = [] }: SweepRequest): void {
  const settings = vary.reduce((count, [, values]) => count * values.length, 1);
  const both = vary.find(([key]) => set.some(([other]) => other === key));
  if (both) throw new DenizenError('bad-argument', `${both[0]} is given to both --set and --vary. Keep one.`);
  if (settings > MOST_SETTINGS || settings * seeds.length > MOST_RUNS) {
    const limits = `${MOST_SETTINGS} settings and ${MOST_RUNS} runs`;
    throw new DenizenError(
      'over-limit',
      `${seeds.length} seeds × ${settings} settings is past the limit of ${limits}.`,
    );
  }
}

export async function planSweep(world: string, request: SweepRequest): Promise<{ sweep: Sweep; worlds: World[] }> {
  checkSize(request);
  const { seeds, vary = [], set: fixed = [], module } = request;
  const code = await loadHostCode(module);
  const settings = settingsOf(vary);
  const builtIn = builtInSources();
  // Each file is read once, so an edit in the meantime cannot reach some settings and miss others.
  const files = new Map<string, Promise<Uint8Array | undefined>>();
  const read = (path: string): Promise<Uint8Array | undefined> | undefined =>
    files.set(path, files.get(path) ?? readBytes(path)).get(path);
  // Only a game can check a world against the module's names.
  const tried = (checked: World): World => {
    if (module !== undefined) createGame(checked, code, seeds[0]);
    return checked;
  };
  const worlds: World[] = [];
  for (const setting of settings) {
    const set = Object.fromEntries([...fixed, ...setting].map(([key, text]) => [key, settingValue(key, text)]));
    worlds.push(await openWorld(world, { read, builtIn, set, ...loadOptionsFor(code) }, tried));
  }
  const [{ kind, title = world }] = worlds;
  const descriptor = kindOf({ kind });
  const length = lengthOf(descriptor, request, USUAL_LENGTH);
  const hasPlayer = worlds.some((each) => descriptor.needsStandIn(each));
  return { sweep: { hasPlayer, world, title, kind, seeds, fixed, settings, length, module }, worlds };
}
