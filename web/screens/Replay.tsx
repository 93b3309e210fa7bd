import { useState } from "preact/hooks";
import { Board } from "../board/Board";
import { t } from "../locales";
import { gameLine, happeningLine } from "../locales/phrases";
import { Plate } from "../match/Plate";
import { encoded } from "../shell/files";
import { useLoaded } from "../shell/hooks";
import { Heading, IconButton, Page, Pending } from "../shell/parts";
import { goBack } from "../shell/router";
import { storedRecord } from "../storage/matches";
import { preferences } from "../storage/preferences";
import { ask } from "../worker/client";
import type { Frame } from "../worker/messages";

export function Replay({ id }: { id: string }) {
  const loaded = useLoaded(
    async () => ask("replay", { file: encoded(await storedRecord(id)) }),
    [id],
  );
  const [index, setIndex] = useState(0);
  if (!loaded.value) {
    return (
      <Page title={t("replay")}>
        <Pending loaded={loaded} />
      </Page>
    );
  }
  const { setup, frames } = loaded.value;
  const { happening, board, variant, game_number, score, ended } = frames[index] as Frame;
  const last = frames.length - 1;
  const isDark = setup.level !== null && preferences.value.colour === "dark";
  const gameStarts = [...frames.keys()].filter(
    (i) => frames[i]?.game_number !== frames[i - 1]?.game_number,
  );
  const plate = (side: number) => (
    <Plate
      {...{ setup, side, isDark }}
      pips={board.pips[side] ?? 0}
      score={score[side] ?? 0}
      isActing={happening?.side === side}
    />
  );
  const lines = [
    happening ? happeningLine(setup, happening) : t("replay.start"),
    ended && gameLine(setup, ended),
  ];
  return (
    <main class="table">
      <Heading text={t("replay")} unseen />
      <div class="seat far">
        {plate(1)}
        <p class="stakes">
          <strong>{t(`variant.${variant}`)}</strong>
          <small>{t("replay.game", { number: game_number })}</small>
        </p>
      </div>
      <div class="felt">
        <Board
          still
          board={board}
          dark={isDark}
          marks={happening?.steps}
          dice={happening?.dice && { id: index, faces: happening.dice, side: happening.side }}
        />
      </div>
      <div class="seat near">
        {plate(0)}
        <div class="tools">
          <IconButton icon="close" label={t("back")} onClick={goBack} />
        </div>
      </div>
      <div class="controls">
        <p class="caption" role="status">
          {lines.filter(Boolean).join(" ")}
        </p>
        <div class="transport" dir="ltr">
          <IconButton
            icon="first"
            label={t("replay.previous_game")}
            waiting={!index}
            onClick={() => setIndex(gameStarts.findLast((i) => i < index) ?? 0)}
          />
          <IconButton
            icon="back"
            label={t("previous")}
            waiting={!index}
            onClick={() => setIndex(index - 1)}
          />
          <input
            type="range"
            min={0}
            max={last}
            value={index}
            aria-label={t("replay.position")}
            onInput={(event) => setIndex(event.currentTarget.valueAsNumber)}
          />
          <IconButton
            icon="next"
            label={t("next")}
            waiting={index === last}
            onClick={() => setIndex(index + 1)}
          />
          <IconButton
            icon="last"
            label={t("replay.next_game")}
            waiting={index === last}
            onClick={() => setIndex(gameStarts.find((i) => i > index) ?? last)}
          />
        </div>
      </div>
    </main>
  );
}
