import { t } from "../locales";

/** A player's name. A guest's or a bot's has a badge, which stays when a long name is cut short. */
export function PlayerName(props: { name: string; isGuest?: boolean; isBot?: boolean }) {
  const { name, isGuest, isBot } = props;
  const mark = isBot ? "bot" : "guest";
  if (!isGuest && !isBot) return <bdi>{name}</bdi>;
  return (
    <span class="player-name">
      <bdi>{name}</bdi>{" "}
      <small class="guest-badge" title={t(`${mark}.note`)}>
        {t(mark)}
      </small>
    </span>
  );
}
