// Review, Analysis and Puzzles, with their styles. They form one bundle, which loads when needed.
import "./verdict/verdict.css";
import "./rollout/rollout.css";
import "./analysis/analysis.css";
import "./review/review.css";
import "./review/moveList.css";
import "./review/layout.css";
import "./review/smallPhone.css";
import "./puzzles/puzzles.css";

export { Analysis } from "./analysis/Analysis";
export { PuzzleList } from "./puzzles/PuzzleList";
export { Puzzles } from "./puzzles/Puzzles";
export { SinglePuzzle } from "./puzzles/SinglePuzzle";
export { Review } from "./review/Review";
