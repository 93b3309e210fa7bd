// Where the page starts. It paints first, and then starts Python and the background work.
import { effect } from "@preact/signals";
import { render } from "preact";
import { wakeAudio } from "../board/sounds";
import { worn } from "../board/themes";
import { followCareer } from "../career/career";
import { chooseLanguage } from "../locales";
import { paced, preferences } from "../storage/preferences";
import { python } from "../worker/client";
import { App } from "./App";
import { reviewInBackground } from "./backgroundReviews";
import { followLogin } from "./followLogin";
import { goOffline } from "./offline";

// The settings and the theme reach the CSS as classes and variables of the root element.
effect(() => {
  const { colourBlind, patterns, reducedMotion } = preferences.value;
  const { classList, style } = document.documentElement;
  classList.toggle("colour-blind", colourBlind);
  classList.toggle("patterns", patterns);
  classList.toggle("still", reducedMotion);
  style.setProperty("--pace", String(paced(1)));
});
effect(() => {
  const variables = Object.entries(worn.value.style);
  const { style } = document.documentElement;
  for (const [name, value] of variables) style.setProperty(name, value);
  return () => {
    for (const [name] of variables) style.removeProperty(name);
  };
});
for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, wakeAudio);

chooseLanguage(preferences.value.language).then(() => {
  const root = document.getElementById("app");
  if (!root) return; // the browser check has put its message there instead
  render(<App />, root);
  python.start();
  followCareer();
  followLogin();
  reviewInBackground();
  goOffline();
});
