import { beforeEach, expect, test, vi } from "vitest";
import type { CareerView, Setup, VenueView } from "../../worker/messages";
import { career } from "../career";
import { atVenue, fitsVenue, forVenue, nearestVenue, offerAt, venueOf } from "./venues";

vi.mock("../career", () => ({ career: { value: undefined } }));

const harbour = venueOf("harbour") as VenueView;
const fitting: Setup = {
  variant: "tavla",
  length: 5,
  options: {},
  start: null,
  level: "expert",
  names: ["Player", "Computer"],
};

beforeEach(() => {
  career.value = undefined;
});

test("a venue keeps the variant and the length that the player chose", () => {
  expect(fitsVenue(fitting, harbour)).toBe(true);
  expect(atVenue({ ...fitting, level: "novice", start: "6:1/6:1" }, harbour)).toEqual(fitting);
});

test.each([{ level: "novice" }, { start: "6:1/6:1" }, { length: null }])(
  "%o makes a match practice, until the venue is chosen again",
  (change) => {
    const changed = { ...fitting, ...change };
    expect(fitsVenue(changed, harbour)).toBe(false);
    expect(fitsVenue(atVenue(changed, harbour), harbour)).toBe(true);
  },
);

test("until the career is known, the last venue stands but cannot be newly chosen", () => {
  expect(nearestVenue("harbour")).toBe(harbour);
  expect(offerAt(harbour).is_open).toBe(false);
});

test("a closed venue is a challenge, which lengthens a short match and keeps a long one", () => {
  const offer = { is_open: false, is_affordable: true, nearest: "tea_house" };
  career.value = { venues: { harbour: offer } } as unknown as CareerView;
  expect(fitsVenue({ ...fitting, length: 3 }, harbour)).toBe(false);
  expect(forVenue({ ...fitting, length: 3 }, harbour).length).toBe(5);
  expect(forVenue({ ...fitting, length: 7 }, harbour).length).toBe(7);
  expect(forVenue({ ...fitting, variant: "tawla31", length: 11 }, harbour).length).toBe(31);
});

test("a Quick Match steps down to the venue that the career names", () => {
  const offer = { is_open: true, is_affordable: false, nearest: "courtyard" };
  career.value = { venues: { harbour: offer } } as unknown as CareerView;
  expect(nearestVenue("harbour")?.key).toBe("courtyard");
  expect(nearestVenue(null)).toBeUndefined();
});
