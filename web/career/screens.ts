// The career's own screens, with their styles. They form one bundle, which loads when one is opened.
import "./missions/missions.css";
import "./gauntlet/gauntlet.css";
import "./bazaar/bazaar.css";

export { Bazaar } from "./bazaar/Bazaar";
export { Gauntlet } from "./gauntlet/Gauntlet";
export { Missions } from "./missions/Missions";
