// The route table: which screen each address shows. An address is `#/NAME` or `#/NAME/DETAIL`.
// This is also where a screen is handed the parts that belong to features above it.
import type { ComponentChild } from "preact";
import { hosting } from "../base/hosting";
import { MoreReviews, payForReview, profileCareer } from "../career/forStudy";
import { LazyCareerScreen } from "../career/LazyCareerScreen";
import { NewMatchAtVenue } from "../career/venues/NewMatchAtVenue";
import { quickChoices, startQuickMatch } from "../career/venues/quickMatch";
import { LazyLearnScreen } from "../learn/LazyLearnScreen";
import { isCode } from "../online/api";
import { onlineSideOf, useOffRecordFacts, useOnlineMatches } from "../online/history/forStudy";
import { recordOf } from "../online/history/recordOf";
import { ScorelineWithOrigin } from "../online/history/ScorelineWithOrigin";
import { LazyOnlineScreen, type OnlineScreens } from "../online/LazyOnlineScreen";
import { FairPlay, stillRunning } from "../online/table/FairPlay";
import { MatchScreen } from "../play/MatchScreen";
import { NewPassAndPlay } from "../play/NewMatch";
import { LazyInsights } from "../study/insights/LazyInsights";
import { LazyStudyScreen } from "../study/LazyStudyScreen";
import { LazyLibraryScreen } from "../study/library/LazyLibraryScreen";
import { Profile } from "../study/profile/Profile";
import { LazyRealDice } from "../study/transcribe/LazyRealDice";
import { Verify } from "../study/verify/Verify";
import { catalogue } from "../worker/catalogue";
import { Home } from "./Home";
import { ResultScreen } from "./ResultScreen";
import { Settings } from "./Settings";

type LocalRoute = (detail: string) => ComponentChild;
type OnlineRoute = (online: OnlineScreens, detail: string) => ComponentChild;

const isVariant = (detail: string) => catalogue.variants.some(({ key }) => key === detail);

function reviewScreen(screen: "review" | "replay", id: string) {
  const fromAbove = { recordOf, onlineSideOf, useOffRecordFacts, payForReview, MoreReviews };
  return (
    <LazyStudyScreen show={(study) => <study.Review id={id} screen={screen} {...fromAbove} />} />
  );
}

/** The screens that work with no server. */
const LOCAL_ROUTES: Record<string, LocalRoute> = {
  new: (detail) =>
    detail === "pass" ? (
      <NewPassAndPlay />
    ) : (
      <NewMatchAtVenue variant={isVariant(detail) ? detail : undefined} />
    ),

  match: (mode) => (
    <MatchScreen
      mode={mode === "pass" || mode === "gauntlet" ? mode : "computer"}
      startQuickMatch={startQuickMatch}
    />
  ),

  real_dice: (id) => <LazyRealDice id={id} runningOnlineMatch={stillRunning} />,

  result: (id) => <ResultScreen id={id} />,

  codex: (variant) => (
    <LazyLearnScreen
      show={(learn) =>
        isVariant(variant) ? <learn.CodexPage variant={variant} /> : <learn.Codex />
      }
    />
  ),
  learn: (variant) => (
    <LazyLearnScreen
      show={(learn) =>
        isVariant(variant) ? (
          <learn.Tutorial variant={variant} quickMatchVenue={() => quickChoices().venue} />
        ) : (
          <learn.Codex />
        )
      }
    />
  ),

  history: (detail) => (
    <LazyLibraryScreen
      show={({ History }) => (
        <History detail={detail} useOnlineMatches={useOnlineMatches} career={profileCareer} />
      )}
    />
  ),
  library: () => <LazyLibraryScreen show={({ Library }) => <Library />} />,
  replay: (id) => reviewScreen("replay", id),
  review: (id) => reviewScreen("review", id),
  verify: (id) => <Verify id={id} recordOf={recordOf} Scoreline={ScorelineWithOrigin} />,
  analysis: (link) => (
    <FairPlay>
      <LazyStudyScreen show={(study) => <study.Analysis link={link} />} />
    </FairPlay>
  ),
  puzzles: (set) => <LazyStudyScreen show={(study) => <study.Puzzles set={set} />} />,
  "puzzle-list": (set) => <LazyStudyScreen show={(study) => <study.PuzzleList set={set} />} />,
  puzzle: (link) => <LazyStudyScreen show={(study) => <study.SinglePuzzle link={link} />} />,
  profile: () => <Profile career={profileCareer} />,
  insights: () => <LazyInsights />,

  gauntlet: () => <LazyCareerScreen show={(career) => <career.Gauntlet />} />,
  missions: () => <LazyCareerScreen show={(career) => <career.Missions />} />,
  bazaar: (theme) => <LazyCareerScreen show={(career) => <career.Bazaar theme={theme} />} />,

  settings: () => <Settings />,
};

/** The screens that need a server. An address with a mistyped code leads to the lobby. */
const ONLINE_ROUTES: Record<string, OnlineRoute> = {
  online: (online) => <online.Lobby />,
  daily: (online, detail) => (detail === "new" ? <online.NewDaily /> : <online.Daily />),
  friend: (online) => <online.Friend />,
  pairing: (online) => <online.Pairing />,
  leaders: (online) => <online.Leaders />,
  friends: (online) => <online.Friends />,
  player: (online, id) => <online.PlayerScreen id={id} />,
  challenge: (online, id) => <online.Challenge id={id} />,
  account: (online) => <online.Account />,
  table: (online, code) =>
    isCode(code) ? <online.Table code={code.toUpperCase()} /> : <online.Lobby />,
  tournaments: (online) => <online.Tournaments />,
  organise: (online) => <online.Organise />,
  tournament: (online, code) =>
    isCode(code) ? <online.Tournament code={code.toUpperCase()} /> : <online.Lobby />,
  operator: (online, detail) => <online.Operator detail={detail} />,
  store: (online, detail) =>
    hosting.store ? <online.Store hasPaid={detail === "thanks"} /> : <online.Lobby />,
};

// Maps, so that an address such as `#/constructor` finds nothing.
const localRoutes = new Map(Object.entries(LOCAL_ROUTES));
const onlineRoutes = new Map(Object.entries(ONLINE_ROUTES));

/** Whether the screen of this name needs a server. */
export const isOnlineRoute = (name: string) => onlineRoutes.has(name);

/** The screen at a path such as `review/ID`. A path that names no screen shows Home. */
export function screenAt(path: string): ComponentChild {
  const [name = "", detail = ""] = path.split("/");
  const showOnline = onlineRoutes.get(name);
  if (showOnline) {
    const show = (online: OnlineScreens) => (
      <online.OperatorsWord>{showOnline(online, detail)}</online.OperatorsWord>
    );
    return <LazyOnlineScreen show={show} />;
  }
  const showLocal = localRoutes.get(name);
  return showLocal ? showLocal(detail) : <Home />;
}
