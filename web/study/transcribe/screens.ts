// Real dice, with its styles. It is one bundle, which loads when the screen is opened.
import "./layout.css";
import "./entry.css";
import "./moves.css";

export { DraftScreen } from "./DraftScreen";
export { RealDice } from "./RealDice";
