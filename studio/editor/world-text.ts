import { type Diagnostic, setDiagnostics } from '@codemirror/lint';
import { EditorState, type Text } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import type { Problem } from 'denizen';
import type { Source } from '../app/source.js';
import type { Workspace } from '../app/workspace.js';
import { assistance } from './completion.js';
import { yamlEditing } from './setup.js';

/** Milliseconds without a keystroke after which an edit is tried. */
const TYPING_PAUSE = 250;

export function sentenceOf({ path, message }: Problem): string {
  return path.length > 0 ? `${path.join('.')} ${message}` : message;
}

function rangeOf({ line = 1, column = 1 }: Problem, doc: Text): { from: number; to: number } {
  const { from: start, to: end, text } = doc.line(Math.min(line, doc.lines));
  const from = Math.min(end, start + column - 1);
  return { from, to: from + (/^("[^"]*"|[^\s:,\]}]*)/.exec(text.slice(from - start))?.[0].length ?? 0) };
}

/** Keeps an editor and the workspace in step. It outlives the tab that shows it, and so does its undo history. */
export class WorldText {
  readonly view: EditorView;
  private readonly workspace: Workspace;
  /** The source that the editor's text last came from or went to. */
  private source: Source | undefined;
  private marked: readonly Problem[] = [];
  private timer = 0;

  constructor(workspace: Workspace) {
    this.workspace = workspace;
    this.view = new EditorView();
    workspace.changed.on(() => this.follow());
    this.follow();
  }

  replace(text: string): void {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: text } });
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
    const { source, problems } = this.workspace;
    if (source && source !== this.source) this.take(source);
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
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
  }

  /** A new version of the same file is an edit that can be undone, so a change on disk loses nothing typed here. */
  private take(source: Source): void {
    const { view } = this;
    if (source.file !== this.source?.file) {
      const onEdit = EditorView.updateListener.of(({ docChanged }) => docChanged && this.submitSoon());
      view.setState(
        EditorState.create({
          doc: source.text,
          extensions: [yamlEditing(), assistance(() => this.workspace.world), onEdit],
        }),
      );
    } else if (source.text !== view.state.doc.toString()) {
      const { scrollTop } = view.scrollDOM;
      this.replace(source.text);
      view.scrollDOM.scrollTop = scrollTop;
    }
    window.clearTimeout(this.timer);
    this.source = source;
  }

  private submitSoon(): void {
    window.clearTimeout(this.timer);
    this.timer = window.setTimeout(() => {
      this.source = { ...(this.source as Source), text: this.view.state.doc.toString() };
      void this.workspace.revise(this.source);
    }, TYPING_PAUSE);
  }
}
