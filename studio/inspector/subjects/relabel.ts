// The library's sentences name everyone by id. On screen, they go by their labels.
import type { Why } from 'denizen';
import type { MindView, NodeView } from 'denizen/mind';

/** A word with a letter in it. A bare number is never taken for an id. */
const WORD = /[^\s,.:;'()]*\p{L}[^\s,.:;'()]*/gu;

export function withNames(sentence: string, nameOf: (id: string) => string): string {
  return sentence.replace(WORD, (word) => nameOf(word));
}

/** A node's label as a player would say it: `healthBelow 0.45` is "health below 45%". */
export function spoken(label: string): string {
  return label
    .replace(/\b[a-z]+([A-Z][a-z]+)+\b/g, (name) => name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`))
    .replace(/(?<=health (below|above) )[\d.]+/g, (share) => `${Math.round(100 * Number(share))}%`);
}

export function spokenMind(view: MindView): MindView {
  const reword = (node: NodeView): NodeView => ({
    ...node,
    label: spoken(node.label),
    edge: node.edge && spoken(node.edge),
    children: node.children.map(reword),
    transitions: node.transitions?.map((way) => ({ ...way, label: spoken(way.label) })),
  });
  return { ...view, root: reword(view.root) };
}

/** A Why with its sentences reworded. Terms keep their names, which are those of a world's settings. */
export function rewordWhy(why: Why, reword: (sentence: string) => string): Why {
  return {
    ...why,
    headline: reword(why.headline),
    branch: why.branch.map((step) => ({
      ...step,
      label: spoken(step.label),
      ...(step.answer !== undefined && { answer: spoken(step.answer) }),
    })),
    options: why.options.map((option) => ({ ...option, name: reword(option.name) })),
    because: why.because.map((reason) => rewordWhy(reason, reword)),
  };
}
