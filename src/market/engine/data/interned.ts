/**
 * The same text, as the one copy that the engine keeps of a property's name. Two such copies are compared by address,
 * while other strings of one length are compared letter by letter, and gossip compares ids all day.
 */
export function interned(text: string): string {
  const table: Record<string, boolean> = Object.create(null);
  table[text] = true;
  return Object.keys(table)[0];
}
