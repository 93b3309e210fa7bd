import { effect } from "@preact/signals";
import { render } from "preact";
import { wakeAudio } from "./board/feedback";
import { chooseLanguage } from "./locales";
import { App } from "./shell/App";
import { goOffline } from "./shell/offline";
import { paced, preferences } from "./storage/preferences";
import { python } from "./worker/client";

effect(() => {
  const { colourBlind, patterns, reducedMotion } = preferences.value;
  const { classList, style } = document.documentElement;
  classList.toggle("colour-blind", colourBlind);
  classList.toggle("patterns", patterns);
  classList.toggle("still", reducedMotion);
  style.setProperty("--pace", String(paced(1)));
});
for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, wakeAudio);

chooseLanguage(preferences.value.language).then(() => {
  render(<App />, document.getElementById("app") as HTMLElement);
  python.start();
  goOffline();
});
