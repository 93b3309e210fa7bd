import { useState } from "preact/hooks";
import { t } from "../../locales";
import { errorSentence } from "../../locales/problems";
import { changePuzzle } from "../../storage/puzzles";
import { Confirm } from "../../ui/Confirm";
import { toast } from "../../ui/notices";
import { Button, IconButton } from "../../ui/parts";
import type { Puzzle } from "../../worker/messages";

interface Props {
  puzzle: Puzzle;
  /** In a list, it is only an icon. */
  isSmall?: boolean;
  onDeleted(puzzle: Puzzle): void;
}

/** Deletes a puzzle, after asking. */
export function DeleteButton({ puzzle, isSmall, onDeleted }: Props) {
  const [isAsking, setAsking] = useState(false);
  const button = { label: t("puzzles.delete"), onClick: () => setAsking(true) };
  const remove = () =>
    changePuzzle(puzzle, "deletion", { is_deleted: true }).then(onDeleted, (error) =>
      toast(errorSentence(error)),
    );
  return (
    <>
      {isSmall ? <IconButton icon="close" {...button} /> : <Button {...button} />}
      {isAsking && (
        <Confirm
          title={t("puzzles.delete.title")}
          onConfirm={remove}
          onClose={() => setAsking(false)}
        >
          <p>{t("puzzles.delete.note")}</p>
        </Confirm>
      )}
    </>
  );
}
