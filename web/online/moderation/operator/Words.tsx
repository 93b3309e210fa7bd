import { useState } from "preact/hooks";
import { t } from "../../../locales";
import { Fold, Select, TextField } from "../../../ui/fields";
import { Button, IconButton, Pending } from "../../../ui/parts";
import { call, get } from "../../api";
import { Form } from "../../forms";
import type { ListedWord } from "../../httpTypes";
import { act, useCurrent } from "./actions";

type Kind = ListedWord["kind"];

const KINDS: Kind[] = ["word", "anywhere", "reserved", "allowed"];

const change = (word: string, kind: Kind | null) =>
  call("PUT", "operator/words", { body: { word, kind } });

/** The list from which names and titles are refused. Its words stay folded away until asked for. */
export function Words() {
  const loaded = useCurrent(() => get("operator/words"));
  return (
    <>
      <p>{t("operator.words.note")}</p>
      <NewWord />
      <Pending loaded={loaded} />
      <div class="stack">
        {KINDS.map((kind) => {
          const words = loaded.value?.filter((each) => each.kind === kind) ?? [];
          const title = `${t(`operator.kind.${kind}`)} · ${words.length}`;
          return <Fold key={kind} title={title} content={() => <WordList words={words} />} />;
        })}
      </div>
    </>
  );
}

function NewWord() {
  const [word, setWord] = useState("");
  const [kind, setKind] = useState<Kind>("word");
  async function add() {
    await change(word, kind);
    setWord("");
  }
  const submit = () => word.trim() && act(add);
  return (
    <Form onSubmit={submit}>
      <TextField label={t("operator.action.word")} value={word} longest={60} onChange={setWord} />
      <div class="with-button">
        <Select
          label={t("operator.kind")}
          value={kind}
          options={KINDS.map((each) => [each, t(`operator.kind.${each}`)])}
          onChange={(chosen) => setKind(chosen as Kind)}
        />
        <Button primary label={t("organiser.add")} waiting={!word.trim()} onClick={submit} />
      </div>
    </Form>
  );
}

function WordList({ words }: { words: ListedWord[] }) {
  return (
    <ul class="listed-words">
      {words.map(({ word }) => (
        <li key={word}>
          <bdi>{word}</bdi>
          <IconButton
            icon="close"
            label={`${t("analysis.remove")}: ${word}`}
            onClick={() => act(() => change(word, null))}
          />
        </li>
      ))}
    </ul>
  );
}
