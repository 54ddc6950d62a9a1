import { type Diagnostic, setDiagnostics } from '@codemirror/lint';
import { Annotation, EditorState, type Text } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import type { Problem } from 'denizen';
import { isNode, parseDocument } from 'yaml';
import type { Workspace } from '../app/workspace.js';
import { hintsOf } from '../forms/slot.js';
import type { Group } from '../text/values.js';
import { assistance } from './completion.js';
import { yamlEditing } from './setup.js';

/** Marks a change that came from the workspace, and so is not typing. */
const followed = Annotation.define<true>();

export function sentenceOf({ path, message }: Problem): string {
  return path.length > 0 ? `${path.join('.')} ${message}` : message;
}

function rangeOf({ line = 1, column = 1 }: Problem, doc: Text): { from: number; to: number } {
  const { from: start, to: end, text } = doc.line(Math.min(line, doc.lines));
  const from = Math.min(end, start + column - 1);
  return { from, to: from + (/^("[^"]*"|[^\s:,\]}]*)/.exec(text.slice(from - start))?.[0].length ?? 0) };
}

/** Keeps an editor and the workspace in step. It outlives the tab that shows it, and so does its cursor. */
export class WorldText {
  readonly view: EditorView;
  private readonly workspace: Workspace;
  private shown: { readonly id?: string; readonly text: string } | undefined;
  /** The last that could be parsed, since half-typed text often cannot. */
  private settings: Group | undefined;
  private marked: readonly Problem[] = [];

  constructor(workspace: Workspace) {
    this.workspace = workspace;
    this.view = new EditorView();
    workspace.changed.on(() => this.follow());
    this.follow();
  }

  goTo(problem: Problem): void {
    const { from, to } = rangeOf(problem, this.view.state.doc);
    this.view.dispatch({
      selection: { anchor: from, head: to },
      effects: EditorView.scrollIntoView(from, { y: 'center' }),
    });
    this.view.focus();
  }

  private follow(): void {
    const { source, problems, unchecked } = this.workspace;
    if (unchecked) this.settings = { ...unchecked.merged, kind: unchecked.format.name };
    if (source && (source.id !== this.shown?.id || source.text !== this.shown?.text)) this.take(source);
    if (problems === this.marked) return;
    this.marked = problems;
    const diagnostics = problems
      .filter(({ file, line }) => file === source?.file && line !== undefined)
      .map(
        (problem): Diagnostic => ({
          ...rangeOf(problem, this.view.state.doc),
          severity: 'error',
          message: sentenceOf(problem),
        }),
      );
    this.view.dispatch(setDiagnostics(this.view.state, [...diagnostics, ...this.warnings()]));
  }

  /** A hint about an inherited setting has no place in this text. */
  private warnings(): Diagnostic[] {
    const hints = hintsOf(this.workspace);
    const document = parseDocument(hints.length > 0 ? this.view.state.doc.toString() : '');
    return hints.flatMap((hint): Diagnostic[] => {
      const node = document.getIn(hint.path, true);
      return isNode(node) && node.range
        ? [{ from: node.range[0], to: node.range[1], severity: 'warning', message: sentenceOf(hint) }]
        : [];
    });
  }

  /** Only what differs is replaced, and the cursor goes there, so that an undo is seen. */
  private take({ id, text }: { readonly id?: string; readonly text: string }): void {
    const { view, shown } = this;
    this.shown = { id, text };
    if (!shown || id !== shown.id) {
      const onEdit = EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        if (!docChanged || transactions.some((each) => each.annotation(followed))) return;
        this.shown = { id, text: state.doc.toString() };
        this.workspace.type(this.shown.text);
      });
      const extensions = [yamlEditing(), assistance(() => this.settings), onEdit];
      view.setState(EditorState.create({ doc: text, extensions }));
      return;
    }
    const shorter = Math.min(text.length, shown.text.length);
    let [from, tail] = [0, 0];
    while (from < shorter && text[from] === shown.text[from]) from++;
    while (from + tail < shorter && text.at(-1 - tail) === shown.text.at(-1 - tail)) tail++;
    view.dispatch({
      changes: { from, to: shown.text.length - tail, insert: text.slice(from, text.length - tail) },
      selection: { anchor: text.length - tail },
      scrollIntoView: true,
      annotations: followed.of(true),
    });
  }
}
