import { useState } from "preact/hooks";
import { isolated, t } from "../../../locales";
import { pairText } from "../../../locales/figures";
import { dayName, timeName } from "../../../locales/phrases";
import { Link } from "../../../ui/Link";
import { Button, Pending } from "../../../ui/parts";
import { get } from "../../api";
import type { LoggedAction } from "../../httpTypes";
import { useCurrent } from "./actions";
import { organisedBy, playersOf } from "./briefs";

/** What the operators have done, from the line before `before` backwards. */
export function ActionLog({ before }: { before?: number }) {
  const loaded = useCurrent(() => get("operator/log", { query: { before } }));
  const [showsOlder, setShowsOlder] = useState(false);
  if (!loaded.value) return <Pending loaded={loaded} />;
  const oldest = loaded.value.at(-1)?.number;
  if (oldest === undefined) return <p class="lead">{t("operator.nothing")}</p>;
  return (
    <>
      <Pending loaded={loaded} />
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
      {actions.map((line) => (
        <ActionRow key={line.number} line={line} />
      ))}
    </ul>
  );
}

function ActionRow({ line }: { line: LoggedAction }) {
  const { at, operator, source, action } = line;
  const { name, to, details = [] } = wordingOf(line);
  return (
    <li>
      <p>
        <b>{t(`operator.action.${action}`)}</b>{" "}
        {to ? (
          <Link kind="link" to={to}>
            {name}
          </Link>
        ) : (
          name
        )}
        <span class="detail">{details.filter(Boolean).join(" · ")}</span>
        <small class="detail">
          {timeName(at)} · <bdi>{operator}</bdi>
          {source === "command" && " · tavla admin"}
        </small>
      </p>
    </li>
  );
}

/** What a line was about, the screen that shows it, and the rest of what the line says. */
interface Wording {
  name: string;
  to?: string | null;
  details?: (string | null | undefined)[];
}

function wordingOf(line: LoggedAction): Wording {
  const { action, account, subject, detail, ban, match, organiser, report } = line;
  if (match) {
    const details = [match.score && pairText(match.score), dayName(match.created)];
    return { name: playersOf(match), to: `table/${match.code}`, details };
  }
  if (report) {
    const to = report.accused && `operator/${report.accused}`;
    return { name: isolated(report.name), to, details: [t(`offence.${report.reason}`)] };
  }
  if (action === "remove_tournament" && detail) {
    const details = [organiser && organisedBy(organiser.name)];
    return { name: isolated(detail), to: `tournament/${subject}`, details };
  }
  const named = { name: isolated(subject), to: account && `operator/${account}` };
  if (ban) {
    const term = ban.days ? t("operator.days", { count: ban.days }) : t("ban.for_good");
    return {
      ...named,
      details: [t(`offence.${ban.reason}`), term, ban.note && isolated(ban.note)],
    };
  }
  if (action === "word") return { ...named, details: [treatmentName(detail)] };
  if (action === "rename" && detail) {
    return { ...named, details: [`${t("operator.new_name")}: ${isolated(detail)}`] };
  }
  return named;
}
