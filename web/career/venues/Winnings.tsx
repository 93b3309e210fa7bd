// What a match paid, as Result celebrates it: the totals, the milestones and the new badges.
import type { ComponentChildren } from "preact";
import { t } from "../../locales";
import { useCountUp } from "../../play/ceremony";
import { Icon } from "../../ui/Icon";
import { Portrait } from "../../ui/Portrait";
import type { AmountView, Payment } from "../../worker/messages";
import { goalName } from "../goalName";
import { Badge, badgeName } from "../missions/Badge";
import { Amount } from "../wallet/Amount";
import { WalletBar } from "../wallet/WalletBar";
import { venueOf } from "./venues";

const ofKind = (payments: Payment[], kind: string) =>
  payments.filter(({ cause }) => cause.startsWith(`${kind}/`));

function Totals({ payments }: { payments: Payment[] }) {
  const share = useCountUp();
  const total = (kind: keyof AmountView) =>
    payments.reduce((sum, { amount }) => sum + amount[kind], 0);
  const amount = { coins: total("coins"), gems: total("gems"), xp: total("xp") };
  return <Amount amount={amount} share={share} signed />;
}

function Milestone(props: { picture: ComponentChildren; title: string; note?: string }) {
  return (
    <li>
      {props.picture}
      <p>
        <strong>{props.title}</strong> {props.note && <small>{props.note}</small>}
      </p>
    </li>
  );
}

/** The greatest thing that a match brought: a venue, the jackpot or a level. */
function Headline({ payments }: { payments: Payment[] }) {
  const opened = venueOf(payments.find(({ opens }) => opens)?.opens);
  const isJackpot = ofKind(payments, "jackpot").length > 0;
  const [, level] = ofKind(payments, "level").at(-1)?.cause.split("/") ?? [];
  if (!opened && !isJackpot && !level) return null;
  const newLevel = level && t("result.new_level", { level });
  return (
    <ul class="milestones headline">
      {isJackpot && (
        <Milestone
          picture={<Badge stat="jackpots" metal="gold" />}
          title={t("cause.jackpot")}
          note={opened ? undefined : newLevel}
        />
      )}
      {opened && (
        <Milestone
          picture={<Portrait name={opened.host} />}
          title={t("table.opened", { table: t(`table.${opened.key}`) })}
          note={newLevel ?? t(`character.${opened.host}`)}
        />
      )}
      {!opened && !isJackpot && newLevel && (
        <Milestone picture={<b class="level-seal">{level}</b>} title={newLevel} />
      )}
    </ul>
  );
}

/** The totals counting up over the wallet, and the headline. */
export function Winnings({ payments = [] }: { payments?: Payment[] }) {
  if (!payments.length) return null;
  return (
    <>
      <div class="winnings">
        <Totals payments={payments} />
        <WalletBar />
      </div>
      <Headline payments={payments} />
    </>
  );
}

/** The achievements and the missions that a match completed. */
export function GoalsReached({ payments = [] }: { payments?: Payment[] }) {
  const reached = payments.filter(({ deed }) => deed);
  if (!reached.length) return null;
  return (
    <ul class="milestones">
      {reached.map(({ cause, deed, target, metal }) => {
        const stat = deed ?? "";
        const [kind] = cause.split("/");
        const isAchievement = kind === "achievement";
        return (
          <Milestone
            key={cause}
            picture={
              // A receipt from before there were badges names no metal.
              isAchievement ? (
                <Badge stat={stat} metal={metal ?? "bronze"} />
              ) : (
                <Icon name="check" />
              )
            }
            title={isAchievement ? badgeName(stat, target) : t(`cause.${kind}`)}
            note={goalName(stat, target)}
          />
        );
      })}
    </ul>
  );
}
