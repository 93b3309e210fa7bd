// The form that sets up a match. Against the computer, the career wraps it to add its venues.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { drawEntropy } from "../base/entropy";
import { t } from "../locales";
import { setupLine } from "../locales/phrases";
import { type Current, currentMatch, type Mode, saveReply } from "../storage/matches";
import { Fold } from "../ui/fields";
import { useTask } from "../ui/hooks";
import { Button, Page, ProblemNote, Progress } from "../ui/parts";
import { go } from "../ui/router";
import { ask } from "../worker/client";
import type { Setup } from "../worker/messages";
import { GameChoice } from "./GameChoice";
import { FoldedHouseRules, RuleSets, type SetupEditor } from "./HouseRules";
import { reopen, replyTo } from "./matchCommands";
import { ReplaceMatchDialog } from "./ReplaceMatchDialog";
import { requireNets } from "./requireNets";
import { changed, withOfferedRules } from "./setupChanges";
import {
  LengthFields,
  OpponentFields,
  PlayerFields,
  SealFields,
  StartPositionField,
} from "./setupFields";
import { type DiceSeal, lastSetup, matchPath, startPassAndPlay } from "./startMatch";

/** What the career adds to the form. */
interface VenueParts {
  /** The field that chooses a venue. */
  field: ComponentChildren;
  /** Shown in the footer, such as a note that the set-up no longer fits the venue. */
  note: ComponentChildren;
  /** The name of the chosen venue, or of practice. */
  name: string;
  isPractice: boolean;
  /** Throws if the player cannot pay the stake. */
  checkStake(): void;
}

interface Props {
  mode: Mode;
  setup: Setup;
  onChange(setup: Setup): void;
  /** Starts and stores the match. The form has already ended the running one. */
  onStart(seal: DiceSeal): Promise<void>;
  venue?: VenueParts;
}

async function forfeit(mode: Mode, running: Current, side: number) {
  const view = await reopen(running.id);
  await saveReply(mode, running, await replyTo(view, { type: "forfeit", side }));
}

/** New Match for two people at this device. */
export function NewPassAndPlay() {
  const [setup, setSetup] = useState(() => withOfferedRules(lastSetup("pass")));
  return (
    <NewMatch
      mode="pass"
      setup={setup}
      onChange={setSetup}
      onStart={(seal) => startPassAndPlay(setup, seal)}
    />
  );
}

/** The form. It asks before it replaces a running match. */
export function NewMatch({ mode, setup, onChange, onStart, venue }: Props) {
  const [entropy] = useState(() => drawEntropy());
  const [phrase, setPhrase] = useState("");
  const [isReplacing, setReplacing] = useState(false);
  const task = useTask();
  const editor: SetupEditor = {
    setup,
    change: (changes) => onChange(changed(setup, changes)),
  };

  /** A running match is replaced only once it is known which side is the `quitter`. */
  async function start(quitter?: number) {
    const running = await currentMatch(mode);
    const mustAsk = running !== undefined && quitter === undefined;
    setReplacing(mustAsk);
    if (mustAsk) return;
    // A bad set-up, a missing net or a stake that cannot be paid, must not cost the running match.
    await ask("preview", { setup });
    await requireNets(setup);
    venue?.checkStake();
    if (running && quitter !== undefined) await forfeit(mode, running, quitter);
    await onStart({ entropy, phrase });
    go(matchPath(mode), { replace: true });
  }

  const footer = (
    <>
      <ProblemNote problem={task.problem} />
      {venue?.note}
      {task.isRunning ? (
        <Progress />
      ) : (
        <small>
          {setupLine(setup)}
          {venue && `${t("separator")}${venue.name}`}
        </small>
      )}
      <Button
        primary
        label={t("new.start")}
        waiting={task.isRunning}
        onClick={() => task.run(() => start())}
      />
    </>
  );
  return (
    <Page title={t(mode === "pass" ? "pass_and_play" : "new_match")} footer={footer}>
      <GameChoice value={setup.variant} onChange={(variant) => editor.change({ variant })} />
      <RuleSets {...editor} />
      <LengthFields {...editor} />
      {venue?.field}
      {mode === "pass" ? (
        <PlayerFields {...editor} />
      ) : (
        <OpponentFields {...editor} hasSlider={venue?.isPractice} />
      )}
      <div class="finer-points">
        <FoldedHouseRules {...editor} />
        <Fold
          title={t("new.position")}
          isOpen={setup.start !== null}
          content={() => <StartPositionField {...editor} />}
        />
        <Fold
          title={t("new.seal")}
          content={() => <SealFields entropy={entropy} phrase={phrase} onPhrase={setPhrase} />}
        />
      </div>
      {isReplacing && (
        <ReplaceMatchDialog
          mode={mode}
          onCancel={() => setReplacing(false)}
          onReplace={(quitter) => task.run(() => start(quitter))}
        />
      )}
    </Page>
  );
}
