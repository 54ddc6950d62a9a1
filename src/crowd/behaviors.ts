// Actions and conditions for `createMind`. They keep no state, so a saved mind and a saved crowd are all there is.

import { DX, DY } from '../nav/grid/geometry.js';
import type { Point } from '../nav/grid/types.js';
import type { Crowd, LastSeen } from './types.js';

type Agent = { readonly id: string };
type Outcome = 'running' | 'success' | 'failure';
type Cell = readonly [x: number, y: number];
type Check = (argument: unknown) => string | undefined;

/** The same shape as a mind's `Action`, which a crowd does not import. */
interface CrowdAction<Argument> {
  readonly run: (agent: Agent, argument: Argument, tick: { readonly first: boolean }) => Outcome;
  readonly interrupt: (agent: Agent) => void;
  readonly check: Check;
}

interface CrowdCondition<Argument> {
  readonly run: (agent: Agent, argument: Argument) => boolean;
  readonly check: Check;
}

/** Where an argument names somebody, it is a body's id or a `group`. If it is left out, anybody will do. */
export interface CrowdBehaviors {
  readonly actions: {
    /** Succeeds on arriving, and fails if it is stuck or has no way. So do the other actions that end. */
    readonly goTo: CrowdAction<Cell>;
    readonly patrol: CrowdAction<readonly Cell[]>;
    /** Takes a radius. */
    readonly wander: CrowdAction<number | undefined>;
    /** Takes an id, and needs no sight. */
    readonly follow: CrowdAction<string>;
    /** Runs after somebody in sight, and succeeds on reaching them. It fails once they are out of sight. */
    readonly chase: CrowdAction<string | undefined>;
    /** Runs from where somebody was last seen, and succeeds once it is safe. */
    readonly flee: CrowdAction<string | undefined>;
    readonly goToLastSeen: CrowdAction<string | undefined>;
    readonly goToNoise: CrowdAction<undefined>;
    /** Stands, and looks a different way each second. */
    readonly lookAround: CrowdAction<undefined>;
  };
  readonly conditions: {
    readonly sees: CrowdCondition<string | undefined>;
    readonly remembers: CrowdCondition<string | undefined>;
    /** It has heard a noise within some seconds, by default 1. */
    readonly hears: CrowdCondition<number | undefined>;
    readonly isStuck: CrowdCondition<undefined>;
  };
}

const isCell = (value: unknown): boolean => Array.isArray(value) && value.length === 2 && value.every(Number.isFinite);
const isName = (value: unknown): boolean => typeof value === 'string';
const must =
  (expected: string, isFit: (value: unknown) => boolean): Check =>
  (value) =>
    isFit(value) ? undefined : `must be ${expected}.`;
const NOTHING = must('given no argument', (value) => value === undefined);
const SOMEBODY = must("a body's id or a group", (value) => value === undefined || isName(value));
const amountFrom = (least: number): Check =>
  must(`a number from ${least}`, (value) => value === undefined || (typeof value === 'number' && value >= least));
const pointOf = ([x, y]: Cell): Point => ({ x, y });

/** Behaviors for agents whose `id` is that of a body. Pass them to `createMind`, or spread them among your own. */
export function crowdBehaviors(crowd: Crowd): CrowdBehaviors {
  const recall = (id: string, name: string | undefined): LastSeen | undefined =>
    crowd
      .sightings(id)
      .find(
        (seen) => name === undefined || seen.id === name || (crowd.has(seen.id) && crowd.body(seen.id).group === name),
      );

  function outcomeOf(id: string): Outcome {
    const { status } = crowd.pose(id);
    return status === 'arrived' ? 'success' : status === 'moving' || status === 'waiting' ? 'running' : 'failure';
  }

  /** `order` returns false if there is nothing to do it to. An action that ends leaves no order that would go on. */
  function action<Argument>(
    check: Check,
    ends: boolean,
    order: (id: string, argument: Argument, isFirst: boolean) => unknown,
  ): CrowdAction<Argument> {
    const interrupt = ({ id }: Agent): void => void (crowd.has(id) && crowd.stop(id));
    return {
      check,
      interrupt,
      run(agent, argument, { first }): Outcome {
        if (order(agent.id, argument, first) === false) {
          interrupt(agent);
          return 'failure';
        }
        const outcome = ends ? outcomeOf(agent.id) : 'running';
        if (outcome === 'failure' || (outcome === 'success' && crowd.body(agent.id).order !== 'goTo')) interrupt(agent);
        return outcome;
      },
    };
  }

  /** Once on its way it carries on, even if it forgets why. */
  const visit = (id: string, at: Point | undefined, isFirst: boolean): unknown =>
    at ? crowd.goTo(id, at, { nearest: true }) : !isFirst;

  return {
    actions: {
      goTo: action(must('[x, y]', isCell), true, (id, to) => crowd.goTo(id, pointOf(to))),
      patrol: action(
        must(
          'a list of two or more [x, y]',
          (value) => Array.isArray(value) && value.length > 1 && value.every(isCell),
        ),
        false,
        (id, points) => crowd.patrol(id, points.map(pointOf)),
      ),
      wander: action(amountFrom(1), false, (id, radius) => crowd.wander(id, { radius })),
      follow: action(must("a body's id", isName), false, (id, leader) => crowd.has(leader) && crowd.follow(id, leader)),
      chase: action(SOMEBODY, true, (id, name) => {
        const seen = recall(id, name);
        return seen?.visible === true && crowd.has(seen.id) && crowd.follow(id, seen.id);
      }),
      flee: action(SOMEBODY, true, (id, name, isFirst) => {
        const seen = recall(id, name);
        return seen ? crowd.flee(id, seen.visible && crowd.has(seen.id) ? seen.id : seen.at) : !isFirst;
      }),
      goToLastSeen: action(SOMEBODY, true, (id, name, isFirst) => visit(id, recall(id, name)?.at, isFirst)),
      goToNoise: action(NOTHING, true, (id, _, isFirst) => visit(id, crowd.lastHeard(id)?.at, isFirst)),
      lookAround: action(NOTHING, false, (id) => {
        const d = Math.floor(crowd.time) % 4;
        crowd.stop(id);
        crowd.face(id, { x: DX[d], y: DY[d] });
      }),
    },
    conditions: {
      sees: { check: SOMEBODY, run: ({ id }, name) => recall(id, name)?.visible === true },
      remembers: { check: SOMEBODY, run: ({ id }, name) => recall(id, name) !== undefined },
      hears: {
        check: amountFrom(0),
        run: ({ id }, seconds = 1) => crowd.time - (crowd.lastHeard(id)?.time ?? -Infinity) <= seconds,
      },
      isStuck: { check: NOTHING, run: ({ id }) => ['stuck', 'unreachable'].includes(crowd.pose(id).status) },
    },
  };
}
