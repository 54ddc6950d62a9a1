// JSON as people write it, with comments and trailing commas.
import { type Node, type ParseError, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import type { ErrorCode, Problem } from '../core/errors.js';
import { type Document, DocumentBuilder, strayComma } from './spots.js';

const COMPLAINTS: Readonly<Record<string, string>> = {
  InvalidSymbol: 'JSON does not allow this here. Keys and text need straight double quotes.',
  PropertyNameExpected: 'A key in double quotes was expected here.',
  ValueExpected: 'A value was expected here.',
  ColonExpected: 'A colon was expected here.',
  CommaExpected: 'A comma was expected before this.',
  CloseBraceExpected: 'A closing } is missing.',
  CloseBracketExpected: 'A closing ] is missing.',
  EndOfFileExpected: 'The file should end before this.',
  UnexpectedEndOfComment: 'This comment is never closed.',
  UnexpectedEndOfString: 'This text has no closing quote.',
  InvalidEscapeCharacter: 'JSON does not know this backslash escape. In a path, write / or \\\\.',
  InvalidCharacter: 'JSON text cannot hold a raw tab or control character.',
};

/** The parser recurses, so the depth is checked on a pass of its own that stops at the limit. */
function checkDepth(text: string, builder: DocumentBuilder): void {
  let depth = 0;
  const enter = (offset: number): void => builder.checkDepth(++depth, offset);
  const leave = (): void => void depth--;
  visit(text, { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave });
}

export function parseJson(text: string, file: string, code: ErrorCode): Document {
  const builder = new DocumentBuilder(file, text, code);
  checkDepth(text, builder);
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  for (const { error, offset } of errors) {
    const [whole] = /[+-]?[\d.]+,$/.exec(text.slice(Math.max(0, offset - 24), offset)) ?? [];
    const [decimals] = /^\d+/.exec(text.slice(offset, offset + 24)) ?? [];
    if (whole && decimals) builder.complain(offset, `A number ${strayComma(whole + decimals)}`);
    builder.complain(offset, COMPLAINTS[printParseErrorCode(error)] ?? 'This is not valid JSON.');
  }
  builder.stopIfFaulty();

  const convert = (node: Node, path: Problem['path']): unknown => {
    if (!node.children) return node.value;
    const container = node.type === 'array' ? [] : {};
    for (const [index, child] of node.children.entries()) {
      const [name, entry] = node.type === 'array' ? [undefined, child] : (child.children as Node[]);
      const key: string | number = name?.value ?? index;
      const spelling = entry.type === 'number' ? text.slice(entry.offset, entry.offset + entry.length) : undefined;
      builder.put(container, path, key, convert(entry, [...path, key]), { offset: child.offset, spelling });
    }
    return container;
  };
  return builder.finish(root && convert(root, []));
}
