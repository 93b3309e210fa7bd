// The seeks of other players, each of which one tap accepts.
import { useState } from "preact/hooks";
import { Problem } from "../../base/problem";
import { isolated, t } from "../../locales";
import { hostOf } from "../../locales/characters";
import { useGameLists } from "../../play/ownGames";
import { Section } from "../../ui/fields";
import { useArmed } from "../../ui/hooks";
import { Portrait } from "../../ui/Portrait";
import { ProblemNote } from "../../ui/parts";
import { go } from "../../ui/router";
import { call } from "../api";
import { useNamedTask } from "../forms";
import type { SeekView, Terms } from "../httpTypes";
import { ratingText } from "../people/seats";
import { gameName } from "../terms";
import { PlayerLink } from "./PlayerLink";
import { conditionsLine } from "./seekWords";

const SHOWN_AT_FIRST = 5;
/** A tap that was meant for the row that stood here a moment ago must not begin a match. */
const SETTLING_MS = 500;

interface Props {
  /** Undefined while it is not known which of them the player may see. */
  seeks?: SeekView[];
  /** How many more there are than the server has sent. */
  unlisted: number;
  isSeeking: boolean;
}

export function OpenSeeks({ seeks, unlisted, isSeeking }: Props) {
  const ownGames = useGameLists().own;
  const task = useNamedTask();
  const [showsAll, setShowsAll] = useState(false);

  // The list is the same for all, so it may hold a seek that the server keeps from this player.
  const [gone, setGone] = useState<string[]>([]);
  const onOffer = seeks?.filter(({ id }) => !gone.includes(id));

  const ownName = ({ names }: SeekView) => ownGames.find((game) => names.includes(game));
  const rank = (seek: SeekView) => Number(seek.is_daily) * 2 + Number(!ownName(seek));
  const inOrder = [...(onOffer ?? [])].sort((one, other) => rank(one) - rank(other));
  const shown = showsAll ? inOrder : inOrder.slice(0, SHOWN_AT_FIRST);

  async function accept(seek: SeekView, length: number) {
    const body = { length, variant: ownName(seek) };
    try {
      const { code } = await call("POST", "seeks/{code}/accept", { path: { code: seek.id }, body });
      go(`table/${code}`);
    } catch (error) {
      if (Problem.of(error).code === "seek_gone") setGone([...gone, seek.id]);
      throw error;
    }
  }

  return (
    <Section title={t("lobby.seeks")}>
      <ProblemNote problem={task.problem} />
      {shown.length > 0 && (
        <ul class="lobby-list">
          {shown.map((seek, place) => (
            <SeekRow
              key={seek.id}
              {...{ seek, place }}
              terms={termsUnderName(seek.terms, ownName(seek))}
              onAccept={(length) => task.run(() => accept(seek, length))}
            />
          ))}
        </ul>
      )}
      {onOffer?.length === 0 && (
        <div class="invitation-to-sit">
          <Portrait name={hostOf("0") ?? ""} />
          <p>{t(isSeeking ? "lobby.seeks.only_you" : "lobby.seeks.none")}</p>
        </div>
      )}
      {shown.length < inOrder.length ? (
        <button type="button" class="link" onClick={() => setShowsAll(true)}>
          {t("lobby.seeks.show", { count: inOrder.length - shown.length })}
        </button>
      ) : (
        unlisted > 0 && <small>{t("lobby.seeks.unlisted", { count: unlisted })}</small>
      )}
      {task.nameDialog}
    </Section>
  );
}

/** A game of the seek's `names` has its rules with no house rule. */
const termsUnderName = (terms: Terms, variant?: string): Terms =>
  variant ? { ...terms, variant, options: {} } : terms;

interface RowProps {
  seek: SeekView;
  terms: Terms;
  place: number;
  onAccept(length: number): void;
}

function SeekRow({
  seek: { player, rating, is_provisional, lengths },
  terms,
  place,
  onAccept,
}: RowProps) {
  const isSettled = useArmed(place, SETTLING_MS);
  const game = gameName(terms.variant);
  return (
    <li>
      <p>
        <span>
          <PlayerLink player={player} /> <small>{ratingText(rating, is_provisional)}</small>
        </span>
        <small>
          <b>{game}</b>
          {t("separator")}
          {conditionsLine(terms)}
        </small>
      </p>
      <div class="accept">
        {lengths.map((length) => {
          const label = t("seek.to", { count: length });
          return (
            <button
              key={length}
              type="button"
              class="button"
              data-early={!isSettled || undefined}
              aria-disabled={!isSettled}
              aria-label={t("seek.accept", { label, game, name: isolated(player.name) })}
              onClick={isSettled ? () => onAccept(length) : undefined}
            >
              {label}
            </button>
          );
        })}
      </div>
    </li>
  );
}
