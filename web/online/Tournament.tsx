// One tournament, live.
import { useState } from "preact/hooks";
import { t } from "../locales";
import { Fold } from "../shell/fields";
import { useTask } from "../shell/hooks";
import { Button, Page, Pending, ProblemNote } from "../shell/parts";
import { go } from "../shell/router";
import { when } from "./Account";
import type { Game, TournamentView } from "./answers";
import { call, get } from "./api";
import { Desk, ResultForm } from "./Desk";
import { Entrants, Rounds, Standings } from "./Draw";
import { AsSomebody, Invitation, termsLine, usePolled } from "./parts";
import { ownMatch, summon } from "./summons";
import { noticeLine } from "./Tournaments";

export type Step = (action: string, more?: object) => Promise<unknown>;

export function Tournament({ code }: { code: string }) {
  const [[steps, setSteps], [judged, judge]] = [useState(0), useState<Game>()];
  const loaded = usePolled(() => get<TournamentView>(`tournaments/${code}`).then(summon), 2000, [
    steps,
  ]);
  const event = loaded.value;
  const match = event && ownMatch(event);
  const step: Step = (action, more) =>
    call("POST", `tournaments/${code}`, { action, ...more }).then(() =>
      setSteps((count) => count + 1),
    );
  const isOpen = event?.status === "registration";
  const footer = event && !["finished", "cancelled"].includes(event.status) && (
    <Part {...{ event, match, step }} />
  );
  return (
    <Page title={t("tournament")} footer={footer}>
      <Pending loaded={loaded} />
      {event && (
        <>
          <Title event={event} />
          {isOpen ? (
            <Entrants event={event} step={step} />
          ) : (
            <>
              <Rounds event={event} onJudge={event.is_organiser ? judge : undefined} />
              <Standings event={event} />
            </>
          )}
          <Fold
            title={t("tournament.invite")}
            isOpen={isOpen && event.is_organiser}
            content={() => <Invitation path={`tournament/${code}`} code={code} />}
          />
          {event.is_organiser && event.status !== "cancelled" && <Desk event={event} step={step} />}
          {judged && (
            <ResultForm {...{ event, step }} game={judged} onClose={() => judge(undefined)} />
          )}
        </>
      )}
    </Page>
  );
}

function Title({ event }: { event: TournamentView }) {
  const winners = event.standings.filter(({ place }) => place === 1);
  const names = winners.map(({ player }) => event.players[player]?.name).join(", ");
  return (
    <div class="scoreline">
      <h2 dir="auto">{event.rules.name}</h2>
      <p>{noticeLine(event)}</p>
      {!event.rules.is_on_boards && <small>{termsLine(event.terms)}</small>}
      {event.ends && event.status === "running" && (
        <small>{t("tournament.ends", { date: when(event.ends) })}</small>
      )}
      {event.status === "finished" && (
        <p class="champion">{t("tournament.winner", { name: names })}</p>
      )}
    </div>
  );
}

/** What the visitor can do for himself. */
function Part({
  event,
  match,
  step,
}: {
  event: TournamentView;
  match?: string | null;
  step: Step;
}) {
  const [me, task, [isSure, setSure]] = [
    event.players[event.you ?? -1],
    useTask(),
    useState(false),
  ];
  const isOpen = event.status === "registration";
  if (!me || me.is_withdrawn)
    return <AsSomebody label={t("tournament.enter")} onGo={() => step("enter")} />;
  const leave = () =>
    isOpen || isSure ? task.run(() => step("withdraw").then(() => setSure(false))) : setSure(true);
  return (
    <>
      <ProblemNote problem={task.problem} />
      <small>{t(event.rules.is_on_boards ? "tournament.entered" : "tournament.stay")}</small>
      <div class="pair">
        <Button label={t(isSure ? "confirm" : "tournament.withdraw")} onClick={leave} />
        {match && (
          <Button primary label={t("tournament.sit")} onClick={() => go(`table/${match}`)} />
        )}
        {isOpen && event.rules.needs_check_in && !me.is_checked_in && (
          <Button
            primary
            label={t("tournament.check_in")}
            onClick={() => task.run(() => step("check_in"))}
          />
        )}
      </div>
    </>
  );
}
