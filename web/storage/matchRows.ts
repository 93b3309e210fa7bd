/** The kinds of row that belong to one match, and are kept under `KIND/ID`.
 * They are deleted with it, and go with it from one profile to another. */
export const MATCH_ROWS = [
  "record",
  "summary",
  "header",
  "time-out",
  "helped",
  "code",
  "seat",
  "receipt",
  "study",
  "file",
  "review",
  "deep-draft",
  "digest",
];
