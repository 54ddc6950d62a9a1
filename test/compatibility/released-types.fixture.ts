// Turns an entry point's released declarations into a program that compiles only if today's types are compatible.
import { parseSync, Visitor } from 'vite';

/** The exported types that a program writes. It reads all others. Functions are checked in both directions anyway. */
const WRITTEN =
  /(Options|Definition|Input|Command)$|^(Action|AnyStep|Behaviors|Blow|Board|Combatant|Condition|Contents|Edge|Goal|InspectorTarget|Measure|Mover|Obstacles|Orders|Question|Reader|Rules)$/;

/** Unions that may gain members, and the key that tells the members apart. */
const GROWING = { MarketEvent: 'type', BattleEvent: 'type', BattleAction: 'kind' };

/**
 * Wherever a released declaration mentions one of these, it means today's type, from the given entry point. They are
 * the unions that may grow, and the objects that only the library makes. Each is still checked under its own name.
 */
const OPEN = {
  ErrorCode: 'core',
  Graph: 'nav',
  Grid: 'nav',
  Mind: 'mind',
  MindState: 'mind',
  Market: 'market',
  MarketCommand: 'market',
  MarketEvent: 'market',
  Battle: 'tactics',
  BattleAction: 'tactics',
  BattleCommand: 'tactics',
  BattleEvent: 'tactics',
  Commander: 'tactics',
};

/** What a program might put for each type parameter. */
const SAMPLES = {
  Agent: '{ hp: number }',
  Argument: 'number',
  Event: "{ type: 'rain' }",
  Kind: "'market'",
  Known: '{ conditions: { hurt: () => boolean }; actions: { flee: () => void }; measures: { gold: () => number } }',
  Node: 'string',
  Place: 'string',
  Result: 'string',
  State: '{ turn: number }',
  Step: "{ kind: 'push' }",
  Unit: '{ id: string; team: string; at: { x: number; y: number }; hp: number; move: number; mana: number }',
  Written: 'unknown',
};

// Assignability overlooks an optional key that is gone, though a program that names the key stops compiling.
const PRELUDE = `
type KeysOf<T> = T extends unknown ? keyof T : never;
type At<T, Key> = T extends unknown ? T[Key & keyof T] : never;
type Like<Now, Old> = Old extends { type: infer Tag } ? Extract<Now, { type: Tag }> : Now;
type Lost<Old, Now, Path extends string, Seen = never> =
  ((old: Old) => Old) extends Seen ? never : LostIn<Old, Now, Path, Seen | ((old: Old) => Old)>;
type LostIn<Old, Now, Path extends string, Seen> =
  Old extends ((...args: never[]) => unknown) | EventTarget ? never
  : Old extends readonly unknown[] ? Lost<Old[number], At<Now, number>, Path, Seen>
  : Old extends object ? LostKeys<Old, Like<Now, Old>, keyof Old, Path, Seen> : never;
type LostKeys<Old, Now, Key extends keyof Old, Path extends string, Seen> =
  Key extends string
    ? Key extends KeysOf<Now>
      ? Lost<NonNullable<Old[Key]>, At<Now, Key>, \`\${Path}.\${string extends Key ? '*' : Key}\`, Seen>
      : \`\${Path}.\${Key}\`
    : never;
type ByTag<Union, Key extends string, Tags> = { [Tag in Tags & string]: Extract<Union, Record<Key, Tag>> };
declare function a<T>(): T;
`;

const specifierOf = (entry) => (entry === 'core' ? 'denizen' : `denizen/${entry}`);
const parametersOf = (node) => node.typeParameters?.params.map(({ name }) => name.name) ?? [];
const angled = (list) => (list.length > 0 ? `<${list.join(', ')}>` : '');

/** TypeScript lets a method narrow its parameters unnoticed, but not a property that holds a function. */
function methodsAsProperties(text, program) {
  const edits = [];
  new Visitor({
    TSInterfaceBody({ body }) {
      const methods = body.filter(({ type }) => type === 'TSMethodSignature');
      for (const { key, optional, start, end } of methods) {
        const overloads = methods.filter((other) => other.key.name === key.name);
        const signatures = overloads.map((other) => text.slice(other.key.end + (optional ? 1 : 0), other.end));
        const property = `${key.name}${optional ? '?' : ''}: { ${signatures.join(' ')} };`;
        edits.push({ start, end, text: overloads[0].start === start ? property : '' });
      }
    },
  }).visit(program);
  return edits;
}

/** The claims about one export, each as what it means and the two types, of which the first must fit the second. */
function claimsAbout(node, name) {
  const samples = angled(parametersOf(node).map((parameter) => SAMPLES[parameter]));
  if (!node.type.startsWith('TS') || node.type === 'TSDeclareFunction') {
    const instance = name === 'createMind' ? samples : '';
    return [['no longer works as released', `typeof today.${name}${instance}`, `typeof ${name}${instance}`]];
  }
  const now = `today.${name}${samples}`;
  const old = `${name in OPEN ? 'Released' : ''}${name}${samples}`;
  const accepts = ['no longer accepts all that it did', old, now];
  const gives = (from, to) => ['may now hold what a released program does not expect', from, to];
  const keeps = ['has lost a key', `Lost<${old}, ${now}, '${name}'>`, 'never'];
  if (name === 'ErrorCode') return [accepts];
  if (name === 'MindState') return [gives(now, 'readonly number[]')];
  if (!(name in GROWING)) return [WRITTEN.test(name) ? accepts : gives(now, old), keeps];
  const tags = (union) => `${union}['${GROWING[name]}']`;
  const byTag = (union) => `ByTag<${union}, '${GROWING[name]}', ${tags(old)}>`;
  const members = [['has lost a member', tags(old), tags(now)], gives(byTag(now), byTag(old)), keeps];
  return name === 'BattleAction' ? [...members, accepts] : members;
}

/** Each claim is one line of the program, which ends in a comment that says what an error on that line means. */
export function compatibilityProgram(entry, declarations) {
  // API Extractor's report leaves out `declare`, and the `typeof` before a constant.
  const text = declarations
    .replace(/^(export )?(const|function|class) /gm, '$1declare $2 ')
    .replaceAll('<WORLD_VERSION>', '<typeof WORLD_VERSION>');
  const { program } = parseSync('released.ts', text);
  const edits = methodsAsProperties(text, program);
  const lines = new Set([`import type * as today from '${specifierOf(entry)}';`, PRELUDE]);
  for (const statement of program.body.filter(({ type }) => type !== 'ImportDeclaration')) {
    const node = statement.declaration ?? statement;
    const { name, start, end } = (node.declarations?.[0] ?? node).id;
    if (name in OPEN) {
      const generic = name + angled(parametersOf(node));
      const parameters = node.typeParameters ? text.slice(node.typeParameters.start, node.typeParameters.end) : '';
      edits.push({ start, end, text: `Released${name}` });
      lines.add(`type ${name}${parameters} = import('${specifierOf(OPEN[name])}').${generic};`);
    }
    if (!statement.declaration) continue;
    for (const [meaning, from, to] of claimsAbout(node, name)) {
      lines.add(`{ const _: ${to} = a<${from}>(); } // ${name} ${meaning}`);
    }
  }
  const released = edits
    .sort((a, b) => b.start - a.start)
    .reduce((result, edit) => result.slice(0, edit.start) + edit.text + result.slice(edit.end), text);
  return [released, ...lines].join('\n');
}
