import { t } from "../locales";
import { type NameMark, onlineName } from "../locales/phrases";

/** A player's name. A guest's or a bot's has a badge, which stays when a long name is cut short. */
export function PlayerName({ name, mark }: { name: string; mark: NameMark }) {
  if (!mark) return <bdi>{onlineName(name)}</bdi>;
  return (
    <span class="player-name">
      <bdi>{name}</bdi>{" "}
      <small class="guest-badge" title={t(`${mark}.note`)}>
        {t(mark)}
      </small>
    </span>
  );
}
