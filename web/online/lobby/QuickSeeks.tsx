import { t } from "../../locales";
import { lengthName } from "../../locales/phrases";
import { useGameLists } from "../../play/ownGames";
import { formOf } from "../../play/setupChanges";
import { Section } from "../../ui/fields";
import { ProblemNote, Tile } from "../../ui/parts";
import { go } from "../../ui/router";
import { useNamedTask } from "../forms";
import { gameName } from "../terms";
import { postSeek } from "./ownSeeks";

const MOST_GAMES = 4;

/** The player's own games. One tap seeks a rated match of the usual length, on the normal clock. */
export function QuickSeeks() {
  const games = useGameLists().own.slice(0, MOST_GAMES);
  const task = useNamedTask();
  async function seek(variant: string, length: number) {
    const table = await postSeek({ variant, lengths: [length] });
    if (table) go(table);
  }
  return (
    <Section title={t("lobby.quick")}>
      <div class="quick-seeks">
        {games.map((variant, index) => {
          const length = formOf({ variant, options: {} }).usual_length;
          return (
            <Tile
              key={variant}
              kind={index === 0 ? "primary" : ""}
              title={gameName(variant)}
              note={lengthName(length)}
              onClick={() => task.run(() => seek(variant, length))}
            />
          );
        })}
      </div>
      <ProblemNote problem={task.problem} />
      {task.nameDialog}
    </Section>
  );
}
