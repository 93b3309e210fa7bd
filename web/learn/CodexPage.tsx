import { Board } from "../board/Board";
import { t } from "../locales";
import { playText } from "../locales/figures";
import { OtherNames } from "../play/OtherNames";
import { Section } from "../ui/fields";
import { Button, Page, Pending } from "../ui/parts";
import { go } from "../ui/router";
import { variantOf } from "../worker/catalogue";
import type { CodexLesson } from "../worker/messages";
import { diceOf, lessonText, useLessons } from "./lessons";
import { PipCounts } from "./PipCounts";
import { signsLine } from "./turnTask";

/** One game's rules, each with a diagram. */
export function CodexPage({ variant }: { variant: string }) {
  const lessons = useLessons(variant);
  const { rule_sets, house_rules } = variantOf(variant);
  const ruleNames = [
    ...rule_sets.map(({ key }) => `rule_set.${key}`),
    ...house_rules.map(({ key }) => `option.${key}`),
  ];
  const footer = <Button primary label={t("codex.learn")} onClick={() => go(`learn/${variant}`)} />;
  return (
    <Page title={t(`variant.${variant}`)} kind="codex" footer={footer}>
      <p class="lead">{t(`about.${variant}`)}</p>
      <OtherNames variant={variant} onChoose={(key) => go(`codex/${key}`, { replace: true })} />
      <Pending loaded={lessons} />
      {lessons.value?.map((lesson) => (
        <Section key={lesson.topic} title={t(`topic.${lesson.topic}`)}>
          <p>{lessonText(lesson, variant)}</p>
          <Diagram lesson={lesson} onTry={() => go(`learn/${variant}/${lesson.topic}`)} />
        </Section>
      ))}
      <Section title={t("new.house_rules")}>
        <dl class="terms">
          {ruleNames.map((name) => (
            <div key={name}>
              <dt>{t(name)}</dt>
              <dd>{t(`${name}.note`)}</dd>
            </div>
          ))}
        </dl>
      </Section>
    </Page>
  );
}

/** A lesson's board. If there is something to do on it, `onTry` opens it in the tutorial. */
function Diagram({ lesson, onTry }: { lesson: CodexLesson; onTry(): void }) {
  const { topic, board, double, guidance } = lesson;
  const play = lesson.actions.find((action) => action.kind === "play");
  const isNotationKnown = guidance === "notation" || guidance === "arrows_and_notation";
  const isAboutTheRace = topic === "pips" || double !== null;
  return (
    <figure>
      <div class="diagram">
        <Board
          still
          board={double && !double.is_learners ? { ...board, cube: double.offered } : board}
          dice={play && diceOf(play, 0)}
          ladder={play && play.ladder.length > 1 ? play.ladder : undefined}
          arrows={play?.steps}
          lit={lesson.lit}
          route={topic.startsWith("setup")}
        />
      </div>
      {(play || double) && (
        <figcaption>
          <p>
            {isAboutTheRace && <PipCounts pips={board.pips} />}
            {play?.turn &&
              isNotationKnown &&
              playText(`${play.turn.position.dice.join("-")}: ${play.play}`)}
            <small>{signsLine(lesson)}</small>
          </p>
          <button type="button" class="link" aria-description={t(`topic.${topic}`)} onClick={onTry}>
            {t("codex.try")}
          </button>
        </figcaption>
      )}
    </figure>
  );
}
