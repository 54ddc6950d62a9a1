// Gathers the market's events. They have no schemas, so their types are read from the source of the systems.
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { parseSync } from 'vite';
import { readModules } from '../../lint/modules.mjs';

/** @typedef {{ tooltip: string, fields: string }} Payload */

/**
 * The events that an exported interface lists: each one's comment, and its fields without the braces.
 * @type {(name: string, path: string) => [string, Payload][]}
 */
function payloadsIn(name, path) {
  const text = readFileSync(path, 'utf8');
  for (const statement of parseSync(path, text).program.body) {
    const node = statement.type === 'ExportNamedDeclaration' ? statement.declaration : null;
    if (node?.type !== 'TSInterfaceDeclaration' || node.id.name !== name) continue;
    return node.body.body.map(({ start, end }, i, members) => {
      const [, type, fields] = /^(\w+): \{(.*?);?\s*\};$/s.exec(text.slice(start, end)) ?? [];
      if (!type) throw new Error(`${path}: write each event of ${name} as "type: { fields };".`);
      return [type, { tooltip: text.slice(members[i - 1]?.end ?? node.body.start + 1, start).trim(), fields }];
    });
  }
  throw new Error(`${path}: ${name} must be an interface.`);
}

/**
 * The members of an interface with every event, and the imports that they need in a file in `folder`. The events are
 * those of each `eventTypes<Name>` in the market, with the fields that the interfaces named in `additions` add to them.
 * @type {(folder: string, additions: string[], replaced: Record<string, string>) => { imports: string, members: string }}
 */
export function printEvents(folder, additions, replaced) {
  const modules = readModules(['src']);
  const homes = new Map(modules.flatMap(({ path, types }) => types.map((name) => [name, path])));
  /** @param {string} name */
  const payloadsOf = (name) => {
    const home = homes.get(name);
    if (!home) throw new Error(`Export the interface ${name}, so that its events can be listed.`);
    return payloadsIn(name, home);
  };
  const declared = modules.flatMap(
    ({ path }) => readFileSync(path, 'utf8').match(/(?<=[=:] eventTypes<(Omit<)?)\w+(?=[>,])/g) ?? [],
  );
  const events = new Map(declared.flatMap(payloadsOf));
  for (const [type, { fields }] of additions.flatMap(payloadsOf)) {
    const event = events.get(type);
    if (event) event.fields += `;${fields}`;
  }
  const members = [...events]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([type, { tooltip, fields }]) => `${tooltip && `${tooltip}\n`}${type}: {${fields} };\n`)
    .join('')
    .replace(/\w+/g, (word) => (Object.hasOwn(replaced, word) ? replaced[word] : word));
  const mentioned = new Set(members.replace(/\/\*.*?\*\//gs, '').match(/\b[A-Z]\w+/g));
  const imports = [...mentioned].flatMap((name) => {
    const home = homes.get(name);
    if (!home || posix.dirname(home) === folder) return [];
    return `import type { ${name} } from '${posix.relative(folder, home).replace(/\.ts$/, '.js')}';\n`;
  });
  return { imports: imports.join(''), members };
}
