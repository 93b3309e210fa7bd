import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../locales";
import { markedName, playerName } from "../../locales/phrases";
import { preferences } from "../../storage/preferences";
import { useLoaded } from "../../ui/hooks";
import { Button, Page, ProblemNote, Progress } from "../../ui/parts";
import { go, goBack } from "../../ui/router";
import type { DecisionView } from "../../worker/messages";
import { Exports } from "../Exports";
import type { RecordOf } from "../matchFile";
import { CorrectMatch } from "../transcribe/CorrectMatch";
import { Decision } from "./Decision";
import { DecisionList } from "./DecisionList";
import { DeepReviewOffer, DeepReviewProgress } from "./DeepReview";
import { FileWarnings } from "./FileWarnings";
import { type Filter, isMistake, isOfCube, pickedOut } from "./filters";
import { GameChoice } from "./GameChoice";
import { keepView, PANES, type View } from "./keptView";
import { MoveFilters } from "./MoveFilters";
import { MoveList } from "./MoveList";
import { OwnSideChoice } from "./OwnSideChoice";
import { Ratings } from "./Ratings";
import { rate } from "./rate";
import type { ShownGame } from "./replayedGames";
import type { ReviewJob } from "./reviewJob";
import { Scrubber } from "./Scrubber";
import { Segments } from "./Segments";
import { type ShownPlay, Stage } from "./Stage";
import {
  endOf,
  keyOf,
  nearestAmong,
  neighboursOf,
  type Place,
  type Stop,
  startOf,
  stopAt,
  stopsOf,
} from "./stops";
import { type Neighbours, ReplayTransport, ReviewTransport } from "./Transport";
import { useArrowKeys } from "./useArrowKeys";
import { actionLine, moveLine, type OffRecordFacts, outcomeLine } from "./words";

const SIDES = [0, 1];
const NO_DECISIONS: DecisionView[] = [];

interface Props {
  screen: "review" | "replay";
  job: ReviewJob;
  /** The game of `place` or, while that loads, the one before it. */
  game: ShownGame;
  place: Place;
  view: View;
  changeView(changes: View): void;
  facts: OffRecordFacts;
  recordOf: RecordOf;
  moreReviews: ComponentChildren;
}

/** The stop at `place`. While another game loads, it is the one that was last shown. */
function useShownStop(stops: Stop[], game: ShownGame, place: Place) {
  const lastPlace = useRef(startOf(game.number));
  if (place.game === game.number) lastPlace.current = place;
  return stopAt(stops, lastPlace.current);
}

/** The nearest starts of games before and after a stop. After the last game's start comes its end. */
function gameJumps(stop: Stop, stops: Stop[], games: number) {
  const { game } = stop;
  const startOfPrevious = game > 1 ? startOf(game - 1) : undefined;
  const ownEnd = stop.move && endOf(game);
  return {
    previous: stop === stops[0] ? startOfPrevious : startOf(game),
    next: game < games ? startOf(game + 1) : ownEnd,
  };
}

