// History and Library, with their styles. They form one bundle, which loads when either is opened.
import "./library.css";
import "../history/listing.css";

export { History } from "../history/History";
export { Library } from "./Library";
