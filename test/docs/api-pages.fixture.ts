// Writes the API reference from the built declarations: a page for each entry point, and an index.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

// TypeScript 7 has no compiler API, so this uses the copy that API Extractor depends on.
const require = createRequire(import.meta.url);
const ts = createRequire(require.resolve('@microsoft/api-extractor'))('typescript');

export const NOTICE =
  '<!-- Generated from the source. To bring it up to date, run: npm test -- api-reference --update -->';
/** A world's settings have pages of their own. */
const SETTINGS_PAGES = {
  MarketWorld: 'market',
  MarketWorldInput: 'market',
  BattleWorld: 'battle',
  BattleWorldInput: 'battle',
};

const HEADINGS = [
  '## Functions and values',
  '## Types',
  '## Supporting types\n\nThese appear in the types above, and cannot be imported by name.',
];

const isTopLevel = (node) => ts.isSourceFile(node.parent) || ts.isVariableDeclaration(node);
const statementOf = (node) => (ts.isVariableDeclaration(node) ? node.parent.parent : node);
const isValue = (symbol) => (symbol.flags & ts.SymbolFlags.Value) !== 0;

/** The declaration with its members' comments, indented by two spaces. */
const codeOf = (node) =>
  statementOf(node)
    .getText()
    .replace(/^(export )?(declare )?/, '')
    .replace(/^(?: {4})+/gm, (indent) => ' '.repeat(indent.length / 2))
    .replace(/^( *(?:readonly )?\w+\?: [^=\n]*) \| undefined;$/gm, '$1;')
    .replace(/ +$/gm, '')
    .replace(/import\(["'][^)]*\)\./g, '');

export function apiPages(root) {
  const { exports } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const entries = Object.entries(exports).flatMap(([path, { types }]) =>
    types ? { module: `denizen${path.slice(1)}`, page: `${types.split('/')[2]}.md`, file: join(root, types) } : [],
  );
  const options = { module: ts.ModuleKind.NodeNext, noLib: true, types: [] };
  const program = ts.createProgram(
    entries.map(({ file }) => file),
    options,
  );
  const checker = program.getTypeChecker();
  const resolved = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
  const isOurs = (node) => isTopLevel(node) && !program.isSourceFileFromExternalLibrary(node.getSourceFile());
  const commentOf = (symbol) => ts.displayPartsToString(symbol.getDocumentationComment(checker));

  function namesUsedBy(symbol) {
    const used = new Set();
    function visit(node) {
      const found = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
      const target = found && resolved(found);
      if (target && target !== symbol && target.declarations?.every((each) => each.parent && isOurs(each)))
        used.add(target);
      ts.forEachChild(node, visit);
    }
    if (!SETTINGS_PAGES[symbol.name]) symbol.declarations.forEach(visit);
    return [...used];
  }

  // A name is described once: on the first page that exports it, or else on the first that uses it.
  const claimed = new Set();
  function claim(symbols) {
    const fresh = symbols.filter((symbol) => !claimed.has(symbol));
    for (const symbol of fresh) claimed.add(symbol);
    return fresh;
  }
  for (const entry of entries) {
    const module = checker.getSymbolAtLocation(program.getSourceFile(entry.file));
    entry.exported = checker.getExportsOfModule(module).map(resolved);
    entry.own = claim(entry.exported);
  }
  for (const entry of entries) {
    const reached = [...entry.own];
    for (const symbol of reached) reached.push(...claim(namesUsedBy(symbol)));
    entry.supporting = reached.slice(entry.own.length);
  }

  const byName = (symbols) => symbols.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  const sectionsOf = ({ own, supporting }) =>
    [own.filter(isValue), own.filter((symbol) => !isValue(symbol)), supporting].map(byName);

  // Headings that differ only in letter case are numbered, as GitHub numbers them.
  const addresses = new Map();
  for (const entry of entries) {
    const uses = new Map();
    for (const symbol of sectionsOf(entry).flat()) {
      const anchor = symbol.name.toLowerCase();
      const earlier = uses.get(anchor) ?? 0;
      uses.set(anchor, earlier + 1);
      addresses.set(symbol, `${entry.page}#${anchor}${earlier ? `-${earlier}` : ''}`);
    }
  }
  const links = (symbols) =>
    byName(symbols)
      .map((symbol) => `[${symbol.name}](${addresses.get(symbol)})`)
      .join(', ');

  function describe(symbol) {
    const kind = SETTINGS_PAGES[symbol.name];
    const used = namesUsedBy(symbol);
    return [
      `### ${symbol.name}`,
      commentOf(symbol),
      kind
        ? `See [${kind} settings](../${kind}-settings.md).`
        : `\`\`\`typescript\n${symbol.declarations.map(codeOf).join('\n')}\n\`\`\``,
      used.length > 0 ? `See ${links(used)}.` : '',
    ];
  }
  const section = (symbols, index) => (symbols.length > 0 ? [HEADINGS[index], ...symbols.flatMap(describe)] : []);
  const text = (parts) => `${parts.filter(Boolean).join('\n\n')}\n`;

  const pages = entries.map((entry) => [
    entry.page,
    text([`# ${entry.module}`, NOTICE, `Exports ${links(entry.exported)}.`, ...sectionsOf(entry).flatMap(section)]),
  ]);
  const rows = entries.map(
    ({ module, page, exported }) => `| [${module}](${page}) | ${links(exported.filter(isValue))} |`,
  );
  const index = text([
    '# API reference',
    NOTICE,
    'Every export, with the comments that your editor shows. Each page also lists the types.',
    ['| import from | functions and values |', '|---|---|', ...rows].join('\n'),
    '[Built-in brains](brains.md) gives their definitions and weights.',
  ]);
  return Object.fromEntries([['README.md', index], ...pages]);
}
