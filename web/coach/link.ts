import { ask } from "../worker/client";
import type { Query } from "../worker/messages";

/** A position as a link: `variant;board;dice;cube;owner;away;away;crawford;starter;rules`. */
export function analysisPath({ variant, board, dice, cube, match, starter, options }: Query) {
  const rules = Object.entries(options).map((rule) => rule.join("="));
  const stakes = [
    cube?.value,
    cube?.owner,
    match?.mover_away,
    match?.opponent_away,
    match?.crawford || undefined,
  ];
  return `analysis/${[variant, board.replace("/", "_"), dice?.join(""), ...stakes, starter, rules].join(";")}`;
}

export async function positionIn(link: string): Promise<Query> {
  if (!link) return ask("set_up", { variant: "classic" });
  const [variant = "", board = "", dice, cube, owner, mine, his, crawford, starter, rules] =
    decodeURIComponent(link).split(";");
  const value = (text = "") => ({ true: true, false: false })[text] ?? text;
  const position: Query = {
    variant,
    board: board.replace("_", "/"),
    dice: dice ? [Number(dice[0]), Number(dice[1])] : null,
    cube: cube ? { value: Number(cube), owner: owner as "centre" } : null,
    match: mine
      ? { mover_away: Number(mine), opponent_away: Number(his), crawford: Boolean(crawford) }
      : null,
    starter: starter || "opponent",
    options: Object.fromEntries(
      (rules ? rules.split(",") : []).map((rule) => [
        rule.split("=")[0],
        value(rule.split("=")[1]),
      ]),
    ),
  };
  await ask("diagram", { position, side: 0, result: null }); // refuses a link that is not a position
  return position;
}
