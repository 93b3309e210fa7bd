import { useEffect, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { OpenMatch } from "../coach/OpenMatch";
import { picture } from "../coach/picture";
import { Candidates, CubeTable, rolloutLine } from "../coach/Verdict";
import { ltr, t } from "../locales";
import { catalogue } from "../match/starting";
import { Choice, Section, Select, Switch, TextField } from "../shell/fields";
import { download } from "../shell/files";
import { useLoaded, useTask } from "../shell/hooks";
import { toast } from "../shell/notices";
import { Button, Page, Pending, ProblemNote, Progress } from "../shell/parts";
import { ask, Python } from "../worker/client";
import type { Diagram, PlayView, Query, RolloutView } from "../worker/messages";

const [TRIALS, AT_A_TIME, PLAYS_ROLLED_OUT] = [648, 18, 3];
const range = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, i) => from + i);

/** A position as a link: `variant;board;dice;cube;owner;away;away;crawford;starter;rules`. */
export function analysisPath({ variant, board, dice, cube, match, starter, options }: Query) {
  const rules = Object.entries(options).map((rule) => rule.join("="));
  const stakes = [
    cube?.value,
    cube?.owner,
    match?.mover_away,
    match?.opponent_away,
    match?.crawford || undefined,
  ];
  return `analysis/${[variant, board.replace("/", "_"), dice?.join(""), ...stakes, starter, rules].join(";")}`;
}

async function positionIn(link: string): Promise<Query> {
  if (!link) return ask("set_up", { variant: "classic" });
  const [variant = "", board = "", dice, cube, owner, mine, his, crawford, starter, rules] =
    decodeURIComponent(link).split(";");
  const value = (text = "") => ({ true: true, false: false })[text] ?? text;
  const position: Query = {
    variant,
    board: board.replace("_", "/"),
    dice: dice ? [Number(dice[0]), Number(dice[1])] : null,
    cube: cube ? { value: Number(cube), owner: owner as "centre" } : null,
    match: mine
      ? { mover_away: Number(mine), opponent_away: Number(his), crawford: Boolean(crawford) }
      : null,
    starter: starter || "opponent",
    options: Object.fromEntries(
      (rules ? rules.split(",") : []).map((rule) => [
        rule.split("=")[0],
        value(rule.split("=")[1]),
      ]),
    ),
  };
  await ask("diagram", { position, side: 0, result: null }); // refuses a link that is not a position
  return position;
}

export function Analysis({ link }: { link: string }) {
  const first = useLoaded(() => positionIn(link), []);
  return (
    <Page title={t("analysis")}>
      <Pending loaded={first} />
      {first.value && <Bench first={first.value} />}
      <OpenMatch />
    </Page>
  );
}

function Bench({ first }: { first: Query }) {
  const [position, setPosition] = useState(first);
  const [[brush, setBrush], [text, setText]] = [useState<number | null>(0), useState("")];
  const [result, setResult] = useState<string | null>(null);
  const [isEvaluated, setEvaluated] = useState(false);
  const diagram = useLoaded(
    () => ask("diagram", { position, side: 0, result }),
    [position, result],
    true,
  ).value;
  const task = useTask();
  function change(next: Query) {
    setPosition(next);
    setResult(null);
    setEvaluated(false);
    history.replaceState(history.state, "", `#/${analysisPath(next)}`);
  }
  if (!diagram) return <Progress />;
  const brushes = [t("side.white"), t("side.black"), t("analysis.remove")];
  return (
    <>
      <div class="diagram">
        <Board
          board={diagram.board}
          arrows={diagram.steps}
          dice={position.dice && { id: 0, faces: position.dice, side: 0 }}
          onPlace={(place) =>
            task.run(async () => change(await ask("edit", { position, place, side: brush })))
          }
        />
      </div>
      <ProblemNote problem={task.problem} />
      {isEvaluated ? (
        <Findings position={position} nets={diagram.nets} shown={result} onShow={setResult} />
      ) : (
        <Button primary label={t("analysis.evaluate")} onClick={() => setEvaluated(true)} />
      )}
      <Choice
        label={t("analysis.brush")}
        value={brush}
        options={[0, 1, null].map((value, index) => ({ value, label: brushes[index] ?? "" }))}
        onChange={setBrush}
      />
      <Stakes
        position={position}
        hasCube={diagram.has_cube}
        change={change}
        onVariant={(variant) => task.run(async () => change(await ask("set_up", { variant })))}
      />
      <div class="section">
        <TextField
          code
          label={t("analysis.paste")}
          value={text}
          longest={4000}
          onChange={setText}
        />
        <Button
          label={t("analysis.load")}
          waiting={!text.trim()}
          onClick={() =>
            task
              .run(async () => change(await ask("read_position", { text, position })))
              .then(() => scrollTo(0, 0))
          }
        />
      </div>
      <Sharing position={position} diagram={diagram} />
    </>
  );
}

