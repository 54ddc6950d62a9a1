// Battles in the studio. A tick of the timeline is one unit's turn.
import type { Battle, BattleCommand, BattleEvent, BattleWorld } from 'denizen/tactics';
import { battleKind } from '#kinds/battle';
import { battleSubject } from '../inspector/subjects/battle.js';
import { withHostCode } from '../run/host-code.js';
import type { Stage } from '../run/stage.js';
import { paintThumbnail } from './board/thumbnail.js';
import { Roster } from './hud/roster.js';
import { momentOf, playTurns, runCommand, unitIn } from './moment.js';
import { Scene } from './scene.js';
import { describe } from './text.js';

export const stage: Stage<Battle, BattleCommand, BattleEvent> = {
  ...withHostCode(battleKind),
  advance: playTurns,
  command: runCommand,
  has: (battle, id) => unitIn(momentOf(battle).view, id) !== undefined,
  subject: (battle) => battleSubject(battle, momentOf(battle).view),
  ticksPerSecond: 4,
  speeds: [0.5, 1, 2, 4, 16],
  stepTicks: 1,
  momentName(battle): string {
    const { round, phase } = momentOf(battle).all;
    return `Round ${round}, ${phase ?? 'over'}`;
  },
  describe,
  Scene,
  Roster,
  thumbnail: (world: BattleWorld, canvas) => paintThumbnail(battleKind.create(world, { seed: 1 }).view(), canvas),
};
