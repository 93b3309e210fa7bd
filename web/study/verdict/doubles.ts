// The doubles that may be named after a 1-2.
import type { JudgedDouble, Query } from "../../worker/messages";
import type { Candidate } from "./Candidates";

/** Whether a position asks which double to name. Any other without dice asks about the cube. */
export const isNaming = ({ owed }: Query) => owed?.due === "naming";

export const doubleName = (die: number) => `${die}-${die}`;

/** A double as a row of the table of plays, such as "4-4: 13/9(2) 8/4(2)". */
export const doubleAsCandidate = (double: JudgedDouble): Candidate => ({
  ...double,
  notation: [doubleName(double.die), double.notation].filter(Boolean).join(": "),
});
