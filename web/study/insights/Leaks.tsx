import { useId } from "preact/hooks";
import { t } from "../../locales";
import { Section } from "../../ui/fields";
import { Button } from "../../ui/parts";
import type { InsightsView, LeakRow } from "../../worker/messages";
import { Bar, BarRow } from "./Bars";
import { ExampleBoard } from "./ExampleBoard";
import { leaveFor, useKept } from "./keptPlace";
import { costText } from "./words";

const TOP_LEAKS = 3;
const OTHERS_AT_FIRST = 4;

interface LeakProps {
  leak: LeakRow;
  view: InsightsView;
}

/** The costliest leaks in full, and then the others, each of which opens on a tap. */
export function Leaks({ view }: { view: InsightsView }) {
  const { leaks } = view.overview;
  const [openKinds, setOpenKinds] = useKept("openLeaks");
  const [showsAll, setShowsAll] = useKept("showsEveryLeak");
  const others = leaks.slice(TOP_LEAKS, showsAll ? undefined : TOP_LEAKS + OTHERS_AT_FIRST);
  function setOpen(kind: string, isOpen: boolean) {
    const rest = openKinds.filter((each) => each !== kind);
    setOpenKinds(isOpen ? [...rest, kind] : rest);
  }
  return (
    <div class="leaks">
      <Section title={t("insights.leaks")}>
        <small>{t(leaks.length ? "insights.leaks.note" : "insights.leaks.none")}</small>
        {leaks.slice(0, TOP_LEAKS).map((leak, index) => (
          <TopLeak key={leak.kind} rank={index + 1} {...{ leak, view }} />
        ))}
      </Section>
      {others.length > 0 && (
        <Section title={t("insights.leaks.others")}>
          {others.map((leak) => (
            <OtherLeak
              key={leak.kind}
              {...{ leak, view }}
              isOpen={openKinds.includes(leak.kind)}
              onToggle={(isOpen) => setOpen(leak.kind, isOpen)}
            />
          ))}
          {leaks.length > TOP_LEAKS + others.length && (
            <Button label={t("insights.leaks.all")} onClick={() => setShowsAll(true)} />
          )}
        </Section>
      )}
    </div>
  );
}

const barOf = ({ leak, view }: LeakProps) => ({
  value: leak.loss,
  scale: view.overview.leaks[0]?.loss ?? 1,
});

function notesOn({ leak, view }: LeakProps) {
  const errors = t("insights.errors", { count: leak.errors });
  return view.conclusions.habits.includes(leak.kind) ? [errors] : [errors, t("insights.no_habit")];
}

function TopLeak({ rank, ...props }: LeakProps & { rank: number }) {
  const { leak } = props;
  const nameId = useId();
  return (
    <article class="leak plate" aria-labelledby={nameId}>
      <header>
        <span class="rank" aria-hidden="true">
          {rank}
        </span>
        <h3 id={nameId}>{t(`leak.${leak.kind}`)}</h3>
        <small>
          <b>{costText(leak.cost)}</b>
          {t("separator")}
          {notesOn(props).join(t("separator"))}
        </small>
        <Bar {...barOf(props)} kind="costly" />
      </header>
      <Lesson {...props} nameId={nameId} />
    </article>
  );
}

interface OtherLeakProps extends LeakProps {
  isOpen: boolean;
  onToggle(isOpen: boolean): void;
}

function OtherLeak({ isOpen, onToggle, ...props }: OtherLeakProps) {
  const { leak } = props;
  const nameId = useId();
  return (
    <details
      class="other-leak"
      open={isOpen}
      onToggle={(event) => onToggle(event.currentTarget.open)}
    >
      <summary>
        <BarRow
          name={<span id={nameId}>{t(`leak.${leak.kind}`)}</span>}
          figure={costText(leak.cost)}
          bar={barOf(props)}
          notes={notesOn(props)}
        />
      </summary>
      {isOpen && (
        <div class="leak">
          <Lesson {...props} nameId={nameId} />
        </div>
      )}
    </details>
  );
}

/** What to do about a leak: the advice, its worst examples, and the way to its drill. */
function Lesson({ leak: { kind, examples }, view, nameId }: LeakProps & { nameId: string }) {
  return (
    <>
      <p class="advice">{t(`leak.${kind}.advice`)}</p>
      <ul class="examples">
        {examples.map((example) => (
          <ExampleBoard
            key={`${example.match}/${example.game}/${example.move}/${example.loss}`}
            example={example}
            isBeforePlay={view.cube_leaks.includes(kind) || kind === "wrong_naming"}
          />
        ))}
      </ul>
      <button
        type="button"
        class="button primary drill"
        aria-describedby={nameId}
        onClick={() => leaveFor(`puzzles/${kind}`)}
      >
        {t("insights.drill")}
      </button>
    </>
  );
}
