import { has, t } from "../../locales";
import { useGameLists } from "../../play/ownGames";
import { lastSetup } from "../../play/startMatch";
import { Icon } from "../../ui/Icon";
import { Meter } from "../../ui/Meter";
import { go } from "../../ui/router";
import { variantOf } from "../../worker/catalogue";
import type { MissionView } from "../../worker/messages";
import { goalName } from "../goalName";
import { Amount } from "../wallet/Amount";

/** Leads to a game in which a mission can be done: the last one played, or one of his own. */
function PlayLink({ variants }: { variants: string[] }) {
  const lists = useGameLists();
  const listed = [...lists.own, ...lists.others.flatMap(({ keys }) => keys)];
  const own = lastSetup("computer").variant;
  const suitsOwn = variantOf(own).games.some((game) => variants.includes(game));
  const variant = suitsOwn ? own : listed.find((key) => variants.includes(key));
  return (
    <button type="button" class="link" onClick={() => go(`new/${variant}`)}>
      {t("missions.play", { game: t(`variant.${variant}`) })}
    </button>
  );
}

/** A list of missions, each with its reward, its progress and what it teaches. */
export function Goals({ goals }: { goals: MissionView[] }) {
  return (
    <ul class="goals">
      {goals.map(({ cause, stat, target, count, is_done, reward, variants }) => (
        <li key={cause} class={is_done ? "done" : ""}>
          <span>{goalName(stat, target)}</span>
          <Amount amount={reward} />
          <Meter done={count} of={target} />
          <small>
            {is_done ? (
              <>
                <Icon name="check" /> {t("missions.done")}
              </>
            ) : (
              <bdi dir="ltr">{`${count} / ${target}`}</bdi>
            )}
          </small>
          {!is_done && has(`deed.${stat}.tip`) && <p class="tip">{t(`deed.${stat}.tip`)}</p>}
          {!is_done && variants && <PlayLink variants={variants} />}
        </li>
      ))}
    </ul>
  );
}
