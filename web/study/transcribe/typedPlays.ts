// Which of the listed plays the player means by what he has typed so far. This only compares text:
// whatever matches no listed play goes to Python, which reads any notation.

interface Listed {
  play: string;
}

const movesOf = (notation: string) =>
  notation
    .toLowerCase()
    .replaceAll("*", "")
    .replaceAll("-", "/")
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((move) => move.replace(/^(b|25)\//, "bar/").replace(/\/0$/, "/off"));

/** A lone digit is a play's number in the list. */
export const typedNumber = (typed: string) => (/^[1-9]$/.test(typed) ? Number(typed) : undefined);

/** Whether `move` begins with `typed`. Once he has typed on, "13/1" no longer stands for "13/10". */
function begins(move: string, typed: string, isFinished: boolean) {
  const isInsideANumber = /\d$/.test(typed) && /\d/.test(move.charAt(typed.length));
  return move.startsWith(typed) && !(isFinished && isInsideANumber);
}

function hasAll(moves: string[], typed: string[]): boolean {
  const [first, ...rest] = typed;
  if (first === undefined) return true;
  return moves.some((move, index) => {
    const others = moves.filter((_, other) => other !== index);
    return begins(move, first, rest.length > 0) && hasAll(others, rest);
  });
}

/** The plays that have every typed move, in any order. One that he has typed in full comes first. */
export function playsMatching<Play extends Listed>(plays: Play[], typed: string): Play[] {
  const wanted = movesOf(typed);
  if (!wanted.length || typedNumber(typed)) return plays;
  const matching = plays.filter(({ play }) => hasAll(movesOf(play), wanted));
  const inOrder = (moves: string[]) => [...moves].sort().join(" ");
  const exact = matching.filter(({ play }) => inOrder(movesOf(play)) === inOrder(wanted));
  return [...exact, ...matching.filter((play) => !exact.includes(play))];
}
