import { ltr, t } from "../../locales";
import { Select, Switch } from "../../ui/fields";
import { catalogue } from "../../worker/catalogue";
import type { Diagram, OwedView, Query, QueryCube } from "../../worker/messages";
import { TurnFields } from "./TurnFields";

const CENTRED_CUBE: QueryCube = { value: 1, owner: "centre" };
const USUAL_CUBE_VALUES = [2, 4, 8, 16, 32, 64];

type Option = [value: string, label: string];

interface FieldProps {
  position: Query;
  onChange(position: Query): void;
}

const oneTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);
const distinct = (numbers: number[]) => [...new Set(numbers)];

/** The fields for all of a position but its checkers: variant, dice, score, cube and rules. */
export function PositionFields(
  props: FieldProps & { diagram: Diagram; onVariant(key: string): void },
) {
  const { position, diagram, onChange, onVariant } = props;
  const { match } = position;
  const singleGames = catalogue.variants.filter(({ games }) => games.length === 1);
  const field = { position, onChange };
  const score = { ...field, longest: diagram.longest_match };
  function setMoneyRule(rule: string, isOn: boolean) {
    const options = { ...position.options, [rule]: isOn };
    onChange({ ...position, options, cube: position.cube ?? CENTRED_CUBE });
  }
  return (
    <div class="fields">
      <Select
        label={t("new.variant")}
        value={position.variant}
        options={singleGames.map(({ key }) => [key, t(`variant.${key}`)])}
        onChange={onVariant}
      />
      <DiceField {...field} usualTurn={diagram.turns[0]} />
      <PointsNeededField {...score} whose="mover_away" name={t("side.white")} />
      <PointsNeededField {...score} whose="opponent_away" name={t("side.black")} />
      <TurnFields {...field} diagram={diagram} />
      {diagram.has_cube && <CubeField {...field} />}
      {match && diagram.may_be_crawford && (
        <Switch
          label={t("match.crawford")}
          on={match.crawford}
          onChange={(crawford) => onChange({ ...position, match: { ...match, crawford } })}
        />
      )}
      {diagram.money_rules.map((rule) => (
        <Switch
          key={rule}
          label={t(`option.${rule}`)}
          on={position.options[rule] === true}
          onChange={(isOn) => setMoneyRule(rule, isOn)}
        />
      ))}
    </div>
  );
}

function DiceField({ position, onChange, usualTurn }: FieldProps & { usualTurn?: OwedView }) {
  const { dice, owed } = position;
  const rolls = oneTo(6).flatMap((high) => oneTo(high).map((low) => `${high}-${low}`));
  function choose(roll: string) {
    const [high, low] = roll.split("-");
    // Another double is passed or named as this one was, and any other dice are simply rolled.
    const staysDouble = dice && dice[0] === dice[1] && high === low;
    onChange({
      ...position,
      dice: roll ? [Number(high), Number(low)] : null,
      owed: staysDouble ? owed : owed && usualTurn,
    });
  }
  return (
    <Select
      label={t("term.dice")}
      value={dice ? `${Math.max(...dice)}-${Math.min(...dice)}` : ""}
      options={[["", t("analysis.before_roll")], ...rolls.map((roll): Option => [roll, ltr(roll)])]}
      onChange={choose}
    />
  );
}

function PointsNeededField(
  props: FieldProps & { whose: "mover_away" | "opponent_away"; name: string; longest: number },
) {
  const { position, onChange, whose, name, longest } = props;
  const present = position.match?.[whose];
  const choices = distinct([...oneTo(longest), present ?? 1]).map(String);
  function choose(choice: string) {
    if (!choice) return onChange({ ...position, match: null });
    const points = Number(choice);
    // From money play, the other side starts level.
    const match = position.match ?? { mover_away: points, opponent_away: points, length: null };
    onChange({ ...position, match: { ...match, [whose]: points, crawford: false } });
  }
  return (
    <Select
      label={t("analysis.needs", { name })}
      value={String(present ?? "")}
      options={[["", t("length.unlimited")], ...choices.map((points): Option => [points, points])]}
      onChange={choose}
    />
  );
}

const cubeKey = ({ value, owner }: QueryCube) => `${value}:${owner}`;

function cubeName({ value, owner }: QueryCube) {
  if (owner === "centre") return String(value);
  return `${value}${t("separator")}${t(owner === "mover" ? "side.white" : "side.black")}`;
}

/** The usual cubes, and the present one if a pasted position has an unusual one. */
function cubesOnOffer(present: QueryCube): QueryCube[] {
  const cubes = [CENTRED_CUBE];
  // An automatic double leaves the cube in the centre, above 1.
  if (present.owner === "centre" && present.value !== 1) cubes.push(present);
  for (const value of distinct([...USUAL_CUBE_VALUES, Math.max(present.value, 2)])) {
    cubes.push({ value, owner: "mover" }, { value, owner: "opponent" });
  }
  return cubes;
}

function CubeField({ position, onChange }: FieldProps) {
  const present = position.cube ?? CENTRED_CUBE;
  const cubes = cubesOnOffer(present);
  return (
    <Select
      label={t("option.cube")}
      value={cubeKey(present)}
      options={cubes.map((cube) => [cubeKey(cube), cubeName(cube)])}
      onChange={(key) =>
        onChange({ ...position, cube: cubes.find((cube) => cubeKey(cube) === key) ?? present })
      }
    />
  );
}
