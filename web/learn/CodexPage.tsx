import { Board } from "../board/Board";
import { ltr, t } from "../locales";
import { Section } from "../ui/fields";
import { Button, Page, Pending } from "../ui/parts";
import { go } from "../ui/router";
import { variantOf } from "../worker/catalogue";
import type { CodexLesson } from "../worker/messages";
import { diceOf, useLessons } from "./lessons";
import { signsLine } from "./lessonTasks";
import { PipCounts } from "./PipCounts";

/** One game's rules, each with a diagram. */
export function CodexPage({ variant }: { variant: string }) {
  const lessons = useLessons(variant);
  const footer = <Button primary label={t("codex.learn")} onClick={() => go(`learn/${variant}`)} />;
  return (
    <Page title={t(`variant.${variant}`)} kind="codex" footer={footer}>
      <p class="lead">{t(`about.${variant}`)}</p>
      <Pending loaded={lessons} />
      {lessons.value?.map((lesson) => (
        <Section key={lesson.topic} title={t(`topic.${lesson.topic}`)}>
          <p>{t(`topic.${lesson.topic}.text`)}</p>
          <Diagram lesson={lesson} onTry={() => go(`learn/${variant}/${lesson.topic}`)} />
        </Section>
      ))}
      <Section title={t("new.house_rules")}>
        <dl class="terms">
          {variantOf(variant).house_rules.map(({ key }) => (
            <div key={key}>
              <dt>{t(`option.${key}`)}</dt>
              <dd>{t(`option.${key}.note`)}</dd>
            </div>
          ))}
        </dl>
      </Section>
    </Page>
  );
}

/** A lesson's board. If there is something to do on it, `onTry` opens it in the tutorial. */
function Diagram({ lesson, onTry }: { lesson: CodexLesson; onTry(): void }) {
  const { topic, board, turn, double, guidance } = lesson;
  const isNotationKnown = guidance === "notation" || guidance === "arrows_and_notation";
  const isAboutTheRace = topic === "pips" || double !== null;
  return (
    <figure>
      <div class="diagram">
        <Board
          still
          board={double && !double.is_learners ? { ...board, cube: double.offered } : board}
          dice={diceOf(lesson)}
          arrows={lesson.steps}
          lit={lesson.lit}
          route={topic.startsWith("setup")}
        />
      </div>
      {(turn || double) && (
        <figcaption>
          <p>
            {isAboutTheRace && <PipCounts pips={board.pips} />}
            {turn && isNotationKnown && ltr(`${turn.position.dice.join("-")}: ${lesson.play}`)}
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
