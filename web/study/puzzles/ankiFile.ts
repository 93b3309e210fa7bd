// A deck in Anki's own text format, which Anki reads from version 2.1.55.
// Its headers are described at https://docs.ankiweb.net/importing/text-files.html

export interface AnkiNote {
  /** Anki updates the note that has this id, and keeps its schedule. */
  id: string;
  deck: string;
  /** HTML, as is `back`. */
  front: string;
  back: string;
  tags: string[];
}

const HEADERS = [
  "#separator:tab",
  "#html:true",
  "#notetype:Basic",
  "#if matches:update current",
  "#guid column:1",
  "#deck column:2",
  "#tags column:5",
];

const quoted = (field: string) => `"${field.replaceAll('"', '""')}"`;

/** Anki would take a note's `[sound:…]` or `[latex]` for an order. An entity reads the same. */
const withoutAnkiTags = (html: string) => html.replaceAll("[", "&#91;");

function lineOf({ id, deck, front, back, tags }: AnkiNote) {
  const fields = [id, deck, withoutAnkiTags(front), withoutAnkiTags(back), tags.join(" ")];
  return fields.map(quoted).join("\t");
}

export const ankiFile = (notes: AnkiNote[]) => `${[...HEADERS, ...notes.map(lineOf)].join("\n")}\n`;
