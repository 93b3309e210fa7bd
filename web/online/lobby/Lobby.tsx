import { useState } from "preact/hooks";
import { Problem } from "../../base/problem";
import { isolated, t } from "../../locales";
import { markedName } from "../../locales/phrases";
import { Section, TextField } from "../../ui/fields";
import { useLoaded, useTask } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { Button, Page, Pending, ProblemNote, Tile } from "../../ui/parts";
import { go } from "../../ui/router";
import { syncProfile } from "../account/sync";
import { get, isCode } from "../api";
import { YourTurns } from "../daily/YourTurns";
import { AccountButton, Form } from "../forms";
import type { MatchView } from "../httpTypes";
import { login } from "../login";
import { usePolled } from "../polling";
import { gameAndLength } from "../terms";

const PUBLIC_MATCHES_POLL_MS = 10_000;
const ACCOUNT_POLL_MS = 5000;
const MENU = ["friend", "pairing", "tournaments", "leaders"] as const;
const CODE_LENGTH = 8;

/** The first online screen: the player's own matches, the menu, and matches to watch. */
export function Lobby() {
  const publicMatches = usePolled(() => get("matches"), PUBLIC_MATCHES_POLL_MS).value;
  return (
    <Page title={t("online")}>
      {login.value ? (
        <LobbyMenu />
      ) : (
        <>
          <p class="lead">{t("online.note")}</p>
          <AccountButton label={t("gauntlet.continue")} />
        </>
      )}
      <CodeForm />
      <MatchList title={t("online.watch")} matches={publicMatches} />
    </Page>
  );
}

function LobbyMenu() {
  const loaded = usePolled(() => get("account"), ACCOUNT_POLL_MS);
  const account = loaded.value;
  useLoaded(async () => account?.has_password && syncProfile(), [account?.has_password]);
  return (
    <>
      <Pending loaded={loaded} />
      <YourTurns />
      <MatchList
        title={t("online.yours")}
        matches={account?.matches.filter(({ terms }) => !terms.days)}
      />
      <div class="stack">
        {MENU.map((screen) => (
          <Tile
            key={screen}
            kind={screen === "friend" ? "primary" : ""}
            title={t(screen)}
            note={t(`${screen}.note`)}
            onClick={() => go(screen)}
          >
            <Icon name="next" />
          </Tile>
        ))}
        <Tile title={t("account")} note={account?.name ?? ""} onClick={() => go("account")}>
          <Icon name="profile" />
        </Tile>
      </div>
    </>
  );
}

/** A match's two players. A seat that is still free is shown as "…". */
function playersLine({ players, guests }: MatchView) {
  const nameAt = (side: number) => isolated(markedName(players[side] ?? "…", guests[side]));
  return `${nameAt(0)} – ${nameAt(1)}`;
}

function MatchList({ title, matches }: { title: string; matches?: MatchView[] }) {
  if (!matches?.length) return null;
  return (
    <Section title={title}>
      {matches.map((match) => (
        <Tile
          key={match.code}
          title={playersLine(match)}
          note={gameAndLength(match.terms)}
          onClick={() => go(`table/${match.code}`)}
        >
          <Icon name="next" />
        </Tile>
      ))}
    </Section>
  );
}

/** Opens the table or the tournament that has the typed code. */
function CodeForm() {
  const [text, setText] = useState("");
  const task = useTask();
  const open = () =>
    task.run(async () => {
      // A whole link serves too, since it ends with the code.
      const code = text.replace(/[\s-]/g, "").slice(-CODE_LENGTH).toUpperCase();
      if (!isCode(code)) throw new Problem("not_found");
      const isTable = await get("matches/{code}", { path: { code } }).then(
        () => true,
        () => false,
      );
      if (!isTable) await get("tournaments/{code}", { path: { code } });
      go(`${isTable ? "table" : "tournament"}/${code}`);
    });
  return (
    <Form onSubmit={open}>
      <div class="with-button">
        <TextField code label={t("online.code")} value={text} longest={200} onChange={setText} />
        <Button label={t("online.open")} waiting={!text.trim()} onClick={open} />
      </div>
      <ProblemNote problem={task.problem} />
    </Form>
  );
}
