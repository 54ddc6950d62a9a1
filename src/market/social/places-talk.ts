import { toMilliseconds } from '../engine/calendar.js';
import type { EventsOf } from '../engine/events.js';
import { defineSystem } from '../engine/system.js';
import { placeOf, placesOf } from '../people/places/places.js';
import type { Social, SocialEvents } from './events.js';
import { Society } from './society/society.js';

/** People at a place talk with others who are there. */
export const placesTalkSystem = defineSystem(
  { name: 'placesTalk' },
  {
    requires: 'society',
    install(sim: Social): void {
      const society = sim.find(Society) as Society;
      const { places, routines } = sim.rules.world;
      if (!places && !routines) return;
      placesOf(sim).pause.add((_, resident, place, arrived) => {
        const { random, personality } = resident;
        const { pause, talkElsewhere = 0.1 } = society.habits[personality.index];
        if (!arrived && (place.spec.social || random.chance(talkElsewhere))) {
          const others = place.present().filter((other) => other !== resident);
          if (others.length > 0)
            society.standTogether(resident, others[random.int(0, others.length - 1)], others, null);
        }
        return toMilliseconds(pause);
      });
      sim.eventFields.add((stamp) => {
        const event = stamp as EventsOf<SocialEvents>;
        if (event.type !== 'talk') return stamp;
        const [speaker, listener] = [sim.shoppers.find(event.speaker), sim.shoppers.find(event.listener)];
        return { ...event, place: (speaker && placeOf(speaker)) ?? (listener && placeOf(listener)) ?? null };
      });
    },
  },
);
