// The ways from the operator's lists to an account, a match or a tournament.
import type { ComponentChildren } from "preact";
import { isolated, t } from "../../../locales";
import { go } from "../../../ui/router";
import type { AccountSummary } from "../../httpTypes";

export function InlineLink({ to, children }: { to: string; children: ComponentChildren }) {
  return (
    <button type="button" class="link" onClick={() => go(to)}>
      {children}
    </button>
  );
}

/** What sets an account apart, such as "guest · banned". */
export function marksOf({ is_guest, is_bot, is_operator, ban, taken_names }: AccountSummary) {
  const marks = [
    is_guest && t("guest"),
    is_bot && t("operator.bot"),
    is_operator && t("operator"),
    ban && t("operator.banned"),
    ...taken_names.map((name) => t("operator.formerly", { name: isolated(name) })),
  ];
  return marks.filter(Boolean).join(" · ");
}

export function AccountLink({ account }: { account: AccountSummary }) {
  return (
    <span>
      <InlineLink to={`operator/${account.id}`}>
        <bdi>{account.name}</bdi>
      </InlineLink>{" "}
      <small>{marksOf(account)}</small>
    </span>
  );
}
