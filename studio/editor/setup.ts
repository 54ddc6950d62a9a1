import { acceptCompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { bracketMatching, HighlightStyle, indentService, syntaxHighlighting } from '@codemirror/language';
import { lintGutter, lintKeymap } from '@codemirror/lint';
import { highlightSelectionMatches, searchKeymap } from '@codemirror/search';
import type { Extension } from '@codemirror/state';
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
  tooltips,
} from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { wrapping } from './wrapping.js';

/** In pixels. The list of problems grows upward, and must not cover the line being typed. */
const ROOM_FOR_PROBLEMS = 90;

const colors = HighlightStyle.define([
  { tag: [tags.propertyName, tags.definition(tags.propertyName)], color: '#8fc7f5' },
  { tag: tags.string, color: '#a8d99a' },
  { tag: tags.content, color: '#f3d9a4' },
  { tag: tags.comment, color: '#8b91a3', fontStyle: 'italic' },
  { tag: [tags.punctuation, tags.separator, tags.bracket], color: 'var(--dim)' },
]);

const theme = EditorView.theme(
  {
    '&': { height: '100%', background: 'var(--bg)', fontSize: '12.5px' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.55' },
    '.cm-content': { paddingBottom: `${ROOM_FOR_PROBLEMS}px` },
    '.cm-gutters': { border: 'none', background: 'var(--bg)', color: '#747b8e' },
    '.cm-activeLine, .cm-activeLineGutter': { background: '#ffffff0b' },
    '.cm-selectionMatch': { background: '#6fb7f030' },
    '.cm-panels': { background: 'var(--raised)' },
    '.cm-tooltip': {
      border: '1px solid var(--line)',
      borderRadius: '6px',
      background: 'var(--raised)',
      fontSize: '12.5px',
    },
    '.cm-tooltip-autocomplete > ul > li[aria-selected]': { background: 'var(--accent)', color: 'var(--on-accent)' },
    '.cm-completionInfo, .setting-about, .cm-diagnostic': { maxWidth: '300px', padding: '5px 9px' },
  },
  { dark: true },
);

/** A key with nothing after its colon opens a group, which YAML's own indentation cannot know until it has an entry. */
const indentUnderKey = indentService.of((context, position) => {
  const key = /^(\s*(- )?)[^\s#][^#]*:\s*$/.exec(context.lineAt(position, -1).text);
  return key && context.simulatedBreak === position ? key[1].length + context.unit : undefined;
});

/** Tab takes a completion and otherwise moves the focus on, so that the keyboard is never trapped. */
export function yamlEditing(): Extension {
  return [
    lineNumbers(),
    lintGutter(),
    highlightActiveLine(),
    highlightActiveLineGutter(),
    highlightSelectionMatches(),
    indentUnderKey,
    bracketMatching(),
    closeBrackets(),
    yaml(),
    syntaxHighlighting(colors),
    theme,
    wrapping,
    EditorView.scrollMargins.of(() => ({ bottom: ROOM_FOR_PROBLEMS })),
    tooltips({ parent: document.body }),
    EditorView.contentAttributes.of({ 'aria-label': "The world's text" }),
    keymap.of([
      { key: 'Tab', run: acceptCompletion },
      ...closeBracketsKeymap,
      ...defaultKeymap,
      ...searchKeymap,

      ...lintKeymap,
    ]),
  ];
}
