import { useEffect, useRef, useState } from "preact/hooks";
import { Problem } from "../../base/problem";
import { t } from "../../locales";
import { onChangeElsewhere } from "../../storage/store";
import { Confirm } from "../../ui/Confirm";
import { classNames } from "../../ui/classNames";
import { useLoaded } from "../../ui/hooks";
import { Icon, type IconName } from "../../ui/Icon";
import { Button, Page, Pending } from "../../ui/parts";
import { go } from "../../ui/router";
import { DraftBoard } from "./DraftBoard";
import { DraftForm } from "./DraftForm";
import { DraftMoves } from "./DraftMoves";
import { EntryPanel } from "./EntryPanel";
import { Entry } from "./entry";
import { KeyLegend } from "./KeyLegend";
import { listenToKeys } from "./keys";
import { saveAsMatch, takeMoveToCorrect } from "./lifeCycle";
import { OpenDraft } from "./openDraft";

interface Props {
  id: string;
  runningOnlineMatch(): Promise<string | null>;
}

async function openEntry({ id, runningOnlineMatch }: Props) {
  const onlineCode = await runningOnlineMatch();
  const draft = await OpenDraft.load(id, onlineCode === null);
  const move = takeMoveToCorrect();
  if (move) await draft.goToNumbered(move);
  return { entry: new Entry(draft), onlineCode };
}

/** One draft: its board, its moves, and the ways to enter the next. */
export function DraftScreen(props: Props) {
  const opened = useLoaded(() => openEntry(props), []);
  if (opened.value) return <OpenedDraft {...props} {...opened.value} />;
  return <Unopened problem={opened.problem} />;
}

function Unopened({ problem }: { problem?: Problem }) {
  return (
    <Page title={t("real_dice")}>
      <Pending loaded={{ problem }} />
      {problem?.code === "no_draft" && (
        <Button label={t("history")} onClick={() => go("history")} />
      )}
    </Page>
  );
}

function OpenedDraft(props: Props & { entry: Entry; onlineCode: string | null }) {
  const { entry, runningOnlineMatch } = props;
  const [onlineCode, setOnlineCode] = useState(props.onlineCode);
  const [isSettingUp, setSettingUp] = useState(false);
  useEffect(() => onChangeElsewhere(() => entry.enqueue(() => entry.catchUp())), []);
  useEffect(() => {
    // He may have sat down at an online table in another tab.
    async function checkOnlineMatch() {
      const code = await runningOnlineMatch();
      setOnlineCode(code);
      await entry.enqueue(() => entry.draft.allowRanking(code === null));
    }
    const onFocus = () => checkOnlineMatch().catch(() => {}); // the next entry will meet the cause
    addEventListener("focus", onFocus);
    return () => removeEventListener("focus", onFocus);
  }, []);

  const problem = entry.problem.value;
  if (problem?.code === "no_draft") return <Unopened problem={problem} />;
  if (onlineCode && entry.view.setup.level) {
    return (
      <Page title={t("real_dice")}>
        <p class="lead">{t("dice.no_computer")}</p>
        <Button primary label={t("tournament.sit")} onClick={() => go(`table/${onlineCode}`)} />
      </Page>
    );
  }
  if (isSettingUp) {
    return (
      <DraftForm
        initial={entry.draft.kept.draft}
        submitLabel={t("account.save")}
        onBack={() => setSettingUp(false)}
        onSubmit={async (setup, details) => {
          await entry.act({ type: "set_up", setup, details });
          setSettingUp(false);
        }}
      />
    );
  }
  return (
    <Workspace entry={entry} isOnline={onlineCode !== null} onSetUp={() => setSettingUp(true)} />
  );
}

function Tool(props: { icon: IconName; label: string; pressed?: boolean; onClick(): void }) {
  return (
    <button
      type="button"
      class={`draft-tool tool-${props.icon}`}
      aria-label={props.label}
      aria-pressed={props.pressed}
      title={props.label}
      onClick={props.onClick}
    >
      <Icon name={props.icon} />
      <span>{props.label}</span>
    </button>
  );
}

function Workspace({
  entry,
  isOnline,
  onSetUp,
}: {
  entry: Entry;
  isOnline: boolean;
  onSetUp(): void;
}) {
  const { view } = entry;
  const field = useRef<HTMLInputElement>(null);
  const [showsMoves, setShowsMoves] = useState(false);
  const [isStoppingEarly, setStoppingEarly] = useState(false);
  function focusField() {
    field.current?.focus({ preventScroll: true });
    // A touch screen hides the field, and a button that was tapped must not keep Enter for itself.
    if (document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
  }
  useEffect(() => listenToKeys(entry, focusField), []);

  function save() {
    entry.enqueue(async () => {
      await entry.catchUp();
      go(`review/${await saveAsMatch(entry.draft.kept)}`, { replace: true });
    });
  }
  async function finish() {
    if (entry.view.faults.length) {
      await entry.goTo(null);
      throw new Problem("draft_faulty");
    }
    const isOver = view.is_won || (view.setup.length === null && view.result !== null);
    if (isOver) save();
    else setStoppingEarly(true);
  }
  /** After a click of the mouse, Enter must make a play, and not press that button again. */
  function onClick(event: MouseEvent) {
    const isMouse = event.detail > 0 && matchMedia("(pointer: fine)").matches;
    if (isMouse && !(event.target as Element).closest("select, dialog")) focusField();
  }

  const tools = (
    <div class="draft-tools">
      <Tool
        icon="history"
        label={t("review.pane.moves")}
        pressed={showsMoves}
        onClick={() => setShowsMoves(!showsMoves)}
      />
      <Tool icon="settings" label={t("dice.set_up")} onClick={onSetUp} />
      <Tool icon="check" label={t("finish")} onClick={() => entry.tap(finish)} />
    </div>
  );
  return (
    <Page
      title={t("real_dice")}
      kind={classNames("draft", { "on-moves": showsMoves })}
      tools={tools}
    >
      <div class="draft-workspace" data-busy={entry.waiting.value > 0} onClickCapture={onClick}>
        <DraftBoard entry={entry} />
        <EntryPanel {...{ entry, field, isOnline }} onFinish={() => entry.tap(finish)} />
        <DraftMoves entry={entry} onChosen={() => setShowsMoves(false)} />
        <KeyLegend />
      </div>
      {isStoppingEarly && (
        <Confirm title={t("dice.stop")} onConfirm={save} onClose={() => setStoppingEarly(false)}>
          <p>{t("dice.stop.note")}</p>
        </Confirm>
      )}
    </Page>
  );
}
