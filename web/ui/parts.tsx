// The pieces that every screen is made of.

import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useId, useRef } from "preact/hooks";
import { hosting } from "../base/hosting";
import type { Problem } from "../base/problem";
import { t } from "../locales";
import { errorSentence, usefulDetail } from "../locales/problems";
import { downloaded, isReady } from "../worker/client";
import { type Loaded, useArmed } from "./hooks";
import { Icon, type IconName } from "./Icon";
import { Detail } from "./notices";
import { goBack } from "./router";

/** How long a dialog ignores taps, so that the tap that opened it cannot also answer it. */
const DIALOG_PAUSE_MS = 600;

/** How much of its track a progress bar fills when it cannot tell how much is done. */
const ROAMING_SHARE = 0.3;

/** True inside a dialog that has only just opened. */
const DialogIsOpening = createContext(false);

/** True among buttons that share one task, while it runs. They show that they wait for it. */
export const TaskIsRunning = createContext(false);

interface Parent {
  children?: ComponentChildren;
}

/** A screen's name. It takes the focus, so that a screen reader says where it has arrived. */
export function Heading({ text, unseen }: { text: string; unseen?: boolean }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = `${text} · ${hosting.name}`;
  }, [text]);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <h1 ref={heading} tabIndex={-1} class={unseen ? "unseen" : ""}>
      {text}
    </h1>
  );
}

interface PageProps extends Parent {
  title: string;
  kind?: string;
  /** What stands beside the heading. */
  tools?: ComponentChildren;
  footer?: ComponentChildren;
  onBack?: () => void;
}

/** An ordinary screen: a heading with a way back, a body that scrolls, and perhaps a footer. */
export function Page(props: PageProps) {
  return (
    <main class={`page ${props.kind ?? ""}`}>
      <header>
        <IconButton icon="back" label={t("back")} onClick={props.onBack ?? goBack} />
        <Heading text={props.title} />
        {props.tools}
      </header>
      <div class="page-body">{props.children}</div>
      {props.footer && <footer>{props.footer}</footer>}
    </main>
  );
}

interface ButtonProps {
  label: string;
  onClick: () => unknown;
  /** It keeps the keyboard's focus while it waits, which a disabled button would lose. */
  waiting?: boolean;
}

export function Button(props: ButtonProps & { primary?: boolean }) {
  const { label, onClick, primary } = props;
  const isEarly = useContext(DialogIsOpening);
  const waiting = useContext(TaskIsRunning) || props.waiting;
  return (
    <button
      type="button"
      class={`button ${primary ? "primary" : ""}`}
      data-primary={primary || undefined}
      data-early={(isEarly && !waiting) || undefined}
      aria-disabled={isEarly || waiting}
      onClick={waiting ? undefined : () => onClick()}
    >
      {label}
    </button>
  );
}

export function IconButton({ icon, label, onClick, waiting }: ButtonProps & { icon: IconName }) {
  return (
    <button
      type="button"
      class="icon"
      aria-label={label}
      title={label}
      aria-disabled={waiting}
      onClick={waiting ? undefined : () => onClick()}
    >
      <Icon name={icon} />
    </button>
  );
}

/** A large button whose name is its title alone. */
export function Tile(
  props: Parent & { title: string; note: string; kind?: string; onClick: () => unknown },
) {
  const id = useId();
  return (
    <div class={`tile ${props.kind ?? ""}`}>
      <span class="tile-text">
        <button type="button" aria-describedby={id} onClick={props.onClick}>
          {props.title}
        </button>
        <small id={id}>{props.note}</small>
      </span>
      {props.children}
    </div>
  );
}

/** A modal dialog. For its first moment none of its buttons can be pressed, by tap or by key. */
export function Dialog({
  title,
  onClose,
  children,
}: Parent & { title: string; onClose: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useEffect(() => dialog.current?.showModal(), []);
  const isOpening = !useArmed(title, DIALOG_PAUSE_MS);
  function ignoreEarlyPress(event: MouseEvent) {
    if (!isOpening || !(event.target as Element).closest("button")) return;
    event.preventDefault();
    event.stopPropagation();
  }
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={onClose} onClickCapture={ignoreEarlyPress}>
      <h2 id={id}>{title}</h2>
      <DialogIsOpening.Provider value={isOpening}>{children}</DialogIsOpening.Provider>
    </dialog>
  );
}

export function ProblemNote({ problem }: { problem?: Problem | null }) {
  return problem ? (
    <p class="problem" role="alert">
      {errorSentence(problem)} <Detail text={usefulDetail(problem)} />
    </p>
  ) : null;
}

/** How much is `done`, from 0 to 1. Without that: Python's download, and then just "working". */
export function Progress(props: { label?: string; done?: number }) {
  const isDownloading = !isReady.value && downloaded.value < 1;
  const done = props.done ?? (isDownloading ? downloaded.value : undefined);
  const label = props.label ?? t(isReady.value ? "working" : "loading");
  return (
    <div
      class="progress"
      role="progressbar"
      aria-label={label}
      aria-valuenow={done && Math.round(done * 100)}
    >
      <span class="progress-track">
        <span
          class={done === undefined ? "roaming" : ""}
          style={{ inlineSize: `${100 * (done ?? ROAMING_SHARE)}%` }}
        />
      </span>
      <small>{label}</small>
    </div>
  );
}

/** What to show in place of something that is not there yet, or has failed to come. */
export function Pending({ loaded }: { loaded: Loaded<unknown> }) {
  if (loaded.problem) return <ProblemNote problem={loaded.problem} />;
  return loaded.value === undefined ? <Progress /> : null;
}
