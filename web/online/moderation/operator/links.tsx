// How the operator's lists name an account, and lead to it.
import { isolated, t } from "../../../locales";
import { Link } from "../../../ui/Link";
import type { AccountSummary } from "../../httpTypes";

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
      <Link kind="link" to={`operator/${account.id}`}>
        <bdi>{account.name}</bdi>
      </Link>{" "}
      <small>{marksOf(account)}</small>
    </span>
  );
}
