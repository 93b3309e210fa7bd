import { isolated, t } from "../../locales";
import { Section } from "../../ui/fields";
import { useLoaded } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { Tile } from "../../ui/parts";
import { go } from "../../ui/router";
import { get } from "../api";
import { ListedOffer } from "../calls/ListedOffer";
import { seatName } from "../history/seatNames";
import type { MatchView } from "../httpTypes";
import { useLive } from "../live/useLive";
import { gameAndLength, paceLine } from "../terms";
import { closingLine, hostName, isClosingNews } from "./offerWords";

const MOST_CLOSED = 3;

function ChallengeTile({ match }: { match: MatchView }) {
  const invited = seatName(match, 1);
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

/** The challenges that wait, and what became of the latest that were not played. */
export function ChallengeList() {
  const tables = useLive("account/tables").value;
  const all = useLoaded(() => get("account/challenges"), [tables], true).value?.challenges ?? [];
  const waiting = all.filter(({ status }) => status === "open");
  const shown = [...waiting, ...all.filter(isClosingNews).slice(0, MOST_CLOSED)];
  if (shown.length === 0) return null;
  return (
    <Section title={t("people.challenges")}>
      {shown.map((match) => (
        <ListedOffer key={match.code} code={match.code}>
          <ChallengeTile match={match} />
        </ListedOffer>
      ))}
    </Section>
  );
}
