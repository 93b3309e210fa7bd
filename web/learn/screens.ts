// The Codex and the tutorial, with their styles. They form one bundle, which loads when either is opened.
import "./codex.css";
import "./tutorial.css";

export { Codex } from "./Codex";
export { CodexPage } from "./CodexPage";
export { Tutorial } from "./Tutorial";
