// A position as the text of a link. These are its fields, with semicolons between them:
//
//   variant;board;dice;cube;owner;mover away;opponent away;crawford;starter;rules;length;points;owed
//
// The last three may be left out. They are the length of a match, the score in money play, and what
// the mover owes in a game with a ladder or the 1-2. Python reads a link, in `position_links.py`.
import type { Query } from "../../worker/messages";

/** The path of the Analysis screen with this position on its board. */
export function analysisPath(position: Query): string {
  const { variant, board, dice, cube, match, starter, options, money_score, owed } = position;
  const rules = Object.entries(options).map(([name, value]) => `${name}=${value}`);
  const fields = [
    variant,
    board.replace("/", "_"), // a slash would end this part of the address
    dice?.join(""),
    cube?.value,
    cube?.owner,
    match?.mover_away,
    match?.opponent_away,
    match?.crawford ? "true" : "",
    starter,
    rules.join(","),
  ];
  const optionalFields = [
    match?.length || "",
    match ? "" : money_score?.join("-"),
    owed && [owed.due, owed.steps, owed.plain_rolls.join("")].join(","),
  ];
  const lastGiven = optionalFields.findLastIndex(Boolean);
  return `analysis/${[...fields, ...optionalFields.slice(0, lastGiven + 1)].join(";")}`;
}
