import { useSignalEffect } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { hosting } from "../base/hosting";
import { Board } from "../board/Board";
import { prepareAds } from "../career/ads/ads";
import { Today } from "../career/missions/Today";
import { useCareer } from "../career/useCareer";
import { prepareQuickMatch, quickChoices } from "../career/venues/quickMatch";
import { venueOf } from "../career/venues/venues";
import { WalletBar } from "../career/wallet/WalletBar";
import { t } from "../locales";
import { pairText } from "../locales/figures";
import { setupLine } from "../locales/phrases";
import { LazyHomeTurns } from "../online/daily/LazyHomeTurns";
import { login } from "../online/login";
import { playQuickMatch } from "../play/quickMatchTap";
import { runningMatches } from "../play/startMatch";
import type { Current } from "../storage/matches";
import { prefer, preferences } from "../storage/preferences";
import { onChangeElsewhere } from "../storage/store";
import { runningOnline, timesRunningForgotten } from "../storage/witnessedMatches";
import { useLoaded } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Heading, IconButton, ProblemNote, Progress, Tile } from "../ui/parts";
import { go } from "../ui/router";
import { Coins } from "../ui/Sum";
import { variantOf } from "../worker/catalogue";
import { downloaded, isReady } from "../worker/client";
import type { CareerView, GauntletView } from "../worker/messages";
import { worksOffline } from "./offline";

/** Each is the name of a screen, of its icon and of its text. */
const NAVIGATION = [
  "codex",
  "analysis",
  "real_dice",
  "history",
  "bazaar",
  "profile",
  "settings",
] as const;

/** In letters. The title's size is fitted to it. */
const LONGEST_WORD = Math.max(...hosting.name.split(" ").map((word) => word.length));

type RunningMatches = Awaited<ReturnType<typeof runningMatches>>;

/** The first screen. It paints from what is stored, and never waits for Python. */
export function Home() {
  const [changes, setChanges] = useState(0);
  const { value: running, problem: storageProblem } = useLoaded(runningMatches, [changes]);
  const { value: career, problem: careerProblem } = useCareer();
  useEffect(() => onChangeElsewhere(() => setChanges((count) => count + 1)), []);
  const onlineCode = useLoaded(runningOnline, [changes, timesRunningForgotten.value]).value;
  useSignalEffect(prepareAds);
  useLoaded(syncAccount, []);
  useEffect(() => {
    // Only a head start: if it fails, starting the match will say why.
    if (running && career && !running.computer) prepareQuickMatch().catch(() => {});
  }, [running, career]);

  // The screen that needs Python will say that it is missing, and offer another try.
  const isPythonMissing = careerProblem?.code === "worker";
  const problem = storageProblem ?? (isPythonMissing ? null : careerProblem);
  const { variant } = quickChoices().setup;
  const board = running?.computer?.view?.board ?? variantOf(variant).board;
  const { colour, tutorialOffered } = preferences.value;
  return (
    <main class="home">
      <WalletBar />
      <header>
        <Heading text={t("home")} unseen />
        <h2 lang={hosting.language ?? "en"} style={{ "--letters": LONGEST_WORD }}>
          {hosting.name}
        </h2>
        <p>{t("home.motto")}</p>
      </header>
      <div class="home-board">
        <div>
          <Board board={board} dark={colour === "dark"} still plain />
        </div>
      </div>
      <Today />
      <div class="home-actions">
        <ProblemNote problem={problem} />
        <LazyHomeTurns resumable={onlineCode} />
        <QuickMatchTile running={running} career={career} />
        <div class="pair">
          <Tile title={t("new_match")} note={t("home.new_note")} onClick={() => go("new")} />
          <PassAndPlayTile running={running} />
        </div>
        <div class="pair">
          <Tile
            title={t("gauntlet")}
            note={gauntletNote(career?.gauntlet)}
            onClick={() => go(running?.gauntlet ? "match/gauntlet" : "gauntlet")}
          />
          {hosting.online && (
            <Tile
              title={t("online")}
              note={t(onlineCode ? "home.resume" : "home.online_note")}
              onClick={() => go(onlineCode ? `table/${onlineCode}` : "online")}
            />
          )}
        </div>
        {!tutorialOffered && <TutorialOffer variant={variant} />}
        <nav>
          {NAVIGATION.map((screen) => (
            <button key={screen} type="button" onClick={() => go(screen)}>
              <Icon name={screen} />
              {t(screen)}
            </button>
          ))}
        </nav>
        <div class="home-status">
          <DownloadStatus />
        </div>
      </div>
    </main>
  );
}

/** Only somebody who is signed in downloads the code that does this. */
async function syncAccount() {
  if (!login.value) return;
  const { syncQuietly } = await import("../online/account/sync");
  await syncQuietly();
}

function resumeNote({ view }: Current) {
  if (!view) return t("home.resume");
  const variant = t(`variant.${view.setup.variant}`);
  return t("home.resume_at", { variant, score: pairText(view.score) });
}

/** The game and the score of a running match. */
function standingLine({ view }: Current) {
  return view
    ? [t(`variant.${view.setup.variant}`), pairText(view.score)].join(t("separator"))
    : "";
}

function gauntletNote(run: GauntletView | undefined) {
  if (!run) return t("gauntlet.free");
  if (run.is_won) return t("missions.done");
  if (run.begun !== "today") {
    return t("gauntlet.beaten_before", { begun: run.begun, beaten: run.rung });
  }
  if (run.variant) return t("gauntlet.beaten", { beaten: run.rung });
  if (!run.cost) return t("gauntlet.free");
  return run.is_affordable ? t("gauntlet.retry_for", { coins: run.cost }) : t("gauntlet.tomorrow");
}

/** Resumes the match against the computer, or starts one. It says what that match is. */
function QuickMatchTile({ running, career }: { running?: RunningMatches; career?: CareerView }) {
  const { setup, venue } = quickChoices();
  const stake = venueOf(venue)?.stake;
  const current = running?.computer;

  /** False for as long as it is not known. */
  function isPractice() {
    if (!running) return false;
    if (!current) return venue === null;
    return career !== undefined && !(current.id in career.seats);
  }

  const lines = [current ? standingLine(current) : setupLine(setup)];
  if (isPractice()) lines.push(t("practice.short"));
  const title = t(current ? "home.resume" : "quick_match");
  return (
    <Tile
      kind="primary"
      title={title}
      note={lines.filter(Boolean).join("\n")}
      onClick={playQuickMatch}
    >
      {stake && !current && <Coins count={stake} />}
      <Icon name="next" />
    </Tile>
  );
}

function PassAndPlayTile({ running }: { running?: RunningMatches }) {
  async function open() {
    // The tap can come before the store has answered.
    const matches = running ?? (await runningMatches().catch(() => undefined));
    go(matches?.pass ? "match/pass" : "new/pass");
  }
  const note = running?.pass ? resumeNote(running.pass) : t("home.pass_note");
  return <Tile title={t("pass_and_play")} note={note} onClick={open} />;
}

function TutorialOffer({ variant }: { variant: string }) {
  const dismiss = () => prefer({ tutorialOffered: true });
  return (
    <div class="offer">
      <button type="button" onClick={() => go(`learn/${variant}`)}>
        {t("home.learn")}
      </button>
      <IconButton icon="close" label={t("close")} onClick={dismiss} />
    </div>
  );
}

/** The progress of the first download, and then a note that the app works offline. */
function DownloadStatus() {
  if (worksOffline.value) return <small>{t("home.offline")}</small>;
  const isDownloading = !isReady.value && downloaded.value > 0;
  return isDownloading ? <Progress /> : null;
}
