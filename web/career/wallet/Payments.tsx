import { has, t } from "../../locales";
import type { Payment } from "../../worker/messages";
import { goalName } from "../goalName";
import { badgeName } from "../missions/Badge";
import { Amount } from "./Amount";

/** Words a cause, such as `level/4`. One that this release does not know came from a merge. */
function causeName(cause: string) {
  const [kind, level = ""] = cause.split("/");
  return t(has(`cause.${kind}`) ? `cause.${kind}` : "cause.merge", { level });
}

/** A list of the ledger's lines: what each was for, and how much. */
export function Payments({ payments }: { payments: Payment[] }) {
  return (
    <ul class="games">
      {payments.map(({ cause, amount, deed: stat, target }) => (
        <li key={cause}>
          <span>
            {stat && cause.startsWith("achievement/") ? badgeName(stat, target) : causeName(cause)}
            {stat && <small class="detail">{goalName(stat, target)}</small>}
          </span>
          <Amount amount={amount} signed />
        </li>
      ))}
    </ul>
  );
}
