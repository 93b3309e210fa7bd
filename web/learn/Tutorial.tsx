// The tutorial: a variant's lessons one after another, and then a first match.
import { useEffect, useState } from "preact/hooks";
import { feedback } from "../board/feedback";
import { t } from "../locales";
import { changed } from "../play/setupChanges";
import { lastSetup, startSuggested } from "../play/startMatch";
import { prefer, preferences } from "../storage/preferences";
import { useTask } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Button, Page, Pending, ProblemNote } from "../ui/parts";
import { go, navigations } from "../ui/router";
import { LessonScreen } from "./LessonScreen";
import { lessonText, useLessons } from "./lessons";

/** What stands in the address, in a topic's place, after the last lesson. */
const END = "end";

interface Props {
  variant: string;
  /** The key of the venue at which the next Quick Match would be played. */
  quickMatchVenue(): string | null;
}

/** The topic on show. It is kept in the address, `#/learn/VARIANT/TOPIC`, so a reload finds it. */
function useTopic(variant: string): [string | undefined, (topic: string) => void] {
  const topicInAddress = () => location.hash.split("/")[3];
  const [topic, setTopic] = useState(topicInAddress);
  useEffect(() => setTopic(topicInAddress()), [navigations.value]);
  function show(next: string) {
    // The router would build the screen anew, and the keyboard's focus would be lost.
    history.replaceState(history.state, "", `#/learn/${variant}/${next}`);
    setTopic(next);
  }
  return [topic, show];
}

export function Tutorial({ variant, quickMatchVenue }: Props) {
  const loaded = useLessons(variant);
  const [topic, showTopic] = useTopic(variant);
  const title = t("lesson.title", { variant: t(`variant.${variant}`) });
  useEffect(() => prefer({ tutorialOffered: true }), []);
  const lessons = loaded.value;
  if (!lessons) {
    return (
      <Page title={title}>
        <Pending loaded={loaded} />
      </Page>
    );
  }

  const topics = [...lessons.map((each) => each.topic), END];
  const index = Math.max(topics.indexOf(topic ?? ""), 0);
  const lesson = lessons[index];
  const showPrevious = () => showTopic(topics[index - 1] ?? END);
  function showNext() {
    const next = topics[index + 1] ?? END;
    if (next === END) feedback.fanfare(true);
    showTopic(next);
  }
  if (!lesson) return <Ending {...{ title, variant, quickMatchVenue }} onPrevious={showPrevious} />;
  return (
    <LessonScreen
      {...{ title, lesson, index }}
      text={lessonText(lesson, variant)}
      count={lessons.length}
      onPrevious={index > 0 ? showPrevious : undefined}
      onNext={showNext}
    />
  );
}

/** Starts one game against the novice. A new player's Quick Match then stays with this variant. */
async function startFirstMatch({ variant, quickMatchVenue }: Props) {
  if (!(await startSuggested({ variant, length: 1, level: "novice" }))) return;
  const { setups } = preferences.value;
  if (!setups.computer) {
    const next = changed(lastSetup("computer"), { variant });
    prefer({ setups: { ...setups, computer: next }, table: quickMatchVenue() });
  }
  go("match", { replace: true });
}

function Ending(props: Props & { title: string; onPrevious(): void }) {
  const task = useTask();
  const footer = (
    <>
      <ProblemNote problem={task.problem} />
      <div class="row">
        <Button label={t("lesson.previous")} onClick={props.onPrevious} />
        <Button
          primary
          label={t("lesson.play")}
          waiting={task.isRunning}
          onClick={() => task.run(() => startFirstMatch(props))}
        />
      </div>
    </>
  );
  return (
    <Page title={props.title} kind="tutorial-end" footer={footer}>
      <div class="nothing-yet">
        <Icon name="cup" />
        <h2>{t("lesson.done")}</h2>
        <p>{t("lesson.done.opening")}</p>
        <p>{t("lesson.done.note")}</p>
      </div>
    </Page>
  );
}
