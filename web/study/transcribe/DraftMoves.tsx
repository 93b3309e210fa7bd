// The moves of one game of a draft, in two columns as a match file has them.
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../locales";
import { gameLine, playerName } from "../../locales/phrases";
import { classNames } from "../../ui/classNames";
import type { DraftCursor, DraftMoveView, DraftView } from "../../worker/messages";
import { diceText, OriginTag } from "../playedDice";
import type { Entry } from "./entry";

function MoveText({ move }: { move: DraftMoveView }) {
  const { type, dice, play } = move;
  if (type === "start") return <span>{t("dice.first")}</span>;
  if (type === "forfeit") return <span>{t("resign.match")}</span>;
  if (type !== "turn") return <span>{t(type)}</span>;
  return (
    <>
      <b>{dice ? diceText(dice, move, "") : "??"}</b>
      <span>
        <OriginTag {...move} /> {play === null ? "…" : play || "–"}
      </span>
    </>
  );
}

/** What the colours say to the eye. */
function Remark({ move }: { move: DraftMoveView }) {
  const key = move.fault ?? (move.is_illegal && "replay.illegal");
  return key ? <span class="unseen">{t(key)}</span> : null;
}

function GamePicker({ view, onGo }: { view: DraftView; onGo(cursor: DraftCursor): void }) {
  function nameOf(game: number) {
    const name = t("replay.game", { number: game + 1 });
    const count = view.faults.filter((fault) => fault.game === game).length;
    return count ? `${name}${t("separator")}${t("dice.faults", { count })}` : name;
  }
  return (
    <div class="text-field">
      <select
        aria-label={t("replay.choose")}
        value={view.cursor.game}
        onChange={({ currentTarget }) =>
          onGo({ game: Number(currentTarget.value), move: Number.MAX_SAFE_INTEGER })
        }
      >
        {[...Array(view.games).keys()].map((game) => (
          <option key={game} value={game}>
            {nameOf(game)}
          </option>
        ))}
      </select>
    </div>
  );
}

export function DraftMoves({ entry, onChosen }: { entry: Entry; onChosen(): void }) {
  const { view } = entry;
  const { setup, moves, cursor, result } = view;
  const sheet = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    sheet.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: "nearest" });
  });
  const goTo = (place: DraftCursor) => entry.enqueue(() => entry.goTo(place));
  function choose(move: number) {
    goTo({ game: cursor.game, move });
    onChosen();
  }
  const lines = [...new Set(moves.map(({ line }) => line))].filter(Boolean);
  const isPlayAwaited = view.end.game === cursor.game && view.end.move < moves.length;
  const isCutShort = !result && cursor.game < view.games - 1;
  const ending = result
    ? gameLine(setup, result)
    : t(isCutShort ? "fault.unfinished" : "dice.next");
  return (
    <section class="draft-moves" aria-label={t("review.pane.moves")}>
      <GamePicker view={view} onGo={goTo} />
      <div class="move-sheet names" dir="ltr">
        <span />
        <bdi>{playerName(setup, 0)}</bdi>
        <bdi>{playerName(setup, 1)}</bdi>
      </div>
      <div class="move-sheet" ref={sheet} dir="ltr">
        {lines.map((line) => (
          <small key={`line ${line}`} style={{ gridRow: line + 1 }} aria-hidden="true">
            {line}
          </small>
        ))}
        {[...moves.entries()].map(([index, move]) => (
          <button
            key={index}
            type="button"
            class={classNames({
              faulty: move.fault !== null,
              illegal: move.is_illegal,
              "goes-on": move.origin !== undefined,
            })}
            style={{ gridRow: move.line + 1, gridColumn: move.side + 2 }}
            tabIndex={index === cursor.move ? 0 : -1}
            aria-current={index === cursor.move}
            title={move.fault ? t(move.fault) : undefined}
            onClick={() => choose(index)}
          >
            <span class="unseen">{playerName(setup, move.side)}</span>
            <MoveText move={move} />
            <Remark move={move} />
          </button>
        ))}
        <button
          type="button"
          dir="auto"
          hidden={isPlayAwaited}
          class={classNames("ending", { faulty: isCutShort })}
          style={{ gridRow: lines.length + 2 }}
          aria-current={cursor.move === moves.length}
          onClick={() => choose(moves.length)}
        >
          {ending}
        </button>
      </div>
    </section>
  );
}
