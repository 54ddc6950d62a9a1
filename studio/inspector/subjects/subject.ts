// What the panel shows of a market, a battle, a commander or a bare mind, in one form.
import type { Why } from 'denizen';
import type { MarketCommand } from 'denizen/market';
import type { MindView } from 'denizen/mind';
import type { BattleCommand } from 'denizen/tactics';

export type Edit = MarketCommand | BattleCommand;

/** Something that can be changed, and the command that changes it. */
export type InputField = { readonly label: string } & (
  | { readonly kind: 'number'; readonly value: number; readonly step: number | 'any'; edit(value: number): Edit }
  | { readonly kind: 'switch'; readonly value: boolean; edit(value: boolean): Edit }
  | { readonly kind: 'choice'; readonly value: string; readonly choices: readonly string[]; edit(value: string): Edit }
);

export interface InputGroup {
  readonly title: string;
  readonly fields: readonly InputField[];
}

/** One character, at one moment. */
export interface CharacterSnapshot {
  /** A few words each: who it is, and what it is doing. */
  readonly tags: readonly string[];
  /** Left out where it must stay secret. */
  readonly why?: Why;
  /** The heading above `why`, if it is not the character's own. */
  readonly whyTitle?: string;
  readonly minds: readonly { readonly title: string; readonly view: MindView }[];
  /** A mind's time in words, to follow "until". Without it, the number is shown. */
  timeName?(time: number): string;
  readonly groups: readonly InputGroup[];
}

/** Everyone who can be picked, in groups. */
export type CharacterGroups = readonly { readonly title: string; readonly ids: readonly string[] }[];

export interface Subject {
  cast(): CharacterGroups;
  nameOf(id: string): string;
  /** Undefined if there is nobody of that id. */
  portray(id: string): CharacterSnapshot | undefined;
}

export function numberField(
  label: string,
  value: number,
  step: number | 'any',
  edit: (value: number) => Edit,
): InputField {
  return { kind: 'number', label, value, step, edit };
}
