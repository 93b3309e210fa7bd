import type { Geometry } from "./geometry";
import type { StagedPlay } from "./stagedPlay";

const WIDTH_PX = 250;
const MARGIN_PX = 6;

/** Names the rule beside the place at which a move was refused, on the side that has more room.
 * A screen reader hears it from the log. */
export function RefusalNote(props: { geometry: Geometry; stagedPlay: StagedPlay }) {
  const { geometry, stagedPlay } = props;
  const refusal = stagedPlay.refusal.value;
  if (!refusal) return null;
  const area = geometry.area(refusal.place);
  const width = Math.min(WIDTH_PX, geometry.width - 2 * MARGIN_PX);
  const middle = area.x + area.width / 2;
  const furthestLeft = geometry.width - width - MARGIN_PX;
  const left = Math.min(Math.max(middle - width / 2, MARGIN_PX), furthestLeft);
  const isAbove = area.y + area.height / 2 > geometry.height / 2;
  // On a wide board a point is long, and the note stands over its tip.
  const overlap = geometry.portrait ? 0 : area.height * 0.35;
  const top = isAbove ? area.y + overlap : area.y + area.height - overlap;
  return (
    <div
      key={refusal.place}
      class={`refusal ${isAbove ? "above" : "below"}`}
      style={{
        left: `${left}px`,
        top: `${top}px`,
        width: `${width}px`,
        "--tail": `${middle - left}px`,
      }}
      aria-hidden="true"
    >
      <p dir="auto">{refusal.text}</p>
    </div>
  );
}
