// A mind's definition as it is written in a world file. This gives its shape, for completion and the JSON Schema;
// `checkMind` judges its names and its soundness.

import * as z from 'zod/mini';
import { isRecord, type Json } from '../core/data.js';
import { about, between, table, whole } from './fields.js';
import type { MindData } from './plain-types.js';

type NodeFields = Readonly<Record<string, z.ZodMiniType>>;

/**
 * A union whose groups are each marked by a key, such as `sequence`. A group of settings is parsed only by the option
 * for its key, or by `unmarked` if it has none. So problems are reported against the kind of node that the writer meant,
 * and a nested node is parsed once, not once for each option.
 */
function byKeyword(groups: Readonly<Record<string, z.ZodMiniType>>, unmarked: z.ZodMiniType): z.ZodMiniType {
  const keywords = Object.keys(groups);
  const onlyFor = (keyword: string | undefined, schema: z.ZodMiniType): z.ZodMiniType => {
    const guard = z.transform((input: unknown, { issues }) => {
      if (isRecord(input) && keywords.find((key) => Object.hasOwn(input, key)) !== keyword) {
        issues.push({ code: 'invalid_type', expected: 'object', input });
      }
      return input;
    });
    return z.pipe(guard, schema);
  };
  return z.union([word, onlyFor(undefined, unmarked), ...keywords.map((key) => onlyFor(key, groups[key]))]);
}

function filled<Schema extends z.ZodMiniType<object>>(schema: Schema): Schema {
  return schema.check(z.refine((entries) => Object.keys(entries).length > 0, 'must not be empty.'));
}

function optional(description: string, schema: z.ZodMiniType): z.ZodMiniType {
  return about(description, z.optional(schema));
}

const word = z.string().check(z.minLength(1));
const withArgument = table(z.unknown(), z.string()).check(
  z.refine((entries) => Object.keys(entries).length === 1, 'must be one name with its argument, or one kind of node.'),
);
const call = z.union([word, withArgument]);
const amount = z.union([z.number().check(z.gte(0)), word, withArgument]);
const hooks = z.union([word, withArgument, z.array(call)]);
const times = z.union([whole(1), z.literal('forever')]);

const aCondition: z.ZodMiniType = z.lazy(() => condition);
const condition = byKeyword(
  {
    not: z.strictObject({
      not: about(
        'Holds when this does not.',
        z.lazy(() => condition),
      ),
    }),
    all: z.strictObject({ all: about('Holds when all of these do.', filled(z.array(aCondition))) }),
    any: z.strictObject({ any: about('Holds when any of these does.', filled(z.array(aCondition))) }),
  },
  withArgument,
);

const aNode: z.ZodMiniType = z.lazy(() => node);
const nodes = filled(z.array(aNode));

const transition = {
  to: about('The state to go to. Dots lead into nested states.', word),
  on: optional('An event; or success, failure or done, for the end of what the state does.', word),
  when: optional('A condition that must hold.', aCondition),
  after: optional('The time that must have passed in the state.', amount),
  do: optional('Actions that run between leaving one state and entering the next.', hooks),
};

const machineSettings = {
  anyState: optional(
    'Transitions that every state has, ahead of its own.',
    z.array(z.strictObject({ ...transition, from: optional('Only these states have it.', filled(z.array(word))) })),
  ),
  history: optional('After an interruption, go on from the state that it was in.', z.boolean()),
};

const states: z.ZodMiniType = z.lazy(() => stateTable);
const stateTable = filled(
  table(
    z.strictObject({
      enter: optional('Actions that run on entering the state.', hooks),
      exit: optional('Actions that run on leaving the state.', hooks),
      do: optional('What to do while in the state: any node.', aNode),
      transitions: optional('Ways out. The first that can fire, fires.', z.array(z.strictObject(transition))),
      next: optional('The state to go to when "do" ends, if no transition fires.', word),
      end: optional('Reaching this state ends the machine with this result.', z.enum(['success', 'failure'])),
      states: optional('Nested states, in place of "do".', states),
      initial: optional('The nested state to start in.', word),
      ...machineSettings,
    }),
  ),
);

const body = about('The node to run.', aNode);
const otherwise = optional('The node to run otherwise. Without one, this fails.', aNode);
const asksAgain = optional('Ask again on every tick while a branch is running. The default is true.', z.boolean());
const startsOver = optional('Start from the first child on every tick.', z.boolean());

const share = between(0, 1);
const notNegative = z.number().check(z.gte(0));
const namesakeOr = optional('The node to run. The default is the action of the same name.', aNode);

const consideration = z.strictObject({
  measure: optional('What to measure. The default is the measure of the same name.', call),
  from: optional('The measure that counts as 0. The default is 0.', z.number()),
  to: optional('The measure that counts as 1. The default is 1.', z.number()),
  curve: optional(
    'A shape, or points from 0 to 1 to draw lines through. The default is linear.',
    z.union([
      z.enum(['linear', 'quadratic', 'cubic', 'root', 'smooth', 'bell', 'step']),
      filled(z.array(z.tuple([share, share], 'must be a point, written as [x, y].'))),
    ]),
  ),
});

