// The screen of a puzzle: something to read, a board, a prompt and its buttons.
import type { ComponentChildren } from "preact";
import { t } from "../locales";
import { Heading, IconButton } from "../ui/parts";
import { goBack } from "../ui/router";

interface Props {
  name: string;
  kind?: string;
  title: string;
  count: string;
  text: ComponentChildren;
  prompt: string;
  buttons: ComponentChildren;
  /** The board. */
  children: ComponentChildren;
}

export function Exercise({
  name,
  kind = "",
  title,
  count,
  text,
  prompt,
  buttons,
  children,
}: Props) {
  return (
    <main class={`table lesson ${kind}`}>
      <Heading text={name} unseen />
      <div class="seat far">
        <div>
          <h2>{title}</h2>
          <small>{count}</small>
        </div>
        {text}
      </div>
      <div class="felt">{children}</div>
      <div class="controls">
        <p class="caption prompt" role="status">
          {prompt}
        </p>
        <div>
          <IconButton icon="close" label={t("close")} onClick={goBack} />
          {buttons}
        </div>
      </div>
    </main>
  );
}
