// Writes the reference page of the built-in brains, from their definitions.
import { Document, visit } from 'yaml';
import { definitionOf } from '../../src/market/brains.js';
import { DEFAULT_WEIGHTS } from '../../src/tactics/brains/scoring/weights.js';
import { BRAINS } from '../../src/tactics/index.js';
import { NOTICE } from './api-pages.fixture.js';

/** The longest group that is written on one line, in characters of JSON. */
const ONE_LINE = 80;

function yamlBlock(data) {
  const document = new Document(data, { aliasDuplicateObjects: false });
  visit(document, {
    Collection(_key, node) {
      node.flow = JSON.stringify(node).length <= ONE_LINE;
    },
  });
  return `\`\`\`yaml\n${document.toString({ lineWidth: 120 })}\`\`\``;
}

export const brainsPage = () =>
  `${[
    '# Built-in brains',
    NOTICE,
    "These are [minds](../minds.md). To change one, copy it into a world's `brains`.",
    '## Shopper',
    "A shopper's day in a [market](../market.md#brains). [Routines](../routines.md#in-brains) add to it.",
    yamlBlock(definitionOf({})),
    '## Battle units',
    'In code, the [battle brains](../battle-brains.md) are `BRAINS` from `denizen/tactics`.',
    yamlBlock(BRAINS),
    '## Weights',
    "A tactician's weights. [Weights](tactics.md#weights) says what each term measures.",
    yamlBlock(DEFAULT_WEIGHTS),
  ].join('\n\n')}\n`;
