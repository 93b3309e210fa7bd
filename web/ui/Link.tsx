import type { ComponentChildren } from "preact";
import { go } from "./router";

/** A link to another screen. Unlike a button, it can be opened in a new tab. */
export function Link(props: { to: string; kind?: string; children: ComponentChildren }) {
  function follow(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(props.to); // so that Back knows that there is a screen to return to
  }
  return (
    <a href={`#/${props.to}`} class={props.kind} onClick={follow}>
      {props.children}
    </a>
  );
}
