import { useEffect, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { ltr, t } from "../locales";
import { setupLine } from "../locales/phrases";
import { lastSetup, prepareQuickMatch, runningMatches, variantOf } from "../match/starting";
import { useLoaded } from "../shell/hooks";
import { Icon } from "../shell/Icon";
import { worksOffline } from "../shell/offline";
import { Heading, IconButton, ProblemNote, Progress, Tile } from "../shell/parts";
import { go } from "../shell/router";
import { type Current, onChangeElsewhere } from "../storage/matches";
import { prefer, preferences } from "../storage/preferences";
import { downloaded, isReady } from "../worker/client";
import { playQuickMatch } from "./Match";

const PLACES = ["codex", "analysis", "history", "profile", "verify", "settings"] as const;

function resumeNote({ view }: Current) {
  const score = ltr(view?.score.join("–") ?? "");
  return view
    ? t("home.resume_at", { variant: t(`variant.${view.setup.variant}`), score })
    : t("home.resume");
}

export function Home() {
  const [changes, setChanges] = useState(0);
  const { value: running, problem } = useLoaded(runningMatches, [changes]);
  const setup = lastSetup("computer");
  const { colour, tutorialOffered } = preferences.value;
  useEffect(() => onChangeElsewhere(() => setChanges((count) => count + 1)), []);
  useEffect(() => {
    // Only a head start: if it fails, starting the match will say why.
    if (running && !running.computer) prepareQuickMatch().catch(() => {});
  }, [running]);

  async function passAndPlay() {
    const { pass } = running ?? (await runningMatches().catch(() => ({ pass: undefined })));
    go(pass ? "match/pass" : "new/pass");
  }

  return (
    <main class="home">
      <header>
        <Heading text={t("home")} unseen />
        <h2 lang="en">Tavla Royale</h2>
        <p>{t("home.motto")}</p>
      </header>
      <div class="home-board">
        <div>
          <Board
            board={running?.computer?.view?.board ?? variantOf(setup.variant).board}
            dark={colour === "dark"}
            still
            plain
          />
        </div>
      </div>
      <div class="home-actions">
        <ProblemNote problem={problem} />
        <Tile
          kind="primary"
          title={t("quick_match")}
          note={running?.computer ? resumeNote(running.computer) : setupLine(setup)}
          onClick={playQuickMatch}
        >
          <Icon name="next" />
        </Tile>
        <div class="pair">
          <Tile title={t("new_match")} note={t("home.new_note")} onClick={() => go("new")} />
          <Tile
            title={t("pass_and_play")}
            note={running?.pass ? resumeNote(running.pass) : t("home.pass_note")}
            onClick={passAndPlay}
          />
        </div>
        {!tutorialOffered && (
          <div class="offer">
            <button type="button" onClick={() => go(`learn/${setup.variant}`)}>
              {t("home.learn")}
            </button>
            <IconButton
              icon="close"
              label={t("close")}
              onClick={() => prefer({ tutorialOffered: true })}
            />
          </div>
        )}
        <nav>
          {PLACES.map((place) => (
            <button key={place} type="button" onClick={() => go(place)}>
              <Icon name={place} />
              {t(place)}
            </button>
          ))}
        </nav>
        <div class="home-status">
          {!isReady.value && downloaded.value > 0 && !worksOffline.value ? (
            <Progress />
          ) : (
            worksOffline.value && <small>{t("home.offline")}</small>
          )}
        </div>
      </div>
    </main>
  );
}
