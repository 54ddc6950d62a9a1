import { DenizenError, formatProblem } from '../../../../core/errors.js';
import { tryCheck } from '../../../../schema/check.js';
import { defineSystem } from '../../../engine/system.js';
import type { Economy } from '../../economy.js';
import { Chronicle } from './chronicle.js';
import { CHRONICLE_COMMANDS, chronicleSchema, querySchema } from './schema.js';
import { recordHardship, recordLives, recordPrices, recordTrade } from './sources.js';
import type { ChronicleQuery, Story } from './views.js';

export function readChronicle(sim: Economy, query: ChronicleQuery): Story[] {
  const { value, problems } = tryCheck(querySchema, query);
  const chronicle = sim.find(Chronicle);
  if (!value) throw new DenizenError('bad-argument', `The chronicle cannot be read so: ${formatProblem(problems[0])}`);
  if (!chronicle) throw new DenizenError('bad-argument', 'This world keeps no chronicle. Give it "chronicle: {}".');
  return chronicle.read(value);
}

export const chronicleSystem = defineSystem(
  { name: 'chronicle', settings: chronicleSchema, commands: CHRONICLE_COMMANDS },
  {
    install(sim: Economy, settings): void {
      const chronicle = sim.provide(new Chronicle(settings));
      sim.marketParts.add('chronicle', chronicle.codec());
      recordLives(sim, chronicle);
      recordHardship(sim, chronicle);
      recordTrade(sim, chronicle);
      recordPrices(sim, chronicle, settings.priceMove);
      sim.handle(CHRONICLE_COMMANDS, {
        addStory: ({ text, importance, about = [] }) => {
          const story = {
            kind: 'game',
            topic: `game ${text}`,
            about,
            words: { story: text },
            size: importance + 0,
          } as const;
          chronicle.record({ day: sim.today, time: sim.now }, story);
        },
      });
    },
  },
);
