import { Problem } from "../../base/problem";
import { ask } from "../../worker/client";
import type { Query } from "../../worker/messages";

/** The problems that mean a bad link, and not, say, a worker that could not start. */
const LINK_FAULTS = ["damaged", "bad_id", "bad_board", "bad_dice", "bad_settings", "bad_position_link"];

/** What a link opens: its position or, if it is broken, the starting position and the `fault`. */
export interface LinkedPosition {
  position: Query;
  fault?: Problem;
}

/** Reads a link in our own form or as any position ID. With none, it gives the start. */
export async function positionAtLink(link: string): Promise<LinkedPosition> {
  const start = await ask("set_up", { variant: "classic" });
  if (!link) return { position: start };
  const isOurOwn = link.includes(";");
  try {
    const text = isOurOwn ? link : decodeURIComponent(link);
    const position = await ask("read_position", { text, position: start });
    await ask("diagram", { position, side: 0, result: null }); // refuses what is not a position
    return { position };
  } catch (error) {
    const problem = Problem.of(error);
    if (problem.code === "bad_id" && !isOurOwn) return { position: start, fault: problem };
    if (!(error instanceof URIError || LINK_FAULTS.includes(problem.code))) throw error;
    return { position: start, fault: new Problem("bad_position_link") };
  }
}
