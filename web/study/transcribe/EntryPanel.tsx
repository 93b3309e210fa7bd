// The part of the screen where a roll, a play or a cube action is entered.
import type { RefObject } from "preact";
import { t } from "../../locales";
import { errorSentence } from "../../locales/problems";
import { classNames } from "../../ui/classNames";
import { Button } from "../../ui/parts";
import { DicePad } from "./DicePad";
import { CorrectionButtons, EntryButtons } from "./EntryButtons";
import type { Entry } from "./entry";
import { LONGEST_NOTATION } from "./keys";
import { PlayList, ResignationList } from "./lists";
import { COMPUTER_SIDE, faultSentence, moveSentence, prompt, resultSentence } from "./words";

interface Props {
  entry: Entry;
  field: RefObject<HTMLInputElement | null>;
  /** The player has an online match running, so the plays are not ranked. */
  isOnline: boolean;
  onFinish(): void;
}

export function EntryPanel({ entry, field, isOnline, onFinish }: Props) {
  const { view } = entry;
  const mode = entry.mode.value;
  const typed = entry.typed.value;
  const asked = prompt(view, mode === "rerolling", typed ? 1 : 0);
  const resigning = t(view.setup.level ? "resign" : "resign.who");

  /** A phone's keyboard and a paste send text, and no keys. */
  function onInput(text: string) {
    if (!entry.wantsDice) return entry.type(entry.choice ? text : "");
    entry.type("");
    for (const die of text.match(/[1-6]/g) ?? []) entry.enqueue(() => entry.enterDie(Number(die)));
  }
  return (
    <section class="draft-entry" aria-label={t("dice.entry")}>
      <div class="draft-news" role="status">
        <News entry={entry} isOnline={isOnline} />
      </div>
      <label class={classNames("draft-prompt", { typing: typed !== "" && !entry.wantsDice })}>
        <span aria-live="polite">{entry.isResigning.value ? resigning : asked}</span>
        <input
          ref={field}
          type="text"
          dir="ltr"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          maxLength={LONGEST_NOTATION}
          aria-label={t("dice.field")}
          placeholder={exampleFor(entry)}
          value={typed}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      </label>
      <div class="draft-choices">
        <Choices entry={entry} onFinish={onFinish} />
      </div>
      <EntryButtons entry={entry} />
      <CorrectionButtons entry={entry} />
    </section>
  );
}

function exampleFor({ isNaming, wantsDice, choice }: Entry) {
  if (wantsDice) return isNaming ? "6" : "53";
  return choice ? "13/8 13/10" : "";
}

/** What has gone wrong, or else the last two things that happened. */
function News({ entry, isOnline }: Pick<Props, "entry" | "isOnline">) {
  const { view } = entry;
  const problem = entry.problem.value;
  if (problem) return <p class="warning">{errorSentence(problem)}</p>;
  if (view.fault) return <p class="warning">{faultSentence(view)}</p>;
  if (isOnline && view.choice) return <p>{t("dice.unranked")}</p>;
  const result = resultSentence(view);
  const latest = view.moves.slice(0, view.cursor.move).slice(result ? -1 : -2);
  const isToCopy = (index: number) =>
    view.setup.level !== null &&
    !view.choice &&
    index === latest.length - 1 &&
    latest[index]?.side === COMPUTER_SIDE;
  return (
    <>
      {latest.map((move, index) => (
        <p key={view.cursor.move + index} class={isToCopy(index) ? "to-copy" : ""}>
          {moveSentence(view.setup, move)}
          {move.is_illegal && (
            <span class="warning">
              {t("separator")}
              {t("replay.illegal")}
            </span>
          )}
        </p>
      ))}
      {result && <p class="game-result">{result}</p>}
    </>
  );
}

function Choices({ entry, onFinish }: Pick<Props, "entry" | "onFinish">) {
  const { view } = entry;
  if (entry.isResigning.value) return <ResignationList entry={entry} />;
  if (entry.wantsDice) return <DicePad entry={entry} />;
  if (entry.mode.value === "free") return <p class="draft-note">{t("dice.free.note")}</p>;
  if (entry.choice) return <PlayList entry={entry} />;
  if (view.awaits === "answer") return <Answers entry={entry} />;
  if (view.awaits === "go_on") {
    return <Button primary label={t("next")} onClick={() => entry.tap(() => entry.confirm())} />;
  }
  if (view.fault || !entry.isAtEnd) return null;
  return <Button primary label={t("dice.save")} onClick={onFinish} />;
}

function Answers({ entry }: { entry: Entry }) {
  const answers = entry.view.can_beaver
    ? (["take", "pass", "beaver"] as const)
    : (["take", "pass"] as const);
  return (
    <div class="pair">
      {answers.map((type) => (
        <Button key={type} label={t(type)} onClick={() => entry.tap(() => entry.act({ type }))} />
      ))}
    </div>
  );
}
