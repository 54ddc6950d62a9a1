// Long lines wrap under their own indentation. The rows of a map never do, which would spoil its picture.
import type { Extension } from '@codemirror/state';
import { Decoration, EditorView, MatchDecorator, ViewPlugin, type ViewUpdate } from '@codemirror/view';

const MAP_ROW = /^\s*(- )?\S+$/;
const HANG = 2;

function styleOf(line: string): string {
  const indent = line.search(/\S/) + HANG;
  return MAP_ROW.test(line) ? 'white-space: pre' : `padding-left: calc(6px + ${indent}ch); text-indent: -${indent}ch`;
}

const lines = new MatchDecorator({
  regexp: /^\s*\S.*/g,
  decorate: (add, from, _, [line]) => add(from, from, Decoration.line({ attributes: { style: styleOf(line) } })),
});

export const wrapping: Extension = [
  EditorView.lineWrapping,
  ViewPlugin.define(
    (view) => ({
      decorations: lines.createDeco(view),
      update({ view, docChanged, viewportChanged }: ViewUpdate): void {
        if (docChanged || viewportChanged) this.decorations = lines.createDeco(view);
      },
    }),
    { decorations: (plugin) => plugin.decorations },
  ),
];
