// The lessons of each variant, which Python wrote out when the site was built.

import type { Throw } from "../board/Dice";
import { t } from "../locales";
import { useLoaded } from "../ui/hooks";
import { variantOf } from "../worker/catalogue";
import type { CodexLesson, LessonPlay } from "../worker/messages";

async function loadLessons(variant: string): Promise<CodexLesson[]> {
  const codex = await import("../generated/codex.json");
  const byVariant = codex.default as unknown as Record<string, CodexLesson[]>;
  return byVariant[variant] ?? [];
}

export const useLessons = (variant: string) => useLoaded(() => loadLessons(variant), [variant]);

/** A lesson's text. That of a rotation names the games of the `tutorial`. */
export function lessonText({ text }: CodexLesson, tutorial: string) {
  const [first = "", second = "", third = ""] = variantOf(tutorial).games.map((game) =>
    t(`variant.${game}`),
  );
  return t(text, { first, second, third });
}

/** The dice of a play, as they lie on the board. They tumble again when `id` changes. */
export function diceOf({ dice, turn }: LessonPlay, id: number): Throw {
  const [first = 0, second = first] = dice;
  return { id, faces: [first, second], all: dice, side: turn ? 0 : 1 };
}
