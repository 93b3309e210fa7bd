import { useState } from "preact/hooks";
import { t } from "../../../locales";
import { dayName } from "../../../locales/phrases";
import { Section, TextField } from "../../../ui/fields";
import { Button, Pending } from "../../../ui/parts";
import { get, isCode } from "../../api";
import { Form } from "../../forms";
import { useCurrent } from "./actions";
import { MatchFacts, TournamentFacts } from "./briefs";
import { RemoveTournamentButton, VoidButton } from "./codeButtons";
import { AccountLink } from "./links";

/** Finds an account by its name, and acts on a match or a tournament by its code. */
export function Finder() {
  const [typed, setTyped] = useState("");
  const [search, setSearch] = useState("");
  const loaded = useCurrent(() => get("operator/accounts", { query: { search } }), [search]);
  const submit = () => setSearch(typed.trim());
  return (
    <>
      <Form onSubmit={submit}>
        <div class="with-button">
          <TextField label={t("operator.search")} value={typed} longest={64} onChange={setTyped} />
          <Button label={t("history.search")} onClick={submit} />
        </div>
      </Form>
      <Section title={t(search ? "operator.found" : "operator.banned_players")}>
        <Pending loaded={loaded} />
        {loaded.value?.length === 0 && <p class="lead">{t("operator.nothing")}</p>}
        <ul class="plain-rows">
          {loaded.value?.map((account) => (
            <li key={account.id}>
              <AccountLink account={account} />
              <small>{dayName(account.created)}</small>
            </li>
          ))}
        </ul>
      </Section>
      <ByCode />
    </>
  );
}

function ByCode() {
  const [typed, setTyped] = useState("");
  const code = typed.replace(/\s/g, "").toUpperCase();
  return (
    <div class="section">
      <TextField code label={t("operator.code")} value={typed} longest={12} onChange={setTyped} />
      {isCode(code) && <CodeMeaning code={code} />}
    </div>
  );
}

function CodeMeaning({ code }: { code: string }) {
  const loaded = useCurrent(() => get("operator/codes/{code}", { path: { code } }), [code]);
  const { match, tournament } = loaded.value ?? {};
  return (
    <div class="stack" aria-live="polite">
      <Pending loaded={loaded} />
      {loaded.value && !match && !tournament && <p>{t("error.not_found")}</p>}
      {match && (
        <article class="case">
          <MatchFacts isLink match={match} />
          {!match.score && <small>{t("error.no_result")}</small>}
          <VoidButton match={match} />
        </article>
      )}
      {tournament && (
        <article class="case">
          <TournamentFacts isLink tournament={tournament} />
          <RemoveTournamentButton tournament={tournament} />
        </article>
      )}
    </div>
  );
}
