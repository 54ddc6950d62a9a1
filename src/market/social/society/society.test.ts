import { describe, expect, it } from 'vitest';
import { createMarket } from '../../index.js';
import { mean, record, town } from '../../market.fixture.js';
import { meanOver } from '../../town.fixture.js';

const market = createMarket(town, { seed: 1 });
const events = record(market, 'talk', 'walk', 'tieChanged');
const places = new Set();
market.on('talk', ({ kind, listener }) => kind !== 'smear' && places.add(market.shopper(listener).activity));
market.advanceDays(50);
const people = market.shopperIds().map((id) => market.shopper(id));
const personalityOf = (id) => people.find((person) => person.id === id)?.personality;

describe('society', () => {
  it('has people meet both in queues and on the square', () => {
    expect([...places]).toEqual(expect.arrayContaining(['queueing', 'lingering']));
  });

  it('has each talk as its personality inclines it', () => {
    const share = (personality, kind) =>
      mean(
        events
          .filter(({ speaker }) => personalityOf(speaker) === personality)
          .map((talk) => Number(talk.kind === kind)),
      );
    expect(share('rude', 'bother')).toBeGreaterThan(4 * share('friendly', 'bother'));
    const gossipOfBlabs = (gossip) =>
      meanOver(
        { society: { personalities: { blab: { gossip } } } },
        (run, talks) =>
          mean(
            talks
              .filter(({ speaker }) => speaker.startsWith('shopper') && run.pose(speaker).personality === 'blab')
              .map(({ kind }) => Number(kind === 'gossip')),
          ),
        { days: 14, runs: 3, types: ['talk'] },
      );
    expect(gossipOfBlabs(9)).toBeGreaterThan(1.5 * gossipOfBlabs(1));
    expect(share('blab', 'gossip')).toBeGreaterThan(share('sociable', 'gossip'));
    expect(new Set(events.flatMap(({ kind }) => kind ?? []))).toEqual(
      new Set(['chat', 'gossip', 'criticize', 'bother', 'report', 'smear']),
    );
  });

  it('makes friendships where affinity is high and grudges where it is low, among a few people each', () => {
    const warmthAt = (affinity) =>
      mean(
        people.flatMap(({ personality, ties }) =>
          Object.entries(ties)
            .filter(([other]) => town.personalities[personality].affinity[personalityOf(other)] === affinity)
            .map(([, warmth]) => warmth),
        ),
      );
    expect(warmthAt(1)).toBeGreaterThan(1.5);
    expect(warmthAt(0.5)).toBeLessThan(0);
    expect(new Set(events.flatMap(({ tie }) => tie ?? []))).toEqual(new Set(['friend', 'grudge', 'none']));
    expect(Math.max(...people.map(({ ties }) => Object.keys(ties).length))).toBe(6);
  });

  it('brings some out only for company, even on a Sunday', () => {
    const sundayTrips = (edits) =>
      meanOver(edits, (_, trips) => trips.filter(({ day }) => day === 7).length, { days: 7, types: ['setOut'] });
    expect(sundayTrips({})).toBeGreaterThan(3);
    expect(sundayTrips({ society: null })).toBe(0);
  });
});