function Stakes(props: {
  position: Query;
  hasCube: boolean;
  change(next: Query): void;
  onVariant(key: string): void;
}) {
  const {
    position,
    position: { dice, cube, match },
    change,
  } = props;
  const rolls = range(1, 6).flatMap((high) => range(1, high).map((low) => `${high}-${low}`));
  const cubes = [2, 4, 8, 16].flatMap((value) =>
    ["mover", "opponent"].map((owner) => `${value}:${owner}`),
  );
  const cubeName = (key: string) =>
    `${key.split(":")[0]} · ${t(key.endsWith("mover") ? "side.white" : "side.black")}`;
  const away = (key: "mover_away" | "opponent_away", name: string) => (
    <Select
      label={t("analysis.needs", { name })}
      value={String(match?.[key] ?? "")}
      options={[
        ["", t("length.unlimited")],
        ...range(1, catalogue.longest).map((n): [string, string] => [String(n), String(n)]),
      ]}
      onChange={(n) =>
        change({
          ...position,
          match: n
            ? {
                mover_away: Number(n),
                opponent_away: Number(n),
                ...match,
                [key]: Number(n),
                crawford: false,
              }
            : null,
        })
      }
    />
  );
  return (
    <div class="fields">
      <Select
        label={t("new.variant")}
        value={position.variant}
        options={catalogue.variants
          .filter(({ games }) => games.length === 1)
          .map(({ key }) => [key, t(`variant.${key}`)])}
        onChange={props.onVariant}
      />
      <Select
        label={t("term.dice")}
        value={dice ? `${Math.max(...dice)}-${Math.min(...dice)}` : ""}
        options={[
          ["", t("analysis.before_roll")],
          ...rolls.map((roll): [string, string] => [roll, ltr(roll)]),
        ]}
        onChange={(roll) =>
          change({ ...position, dice: roll ? [Number(roll[0]), Number(roll[2])] : null })
        }
      />
      {away("mover_away", t("side.white"))}
      {away("opponent_away", t("side.black"))}
      {props.hasCube && (
        <Select
          label={t("option.cube")}
          value={`${cube?.value ?? 1}:${cube?.owner ?? "centre"}`}
          options={[
            ["1:centre", "1"],
            ...cubes.map((key): [string, string] => [key, cubeName(key)]),
          ]}
          onChange={(key) =>
            change({
              ...position,
              cube: { value: Number.parseInt(key, 10), owner: key.split(":")[1] as "centre" },
            })
          }
        />
      )}
      {props.hasCube && match && Math.min(match.mover_away, match.opponent_away) === 1 && (
        <Switch
          label={t("match.crawford")}
          on={match.crawford}
          onChange={(crawford) => change({ ...position, match: { ...match, crawford } })}
        />
      )}
    </div>
  );
}

function Findings(props: {
  position: Query;
  nets: string[];
  shown: string | null;
  onShow(result: string): void;
}) {
  const { position, nets, onShow } = props;
  const loaded = useLoaded(async () => {
    const verdict = await ask("analyse", { position }, nets);
    if (verdict.plays[0]) onShow(verdict.plays[0].result);
    return verdict;
  }, []);
  if (!loaded.value) return <Pending loaded={loaded} />;
  const { plays, cube } = loaded.value;
  if (!cube && !plays.length) return <p>{t("match.blocked")}</p>;
  return (
    <div class="section">
      {cube ? (
        <CubeTable cube={cube} />
      ) : (
        <Candidates plays={plays} shown={props.shown ?? undefined} onShow={onShow} />
      )}
      <Rollout
        position={position}
        nets={nets}
        plays={cube ? [null] : plays.slice(0, PLAYS_ROLLED_OUT)}
      />
    </div>
  );
}

function Rollout({
  position,
  nets,
  plays,
}: {
  position: Query;
  nets: string[];
  plays: (PlayView | null)[];
}) {
  const [python] = useState(() => new Python());
  const [rollouts, setRollouts] = useState<RolloutView[]>([]);
  const task = useTask();
  useEffect(() => () => python.end(), []);
  async function rollOut() {
    const views = [...rollouts];
    for (
      const goal = (views.at(-1)?.trials ?? 0) + TRIALS;
      (views.at(-1)?.trials ?? 0) < goal;
      setRollouts([...views])
    ) {
      for (const [index, play] of plays.entries()) {
        views[index] = await python.ask(
          "roll_out",
          {
            position,
            result: play?.result ?? null,
            so_far: views[index] ?? null,
            trials: AT_A_TIME,
          },
          nets,
        );
      }
    }
    python.end();
  }
  const trials = rollouts[0]?.trials ?? 0;
  return (
    <>
      {trials > 0 && <small>{t("analysis.trials", { trials })}</small>}
      {trials > 0 && (
        <dl class="cube-table">
          {[...rollouts.entries()].map(([index, rollout]) => (
            <div key={index}>
              <dt>{ltr(plays[index]?.notation ?? "") || t("coach.equity")}</dt>
              <dd>{ltr(rolloutLine(rollout))}</dd>
            </div>
          ))}
        </dl>
      )}
      {task.isRunning && (
        <Progress label={t("analysis.roll_out")} done={(trials % TRIALS) / TRIALS} />
      )}
      <Button
        label={t(task.isRunning ? "cancel" : "analysis.roll_out")}
        onClick={() => (task.isRunning ? python.end() : task.run(rollOut))}
      />
      <ProblemNote problem={task.problem?.code === "cancelled" ? undefined : task.problem} />
    </>
  );
}

function Sharing({ position, diagram }: { position: Query; diagram: Diagram }) {
  const link = new URL(`#/${analysisPath(position)}`, location.origin + location.pathname).href;
  const copy = () =>
    Promise.resolve()
      .then(() => navigator.clipboard.writeText(link))
      .then(
        () => toast(t("analysis.copied")),
        () => toast(link, { lasting: true }),
      );
  return (
    <Section title={t("analysis.share")}>
      {[position.board, ...diagram.ids].map((id) => (
        <code key={id}>{id}</code>
      ))}
      <div class="row">
        <Button label={t("analysis.link")} onClick={copy} />
        <Button
          label={t("analysis.image")}
          onClick={async () =>
            download("position.png", await picture(diagram.board, position.dice))
          }
        />
      </div>
    </Section>
  );
}
