// WebKitGTK ignores the height at which a font puts a mark. If the mark ends a word, it raises or
// lowers the whole word instead. An invisible character after the mark keeps the word on its line.

const FINAL_ARABIC_MARK = /[\u064b-\u0655](?![\p{L}\p{M}\u200c])/gu;
const ZERO_WIDTH_NON_JOINER = "\u200c";

/** Every WebKit names Apple as its vendor, whatever system it runs on. */
export const isWebKit = () => navigator.vendor === "Apple Computer, Inc.";

/** The same messages, with no word that ends in an Arabic mark. They look and read the same. */
export function closeFinalMarks(messages: Record<string, string>): Record<string, string> {
  const close = (text: string) => text.replace(FINAL_ARABIC_MARK, `$&${ZERO_WIDTH_NON_JOINER}`);
  return Object.fromEntries(Object.entries(messages).map(([key, text]) => [key, close(text)]));
}
