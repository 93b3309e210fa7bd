// The lessons of each variant, which Python wrote out when the site was built.
import { useLoaded } from "../ui/hooks";
import type { CodexLesson } from "../worker/messages";

async function loadLessons(variant: string): Promise<CodexLesson[]> {
  const codex = await import("../generated/codex.json");
  const byVariant = codex.default as unknown as Record<string, CodexLesson[]>;
  return byVariant[variant] ?? [];
}

export const useLessons = (variant: string) => useLoaded(() => loadLessons(variant), [variant]);

/** The dice that lie on a lesson's board. They tumble again when `id` changes. */
export const diceOf = ({ turn }: CodexLesson, id = 0) =>
  turn && { id, faces: turn.position.dice, side: 0 };