/** The board, the list of moves and the coach's figures, all at one place in a match. */
export function ReviewScreen(props: Props) {
  const { screen, job, game, place, view, changeView, facts } = props;
  const { id } = job.match;
  const review = job.review.value;
  const decisions = review?.decisions ?? NO_DECISIONS;
  const ownSide = job.ownSide.value;
  const setup = {
    ...game.setup,
    names: facts.names ?? game.setup.names,
    marks: facts.marks,
    // The "Player" of a file is "you" only once the reader has said so.
    isNeutral: job.match.isImported && ownSide.side !== 0,
  };
  const names = SIDES.map((side) => markedName(playerName(setup, side), facts.marks[side]));
  const loadRatings = async () => (decisions.length ? (await rate(decisions)).games : undefined);
  const gameRatings = useLoaded(loadRatings, [decisions], true).value;

  const stops = useMemo(() => stopsOf(game.number, game, decisions), [game, decisions]);
  const stop = useShownStop(stops, game, place);
  const { move, decision } = stop;
  const isLoading = place.game !== game.number;
  const [tapped, setTapped] = useState<ShownPlay & { at: string }>();
  const tappedPlay = tapped?.at === keyOf(stop) ? tapped : undefined;

  const filter: Filter = {
    kind: review ? (view.kind ?? "all") : "all",
    side: view.side === undefined ? ownSide.side : view.side,
  };
  const listed = pickedOut(decisions, filter);
  const steps: Neighbours = isLoading ? {} : neighboursOf(stop, stops, game.games);
  const jumpsAmong = (among: DecisionView[]) => nearestAmong(among, isLoading ? place : stop);
  const toGames: Neighbours = isLoading ? {} : gameJumps(stop, stops, game.games);
  const keyJumps = review ? jumpsAmong(listed) : toGames;

  function goTo(wanted?: Place) {
    if (wanted) changeView({ place: { game: wanted.game, order: wanted.order } });
  }
  useArrowKeys({
    ArrowLeft: () => goTo(steps.previous),
    ArrowRight: () => goTo(steps.next),
    ArrowUp: () => goTo(keyJumps.previous),
    ArrowDown: () => goTo(keyJumps.next),
  });

  const pane = view.pane ?? (screen === "review" ? "decision" : "moves");
  const movesPane = useRef<HTMLDivElement>(null);
  const detailsPane = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    movesPane.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: "nearest" });
  }, [keyOf(stop), pane, filter.kind, filter.side]);
  useLayoutEffect(() => detailsPane.current?.scrollTo(0, 0), [keyOf(stop), pane]);

  function beginReview() {
    keepView(`review/${id}`, { place: view.place });
    go(`review/${id}`, { replace: true });
  }
  function claim(side: number | null) {
    job.claim(side);
    // The review opens anew, at his own worst decision.
    changeView({ hasSaidSide: true, side: undefined, place: side === null ? place : undefined });
  }

  const isFinished = job.progress.value === 1;
  const isSideAsked = isFinished && ownSide.side === null && !view.hasSaidSide;
  const hasErred = decisions.some((each) => each.side === ownSide.side && isMistake(each));
  const ending = outcomeLine(game.outcome, setup);
  function sentence() {
    if (decision?.made === "no_double") return `${names[decision.side]}: ${actionLine(decision)}`;
    return move ? moveLine(move, setup, facts) : ending;
  }

  const transport = review ? (
    <ReviewTransport steps={steps} jumps={jumpsAmong(listed.filter(isMistake))} onGo={goTo} />
  ) : (
    <ReplayTransport steps={steps} jumps={toGames} onGo={goTo}>
      {screen === "replay" && <Button primary label={t("review")} onClick={beginReview} />}
    </ReplayTransport>
  );
  const gameChoice = game.games > 1 && (
    <GameChoice
      game={place.game}
      games={game.games}
      ratings={gameRatings}
      viewer={game.viewer}
      onChange={(number) => goTo(startOf(number))}
    />
  );
  const scrubber = (
    <Scrubber
      stops={stops}
      shown={stop}
      viewer={game.viewer}
      markedSide={filter.side}
      onGo={goTo}
    />
  );
  const prefersDark = preferences.value.colour === "dark";
  return (
    <Page title={t(screen)} kind={`review on-${pane}`} tools={gameChoice}>
      <Stage
        {...{ game, stop, setup, tappedPlay }}
        isDark={ownSide.isWitnessed ? prefersDark : game.viewer === 1}
        ratings={review?.ratings}
        sentence={sentence()}
      >
        {scrubber}
      </Stage>
      <Segments
        kind="tabs"
        label={t("review.panes")}
        value={pane}
        options={PANES.map((value) => ({ value, label: t(`review.pane.${value}`) }))}
        onChange={(chosen) => changeView({ pane: chosen })}
      />
      <div class="moves-pane">
        {review && (
          <MoveFilters
            filter={filter}
            names={names}
            ownSide={ownSide.side}
            hasCubeDecisions={decisions.some(isOfCube)}
            onChange={changeView}
          />
        )}
        <div class="moves" ref={movesPane}>
          {filter.kind === "all" ? (
            <MoveList
              {...{ game, stops, names, ending }}
              shown={stop}
              ratings={gameRatings?.[game.number - 1]}
              markedSide={filter.side}
              onGo={goTo}
            />
          ) : (
            <DecisionList
              decisions={listed}
              shown={stop}
              names={filter.side === null ? names : undefined}
              onGo={goTo}
            />
          )}
        </div>
      </div>
      <div class="details-pane" ref={detailsPane}>
        <Work job={job} moreReviews={props.moreReviews} />
        {/* A file's faults are told when it is first opened, and afterwards with the match. */}
        {review && isSideAsked && <FileWarnings study={review.study} />}
        {isSideAsked && <OwnSideChoice names={names} onChange={claim} />}
        {/* Once he has touched a decision, new figures must not move him to a worse one. */}
        <div class="decision-pane" onClickCapture={() => view.place ?? goTo(stop)}>
          {decision ? (
            <Decision
              key={keyOf(stop)}
              {...{ job, decision, names }}
              sibling={stops.find((each) => each.move === move && each !== stop)?.decision}
              origin={move?.event.type === "move" ? move.event.origin : undefined}
              length={setup.length}
              tapped={tappedPlay?.result}
              onTap={(result, notation) => setTapped({ at: keyOf(stop), result, notation })}
              onGo={goTo}
            />
          ) : (
            <p class="unjudged">{t(review ? "review.no_decision" : "review.not_yet")}</p>
          )}
        </div>
        <div class="match-pane">
          {review && (
            <Ratings
              {...{ review, names, gameRatings }}
              onGame={(number) => changeView({ place: startOf(number), pane: "moves" })}
            />
          )}
          {isFinished && hasErred && (
            <Button label={t("review.practise")} onClick={() => go("puzzles")} />
          )}
          {scrubber}
          {review && !isSideAsked && <FileWarnings study={review.study} />}
          {isFinished && <DeepReviewOffer job={job} />}
          {isFinished && !ownSide.isWitnessed && !isSideAsked && (
            <OwnSideChoice names={names} side={ownSide.side} onChange={claim} />
          )}
          <CorrectMatch id={id} game={game.number} move={move} />
          <Exports id={id} recordOf={props.recordOf} />
        </div>
      </div>
      {transport}
    </Page>
  );
}

/** What the coach is busy with, or why he has stopped. */
function Work({ job, moreReviews }: Pick<Props, "job" | "moreReviews">) {
  const problem = job.problem.value;
  const progress = job.progress.value;
  return (
    <>
      {problem?.code === "no_reviews" ? moreReviews : <ProblemNote problem={problem} />}
      {progress !== undefined && progress < 1 && (
        <div class="working">
          <Progress label={t("review.working")} done={progress} />
          <Button label={t("cancel")} onClick={goBack} />
        </div>
      )}
      <DeepReviewProgress job={job} />
    </>
  );
}
