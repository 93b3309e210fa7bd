import { t } from "../../locales";
import { Select } from "../../ui/fields";
import type { Diagram, OwedView, Query } from "../../worker/messages";
import { turnName } from "../positionDice";

interface Props {
  position: Query;
  diagram: Diagram;
  onChange(position: Query): void;
}

const turnKey = ({ due, steps }: OwedView) => `${due}:${steps}`;

/** The fields of a game with a ladder or the 1-2: where the dice come from, and the plain rolls. */
export function TurnFields({ position, diagram, onChange }: Props) {
  const { turns } = diagram;
  const owed = position.owed ?? turns[0];
  if (!owed) return null;
  const counts = Array.from({ length: diagram.plain_rolls + 1 }, (_, count) => String(count));
  const sides = diagram.plain_rolls > 0 ? [t("side.white"), t("side.black")] : [];

  function chooseTurn(key: string) {
    onChange({ ...position, owed: turns.find((turn) => turnKey(turn) === key) });
  }
  const choosePlainRolls = (side: number, count: string) => {
    const plainRolls = owed.plain_rolls.with(side, Number(count)) as OwedView["plain_rolls"];
    onChange({ ...position, owed: { ...owed, plain_rolls: plainRolls } });
  };
  return (
    <>
      {turns.length > 1 && (
        <Select
          label={t("analysis.turn")}
          value={turnKey(owed)}
          options={turns.map((turn) => [turnKey(turn), turnName(turn)])}
          onChange={chooseTurn}
        />
      )}
      {sides.map((name, side) => (
        <Select
          key={name}
          label={t("analysis.plain_rolls", { name })}
          value={String(owed.plain_rolls[side])}
          options={counts.map((count) => [count, count])}
          onChange={(count) => choosePlainRolls(side, count)}
        />
      ))}
    </>
  );
}
