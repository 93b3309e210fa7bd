import { isolated, t } from "../../locales";
import { usualName } from "../../locales/phrases";
import { Section } from "../../ui/fields";
import { useLoaded } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { Tile } from "../../ui/parts";
import { go } from "../../ui/router";
import { get } from "../api";
import type { MatchView } from "../httpTypes";
import { useLive } from "../live/useLive";
import { gameAndLength, paceLine } from "../terms";
import { closingLine, hostName } from "./offerWords";

const MOST_CLOSED = 3;

function ChallengeTile({ match }: { match: MatchView }) {
  const invited = usualName(match.challenged ?? "");
  const isOwn = match.side === 0;
  const invitation = isOwn
    ? t("offer.to", { name: isolated(invited) })
    : t("offer.from", { name: hostName(match) });
  const state = match.closed_as ? closingLine(match, invited) : paceLine(match.terms);
  const closedTitle = isOwn ? invitation : hostName(match);
  return (
    <Tile
      kind={match.status === "open" && !isOwn ? "primary" : ""}
      title={match.closed_as ? closedTitle : invitation}
      note={`${gameAndLength(match.terms)}\n${state}`}
      onClick={() => go(`table/${match.code}`)}
    >
      <Icon name="next" />
    </Tile>
  );
}

/** He need not be told of what he did himself. */
function isNews({ closed_as, side }: MatchView) {
  return closed_as !== null && closed_as !== (side === 0 ? "withdrawn" : "declined");
}

/** The challenges that wait, and what became of the latest that were not played. */
export function ChallengeList() {
  const tables = useLive("account/tables").value;
  const all = useLoaded(() => get("account/challenges"), [tables], true).value?.challenges ?? [];
  const waiting = all.filter(({ status }) => status === "open");
  const shown = [...waiting, ...all.filter(isNews).slice(0, MOST_CLOSED)];
  if (shown.length === 0) return null;
  return (
    <Section title={t("people.challenges")}>
      {shown.map((match) => (
        <ChallengeTile key={match.code} match={match} />
      ))}
    </Section>
  );
}
