// What the compiler knows of the names in a definition, so that it can catch a misspelled one.
import type { Json } from '../core/data.js';

type ArgumentOf<Entry> = (Entry extends { readonly run: infer Run } ? Run : Entry) extends (
  agent: never,
  argument: infer Argument,
  tick: never,
) => unknown
  ? [Argument] extends [never]
    ? Json | undefined
    : Argument
  : never;

/** A registered name alone, or `{ name: argument }`. */
type CallIn<Table> = {
  [Name in keyof Table & string]: string extends Name
    ? string | { readonly [name: string]: Json }
    : (undefined extends ArgumentOf<Table[Name]> ? Name : never) | { readonly [Key in Name]: ArgumentOf<Table[Name]> };
}[keyof Table & string];

export type Named<Known, Sort extends string> = Sort extends keyof Known ? CallIn<NonNullable<Known[Sort]>> : never;

/** The keys of every table under `Key`, at any depth. Past the depth that it will look to, any name passes. */
type KeysUnder<Key extends string, Part, Depth extends unknown[] = []> = Depth['length'] extends 24
  ? string
  : Part extends (...args: never[]) => unknown
    ? never
    : Part extends readonly (infer Entry)[]
      ? KeysUnder<Key, Entry, [...Depth, 0]>
      : Part extends object
        ?
            | (Part extends { readonly [K in Key]: infer Table } ? `${keyof Table & (string | number)}` : never)
            | KeysUnder<Key, Part[keyof Part], [...Depth, 0]>
        : never;

type Registered<Known, Sort extends string> = Sort extends keyof Known
  ? keyof NonNullable<Known[Sort]> & string
  : never;

/**
 * The registered behaviors, together with the names that a definition itself brings in. If it includes a part that
 * was typed apart, those cannot be known, and are left to be checked when it is compiled.
 */
export type Declaring<Known, Written> =
  string extends KeysUnder<'states', Written>
    ? Known
    : Known & {
        readonly declared: {
          readonly states: KeysUnder<'states', Written>;
          readonly subtrees: KeysUnder<'subtrees', Written>;
          readonly facts: KeysUnder<'facts', Written> | Registered<Known, 'conditions' | 'measures'>;
        };
      };

export type Declared<Known, Sort extends 'states' | 'subtrees' | 'facts'> = Known extends {
  readonly declared: { readonly [Key in Sort]: infer Name extends string };
}
  ? Name
  : string;

/** A state's name, or a dotted way into nested states. */
export type StateName<Known> = Declared<Known, 'states'> | `${Declared<Known, 'states'>}.${string}`;

export type ByFact<Known, Value> = { readonly [Fact in Declared<Known, 'facts'>]?: Value };
