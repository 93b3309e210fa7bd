// These outlast the screen, so that Back from a match finds History as it was left.
import { signal } from "@preact/signals";
import { EVERYTHING, type Search } from "./search";

export const MATCHES_PER_PAGE = 50;

export const search = signal(EVERYTHING);
export const shownCount = signal(MATCHES_PER_PAGE);

export function changeSearch(changes: Partial<Search>) {
  search.value = { ...search.value, ...changes };
  shownCount.value = MATCHES_PER_PAGE;
}

export function showMore() {
  shownCount.value += MATCHES_PER_PAGE;
}
