// Thin brass lines with round ends, on a 24-unit grid.
const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  first: "M17 6l-6 6 6 6M7 6v12",
  last: "M7 6l6 6-6 6M17 6v12",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 12.5l4.5 4.5L19 7.5",
  lock: "M6.5 11h11v9h-11zM9 11V8a3 3 0 016 0v3",
  home: "M4 11.5L12 4l8 7.5M6 10v10h4.5v-5.5h3V20H18V10",
  list: "M9 7h11M9 12h11M9 17h11M4.5 7h.5M4.5 12h.5M4.5 17h.5",
  flag: "M6 21V4c4-2 7 2.5 12 .5v9c-5 2-8-2.5-12-.5",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 100 4 2 2 0 000-4zM9 15a2 2 0 100 4 2 2 0 000-4z",
  codex:
    "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13",
  history: "M4.5 9A8 8 0 114 12.5M4 4.5V9h4.5M12 8v4.5l3 2",
  real_dice:
    "M7 4h10a3 3 0 013 3v10a3 3 0 01-3 3H7a3 3 0 01-3-3V7a3 3 0 013-3zM8.3 8.5h.4M11.8 12h.4M15.3 15.5h.4",
  profile: "M12 4a4 4 0 100 8 4 4 0 000-8zM4.5 20.5c1-4 4-5.5 7.5-5.5s6.5 1.5 7.5 5.5",
  analysis: "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM15.3 15.3L20.5 20.5M7.5 12l2-3 2 2.5 2-3",
  bazaar:
    "M4 9l2-5h12l2 5a2.7 2.7 0 01-5.3.5 2.7 2.7 0 01-5.4 0A2.7 2.7 0 014 9zM5.5 12v8h13v-8M10 20v-5h4v5",
  flame:
    "M12 3c1 4.5 6 6.5 6 11.5a6 6 0 01-12 0c0-2 1-3.5 2.2-4.7.4 1.5 1 2.2 1.8 2.5C9.5 9 10 5.5 12 3z",
  talk: "M4 5h16v11h-9l-4.5 4v-4H4zM8 9h8M8 12.5h5",
  share: "M12 15V4M8 7.5L12 3.5l4 4M8 11H5.5v9h13v-9H16",
  cup: "M7 4h10v6a5 5 0 01-10 0zM7 6H4c0 3 1 5 3.5 5.5M17 6h3c0 3-1 5-3.5 5.5M12 15v5M8 20h8",
  hint: "M9.5 17.5c0-3-3.5-4-3.5-8a6 6 0 0112 0c0 4-3.5 5-3.5 8zM10 20.5h4",
  verify: "M12 3l7.5 2.5v6c0 4.5-3 8-7.5 9.5-4.5-1.5-7.5-5-7.5-9.5v-6zM8.5 12l2.5 2.5 4.5-5",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={`glyph glyph-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
