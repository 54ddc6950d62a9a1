// Writes the manual's page of settings for one kind of world, from its JSON Schema.
const HUGE = 1_000_000;

/** The alternatives that a schema allows, each with a single type. */
const formsOf = (schema) =>
  (schema.anyOf ?? schema.allOf)?.flatMap(formsOf) ??
  [schema.type].flat().flatMap((type) => (type === 'null' ? [] : { ...schema, type }));
const code = (value) => `\`${typeof value === 'string' ? value : JSON.stringify(value).replaceAll(',', ', ')}\``;

function numberForm(schema) {
  const noun = schema.type === 'integer' ? 'whole number' : 'number';
  const least = schema.minimum > -HUGE ? ` from ${schema.minimum}` : '';
  const above = 'exclusiveMinimum' in schema ? ` above ${schema.exclusiveMinimum}` : '';
  return noun + least + above + (schema.maximum < HUGE ? ` to ${schema.maximum}` : '');
}

function form(schema) {
  if (schema.$ref) return '[mind data](minds.md)';
  if ('const' in schema) return code(schema.const);
  if (schema.enum) return schema.enum.flatMap((word) => (word === null ? [] : code(word))).join(', ');
  const { type } = schema;
  if (type === 'string')
    return schema['x-names-from']
      ? `a name from ${[schema['x-names-from'], schema['x-names-also-from']].filter(Boolean).map(code).join(' or ')}${schema.examples ? ', or a built-in one' : ''}`
      : 'text';
  if (type === 'boolean') return 'true or false';
  if (type === 'number' || type === 'integer') return numberForm(schema);
  if (type === 'array')
    return Array.isArray(schema.items) ? `pair (${forms(schema.items[0])})` : `list (${forms(schema.items)})`;
  if (type === 'object') return schema.properties ? 'group' : `table (${forms(schema.additionalProperties)})`;
  return 'anything';
}
const forms = (schema) => [...new Set(formsOf(schema).map(form))].join(', or ');

/** The groups of settings in a value, each with its path. */
function groupsIn(schema, path) {
  return formsOf(schema).flatMap((each) => {
    if (each.properties) return { path, properties: each.properties };
    if (each.items && !Array.isArray(each.items)) return groupsIn(each.items, `${path}[]`);
    return each.additionalProperties ? groupsIn(each.additionalProperties, `${path}.*`) : [];
  });
}

function row(path, schema) {
  const usual =
    'default' in schema && !['{}', '[]'].includes(JSON.stringify(schema.default)) ? code(schema.default) : '';
  return `| ${code(path)} | ${forms(schema)} | ${usual} | ${schema.description ?? ''} |`;
}

const table = (rows) => ['| setting | value | default | meaning |', '|---|---|---|---|', ...new Set(rows)].join('\n');

export function settingsPage(kind, { properties }) {
  const firstUse = new Map();
  const rowsUnder = (schema, parent) =>
    groupsIn(schema, parent).flatMap((group) => {
      const shape = JSON.stringify(group.properties);
      if (firstUse.has(shape)) return `| ${code(group.path)} | group | | As for ${code(firstUse.get(shape))}. |`;
      firstUse.set(shape, group.path);
      return Object.entries(group.properties).flatMap(([key, inner]) => {
        const path = `${group.path}.${key}`;
        return [row(path, inner), ...rowsUnder(inner, path)];
      });
    });
  const sections = Object.entries(properties).flatMap(([key, schema]) => {
    const rows = rowsUnder(schema, key);
    return rows.length > 0 ? [`## ${key}`, table(rows)] : [];
  });
  return `${[
    `# ${kind[0].toUpperCase()}${kind.slice(1)} settings`,
    '<!-- Generated from the schema. To bring it up to date, run: npm test -- world-schema --update -->',
    `Every setting of a ${kind}'s [world file](worlds.md). In a path, \`*\` is a name of your choosing, and \`[]\` is an entry of a list.`,
    table(Object.entries(properties).map(([key, schema]) => row(key, schema))),
    ...sections,
  ].join('\n\n')}\n`;
}
