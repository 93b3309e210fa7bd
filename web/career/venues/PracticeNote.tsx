// Saying that a match earns nothing, and why.
import { t } from "../../locales";
import { formOf } from "../../play/setupChanges";
import { seatOf } from "../../storage/career";
import { read } from "../../storage/store";
import { useLoaded } from "../../ui/hooks";
import { go } from "../../ui/router";
import type { Payment, Setup, VenueView } from "../../worker/messages";
import { isChallenge } from "./venues";

/** In New Match, after a choice that the player's venue does not allow. */
export function LeftVenue(props: { venue: VenueView; setup: Setup; onReturn(): void }) {
  const { venue, setup, onReturn } = props;
  const name = t(`table.${venue.key}`);
  return (
    <div class="practice-note">
      <p role="status">
        {isChallenge(venue)
          ? t("challenge.left", { length: formOf(setup).challenge_length })
          : t("practice.left_table", { table: name })}
      </p>
      <button type="button" class="link" onClick={onReturn}>
        {t("practice.return", { table: name })}
      </button>
    </div>
  );
}

/** An imported match has no seat here either, but may have had one where it was played. */
async function wasPractice(id: string): Promise<boolean> {
  const wasPlayedHere = (await read((store) => store.get(`header/${id}`))) !== undefined;
  return wasPlayedHere && (await seatOf(id)) === null;
}

interface NoRewardsProps {
  id: string;
  setup: Setup;
  /** What the match paid, if it was part of the career. */
  payments?: Payment[];
}

/** On Result, for a match against the computer that paid nothing. */
export function NoRewards({ id, setup, payments }: NoRewardsProps) {
  const isPractice = useLoaded(() => wasPractice(id), [id]).value;
  if (!setup.level) return null;
  if (isPractice) {
    return (
      <div class="practice-note">
        <p>{t("practice.result")}</p>
        <button type="button" class="link" onClick={() => go("new")}>
          {t("practice.choose_table")}
        </button>
      </div>
    );
  }
  if (!payments || payments.some(({ cause }) => cause.startsWith("match/"))) return null;
  return <p class="practice-note">{t("career.unearned")}</p>;
}
