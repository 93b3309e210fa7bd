import { useState } from "preact/hooks";
import { t } from "../../../locales";
import { timeName } from "../../../locales/phrases";
import { Button, Pending } from "../../../ui/parts";
import { get } from "../../api";
import type { LoggedAction } from "../../httpTypes";
import { useCurrent } from "./actions";
import { InlineLink } from "./links";

/** What the operators have done, from the line before `before` backwards. */
export function ActionLog({ before }: { before?: number }) {
  const loaded = useCurrent(() => get("operator/log", { query: { before } }));
  const [showsOlder, setShowsOlder] = useState(false);
  if (!loaded.value) return <Pending loaded={loaded} />;
  const oldest = loaded.value.at(-1)?.number;
  if (oldest === undefined) return <p class="lead">{t("operator.nothing")}</p>;
  return (
    <>
      <ActionRows actions={loaded.value} />
      {showsOlder && <ActionLog before={oldest} />}
      {!showsOlder && oldest > 1 && (
        <Button label={t("history.more")} onClick={() => setShowsOlder(true)} />
      )}
    </>
  );
}

const treatmentName = (kind: string) =>
  t(kind === "removed" ? "analysis.remove" : `operator.kind.${kind}`);

export function ActionRows({ actions }: { actions: LoggedAction[] }) {
  return (
    <ul class="plain-rows">
      {actions.map(({ number, at, operator, source, action, account, subject, detail }) => (
        <li key={number}>
          <p>
            <b>{t(`operator.action.${action}`)}</b>{" "}
            {account ? (
              <InlineLink to={`operator/${account}`}>
                <bdi>{subject}</bdi>
              </InlineLink>
            ) : (
              <bdi>{subject}</bdi>
            )}
            {detail && (
              <>
                {" · "}
                <bdi>{action === "word" ? treatmentName(detail) : detail}</bdi>
              </>
            )}
            <small class="detail">
              {timeName(at)} · <bdi>{operator}</bdi>
              {source === "command" && " · tavla admin"}
            </small>
          </p>
        </li>
      ))}
    </ul>
  );
}
