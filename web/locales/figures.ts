// Figures and notation, as they stand in a line that may run right to left.
import { isolated, ltr, t } from "./index";

/**
 * One figure for each side. They run the way of the text, so the first side's is read first, as
 * its name and its column are.
 */
export const pairText = (figures: (string | number)[], between = "–") =>
  figures.map((figure) => ltr(String(figure))).join(between);

/** A play's notation, with the language's own words for the bar, the reserve and the tray. */
export const playText = (notation: string) =>
  ltr(
    notation.replace(/\b(bar|in|off)\b/g, (word) => {
      const ownWord = t(`notation.${word}`);
      return ownWord === word ? word : isolated(ownWord);
    }),
  );
