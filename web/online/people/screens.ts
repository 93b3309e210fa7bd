// The screens about players, with their styles. They load with the other online screens.
import "./people.css";
import "./playerPage.css";

export { Challenge } from "./Challenge";
export { Friends } from "./Friends";
export { PlayerScreen } from "./PlayerScreen";
export { ResultFigures } from "./ResultFigures";
