// Turns zod's issues into problems that a designer can act on.
import type * as z from 'zod/mini';
import { describeValue, type Problem } from '../core/errors.js';
import { hint, likelyWord } from '../core/spelling.js';
import { placesOf } from './walk.js';

type RawIssue = z.core.$ZodRawIssue;
type Issue = z.core.$ZodIssue;

const TYPE_NAMES: Readonly<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'a group of settings',
  record: 'a group of named entries',
  null: 'nothing',
};

/** How the message for an unknown key begins. */
export const UNKNOWN_KEY = 'is not a setting.';

const PLACE_DEPTH = 3;
const MOST_PLACES = 3;
/** Only this many unknown keys get a spelling suggestion, because finding one is slow. */
const MOST_HINTS = 100;

function expected(what: string, input: unknown): string {
  return input === undefined ? `is missing. It must be ${what}.` : `must be ${what}, not ${describeValue(input)}.`;
}

function oneOf(values: readonly unknown[], input: unknown): string {
  const words = values.map(String);
  const advice = typeof input === 'string' && words.length > 1 ? hint(input, words) : '';
  const choices = words.length > 1 ? `one of ${words.join(', ')}` : words[0];
  return expected(choices, input) + (advice.includes('Did you mean') ? advice : '');
}

function outOfBounds(bound: string, origin: string, input: unknown): string {
  if (origin === 'array') return `must have ${bound} entries, not ${(input as unknown[]).length}.`;
  return origin === 'string' ? `must have ${bound} characters.` : expected(bound, input);
}

/** A key that is spelled right may only be indented too little, so it is also looked for deeper down. */
function hintForKey(key: string, group: z.ZodMiniObject): string {
  const known = Object.keys(group.shape ?? {});
  const places = likelyWord(key, known) === undefined ? [...new Set(placesOf(key, group, PLACE_DEPTH))] : [];
  return places.length > 0 && places.length <= MOST_PLACES ? ` Did you mean ${places.join(' or ')}?` : hint(key, known);
}

/** The message for an issue whose schema gave none. Unknown keys get a line each. */
export function issueMessage(issue: RawIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      return expected(TYPE_NAMES[issue.expected] ?? 'given', issue.input);
    case 'too_small':
      return outOfBounds(`${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}`, issue.origin, issue.input);
    case 'too_big':
      return outOfBounds(`${issue.inclusive ? 'at most' : 'less than'} ${issue.maximum}`, issue.origin, issue.input);
    case 'invalid_value':
      return oneOf(issue.values, issue.input);
    case 'unrecognized_keys':
      return issue.keys
        .map((key, i) => `${UNKNOWN_KEY}${i < MOST_HINTS ? hintForKey(key, issue.inst as z.ZodMiniObject) : ''}`)
        .join('\n');
    case 'invalid_union': {
      const { discriminator, options, input } = issue as {
        discriminator?: string;
        options?: unknown[];
        input: unknown;
      };
      if (discriminator && options) return oneOf(options, (input as Record<string, unknown>)[discriminator]);
      const kinds = issue.errors.flatMap(([first]) => {
        if (first?.code === 'invalid_value') return first.values.map(String);
        return first?.code === 'invalid_type' ? (TYPE_NAMES[first.expected] ?? []) : [];
      });
      return expected([...new Set(kinds)].join(' or ') || 'in another form', issue.input);
    }
    default:
      return `cannot be ${describeValue(issue.input)}.`;
  }
}

/** Picks the union alternative to report: one that accepts this type of value, and has the fewest issues. */
function closestAlternative(alternatives: readonly Issue[][]): Issue[] | undefined {
  const isOtherSort = ({ code, path }: Issue): boolean =>
    path.length === 0 && (code === 'invalid_type' || code === 'invalid_value');
  return alternatives.filter((issues) => !issues.some(isOtherSort)).sort((a, b) => a.length - b.length)[0];
}

export function problemsFrom(issues: readonly Issue[], parent: Problem['path'] = []): Problem[] {
  return issues.flatMap((issue): Problem[] => {
    const path = [...parent, ...(issue.path as (string | number)[])];
    if (issue.code === 'unrecognized_keys') {
      const messages = issue.message.split('\n');
      return issue.keys.map((key, i) => ({ path: [...path, key], message: messages[i] ?? messages[0] }));
    }
    if (issue.code === 'invalid_key') return problemsFrom(issue.issues, path);
    const closest = issue.code === 'invalid_union' && closestAlternative(issue.errors);
    return closest ? problemsFrom(closest, path) : [{ path, message: issue.message }];
  });
}