const option = z.strictObject({
  when: optional('A condition without which the option is ruled out.', aCondition),
  weight: optional('What its considerations multiply. The default is 1.', amount),
  considerations: optional('The factors of its score, by name.', table(consideration)),
  do: namesakeOr,
});

const range = z.strictObject({
  atLeast: optional('The least that will do.', z.number()),
  atMost: optional('The most that will do.', z.number()),
});
const requirements = table(z.union([z.boolean(), z.number(), filled(range)]));

const goal = z.strictObject({
  wants: about('What the facts must be.', filled(requirements)),
  priority: optional('How much it matters. The default is 1; at 0 it is not pursued.', amount),
  when: optional('A condition without which the goal is ruled out.', aCondition),
});

const extra = z.strictObject({
  if: about('What the facts must be at that point of the plan.', filled(requirements)),
  cost: about('What is added to the cost.', notNegative),
});

const step = z.strictObject({
  needs: optional('What the facts must be first.', requirements),
  sets: optional('What it makes facts.', table(z.union([z.boolean(), z.number()]))),
  adds: optional('What it adds to numeric facts.', table(z.number())),
  cost: optional('What it costs. The default is 1.', amount),
  extra: optional('Costs on top, which depend on the facts.', z.array(extra)),
  when: optional('A condition without which the step is not available.', aCondition),
  do: namesakeOr,
});

/** Each kind of node. The first key is the one that marks it. */
const KINDS: readonly NodeFields[] = [
  { check: about('Succeeds if this condition holds, and fails if not.', aCondition) },
  { if: about('The condition that picks "do" or "else".', aCondition), do: body, else: otherwise, reactive: asksAgain },
  {
    switch: about('The question whose answer picks a case.', call),
    cases: about('The node to run for each answer.', filled(table(aNode))),
    else: otherwise,
    reactive: asksAgain,
  },
  {
    chance: about(
      'Runs one of these, drawn by weight.',
      filled(
        z.array(z.strictObject({ weight: optional('Its share of the draw. The default is 1.', amount), do: body })),
      ),
    ),
  },
  {
    states: about('A state machine: its states by name.', states),
    initial: about('The state to start in.', word),
    ...machineSettings,
  },
  { goto: about('Sends the machine around this node to a state.', word) },
  { sequence: about('Runs these in order, until one fails.', nodes), reactive: startsOver },
  { selector: about('Tries these in order, until one succeeds.', nodes), reactive: startsOver },
  {
    parallel: about('Runs these side by side.', nodes),
    until: optional(
      'Ends when all succeed (the default), any succeeds, or the first ends.',
      z.enum(['all', 'any', 'first']),
    ),
  },
  { invert: about('Swaps the success and failure of this node.', aNode) },
  { repeat: about('How many times to run "do", unless it fails.', times), do: body },
  { retry: about('How many times to try "do", until it succeeds.', times), do: body },
  { maxRuns: about('How many times "do" may ever start. After that, this fails.', whole(1)), do: body },
  {
    cooldown: about('After "do" succeeds or is interrupted, fail for this long.', amount),
    do: body,
    resetOnLeave: optional('Clear the cooldown when its branch or state is left.', z.boolean()),
  },
  { timeout: about('Interrupt "do" and fail after this long.', amount), do: body },
  { wait: about('Succeeds after this long.', amount) },
  {
    utility: about('Options by name. The one with the best score runs.', filled(table(option))),
    inertia: optional('The share by which the score of the latest choice is raised.', notNegative),
    near: optional('Options within this share of the best score are drawn among.', share),
    reactive: asksAgain,
  },
  {
    goals: about('A planner: its goals by name.', filled(table(goal))),
    steps: about('What plans are made of, by name.', filled(table(step))),
    facts: optional('How to sense each fact that has no condition or measure of its own name.', table(aCondition)),
    budget: optional(
      'How many states it may expand in one tick. A longer search goes on at the next.',
      whole(1, 1_000_000),
    ),
    limit: optional(
      'How many states the search for one goal may expand in all. The default is 10,000.',
      whole(1, 1_000_000),
    ),
    inertia: optional('The share by which the priority of the goal being pursued is raised.', notNegative),
  },
  { subtrees: about('Named nodes that "use" can refer to.', table(aNode)), do: body },
  { use: about('The subtree to run here.', word) },
  { do: body },
];

const name = optional('What explanations, drawings and saves call this node.', word);
const node = byKeyword(
  Object.fromEntries(KINDS.map((shape) => [Object.keys(shape)[0], z.strictObject({ ...shape, name })])),
  withArgument,
);

export const mindSchema = aNode as z.ZodMiniType<MindData, MindData>;

/** A machine's states by name, for a world that overrides single states of a built-in machine. */
export const statesSchema = states as z.ZodMiniType<Record<string, { readonly [key: string]: Json }>>;

/** A condition by itself, and the transitions of `anyState`. Their types are left open: `checkMind` judges them. */
export const conditionSchema = aCondition as z.ZodMiniType<MindData, MindData>;
export const anyStateSchema = machineSettings.anyState as z.ZodMiniType<TransitionData[], TransitionData[]>;

type TransitionData = { [key: string]: Json };
