import { useEffect, useMemo } from "preact/hooks";
import { Board } from "../board/Board";
import { ltr, t } from "../locales";
import { DoubleChoice } from "../play/DoubleChoice";
import { classNames } from "../ui/classNames";
import { useArmed } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { announce } from "../ui/notices";
import { Button, Heading, IconButton } from "../ui/parts";
import { goBack } from "../ui/router";
import type { CodexLesson } from "../worker/messages";
import { startTask } from "./lessonTasks";
import { PipCounts } from "./PipCounts";

/** How long the buttons ignore taps after they change, so that a double tap skips nothing. */
const DOUBLE_TAP_MS = 350;

interface Props {
  title: string;
  lesson: CodexLesson;
  text: string;
  index: number;
  count: number;
  /** The first lesson has none. */
  onPrevious?(): void;
  onNext(): void;
}

/** One lesson: its text, the board on which it is played, and what to do next. */
export function LessonScreen({ title, lesson, text, index, count, onPrevious, onNext }: Props) {
  const { topic } = lesson;
  const task = useMemo(() => startTask(lesson, onNext), [lesson]);
  const moment = task();
  const { prompt, note, isDone, choices, stagedPlay, dice, cube, naming } = moment;
  const board = moment.board ?? lesson.board;
  const isArmed = useArmed(`${topic}:${dice?.id}:${choices.at(-1)?.label}`, DOUBLE_TAP_MS);
  useEffect(() => announce(`${t(`topic.${topic}`)}. ${text}`), [lesson]);
  return (
    <main class="table tutorial">
      <Heading text={title} unseen />
      <header>
        <div class="tutorial-progress" aria-hidden="true">
          {Array.from({ length: count }, (_, each) => (
            <i key={each} class={each <= index ? "reached" : ""} />
          ))}
        </div>
        <h2>{t(`topic.${topic}`)}</h2>
        <small>{ltr(`${index + 1} / ${count}`)}</small>
        <IconButton icon="close" label={t("close")} onClick={goBack} />
        <p>{text}</p>
      </header>
      <div class="felt">
        <Board
          board={cube ? { ...board, cube } : board}
          stagedPlay={stagedPlay}
          route={topic.startsWith("setup")}
          lit={moment.board ? [] : lesson.lit}
          dice={dice}
          ladder={moment.ladder}
          marks={moment.marks}
          arrows={moment.arrows}
        />
      </div>
      <p class="tutorial-facts">
        <span>{t(`variant.${lesson.variant}`)}</span>
        {lesson.shows_pips && <PipCounts pips={stagedPlay?.node.value.pips ?? board.pips} />}
      </p>
      <div class="controls">
        <p class={classNames("tutorial-prompt", { done: Boolean(isDone) })} role="status">
          {prompt} {note && <small>{note}</small>}
        </p>
        <div>
          {naming && <DoubleChoice {...naming} colour={0} waiting={!isArmed} />}
          {onPrevious && !naming && (
            <button type="button" class="button previous" onClick={onPrevious}>
              <Icon name="back" />
              <span class={choices.length > 1 ? "unseen" : ""}>{t("lesson.previous")}</span>
            </button>
          )}
          {choices.map(({ label, run }, place) => {
            // The main button keeps its key, and so the keyboard's focus.
            const placeFromEnd = choices.length - place;
            return (
              <Button
                key={placeFromEnd}
                primary={placeFromEnd === 1}
                label={t(label)}
                waiting={!run || !isArmed}
                onClick={() => run?.()}
              />
            );
          })}
        </div>
      </div>
    </main>
  );
}
