import { t } from "../../locales";
import { levelName } from "../../locales/phrases";
import { Choice } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { Portrait } from "../../ui/Portrait";
import { Coins } from "../../ui/Sum";
import { catalogue } from "../../worker/catalogue";
import type { VenueView } from "../../worker/messages";
import { useCareer } from "../useCareer";
import { isChallenge, offerAt } from "./venues";

interface Props {
  /** A venue's key, or null for practice. */
  value: string | null;
  onChange(venue: string | null): void;
}

/** Who plays at a venue, for what stake, and when it opens. */
function termsOf(venue: VenueView): string {
  const lines = [
    t(`character.${venue.host}`),
    t("table.terms", { stake: venue.stake, opponent: levelName(venue.fixed.level) }),
  ];
  if (!offerAt(venue).is_open) lines.push(t("table.opens_or_challenge", { level: venue.opens_at }));
  return lines.join(t("separator"));
}

function optionFor(venue: VenueView) {
  const { is_open, is_affordable } = offerAt(venue);
  return {
    value: venue.key,
    label: t(`table.${venue.key}`),
    note: termsOf(venue),
    picture: (
      <>
        <Portrait name={venue.host} />
        {!is_open && <Icon name="lock" />}
        <Coins count={venue.stake} />
      </>
    ),
    disabled: !isChallenge(venue) && !(is_open && is_affordable),
  };
}

/** New Match's choice between the venues and practice. Choosing a closed one challenges its host.
 * A screen reader hears each venue's terms with its name, and the eye gets only the chosen one's. */
export function VenueChoice(props: Props) {
  useCareer(); // A match that has ended may change the offers.
  const practice = { value: null, label: t("table.practice"), note: t("table.practice.note") };
  const options = [...catalogue.venues.map(optionFor), practice];
  return (
    <div class="venues">
      <Choice label={t("table")} options={options} {...props} />
      <p aria-hidden="true">{options.find(({ value }) => value === props.value)?.note}</p>
    </div>
  );
}
