import { useState } from "preact/hooks";
import { isolated, t } from "../../locales";
import { TextField } from "../../ui/fields";
import { useArmed, useLoaded } from "../../ui/hooks";
import { ProblemNote } from "../../ui/parts";
import { catalogue } from "../../worker/catalogue";
import { get } from "../api";
import type { FoundPlayers } from "../httpTypes";
import { PlayerRow } from "./PlayerRow";

const TYPING_PAUSE_MS = 350;

/** Why somebody whom he may be looking for is not listed. */
function noteOn({ players, blocked: [blocked] }: FoundPlayers) {
  if (blocked) return t("conduct.blocked", { name: isolated(blocked.name) });
  return players.length ? "" : t("people.find.none");
}

/** Finds players as their name is typed. The text is still there on coming back from one. */
export function PlayerSearch() {
  const [text, setText] = useState<string>(history.state?.search ?? "");
  const [found, setFound] = useState<FoundPlayers>();
  const name = text.trim();
  const hasPaused = useArmed(name, TYPING_PAUSE_MS);
  const asked = useLoaded(
    async () => (hasPaused && name ? get("players", { query: { name } }) : undefined),
    [hasPaused, name],
  );
  if (asked.value && asked.value !== found) setFound(asked.value);

  function type(typed: string) {
    setText(typed);
    if (!typed.trim()) setFound(undefined);
    history.replaceState({ ...history.state, search: typed }, "");
  }
  return (
    <search class="section">
      <TextField
        label={t("people.find")}
        value={text}
        longest={catalogue.longest_online_name}
        onChange={type}
      />
      <ProblemNote problem={asked.problem} />
      <div role="status">{name && found && <small>{noteOn(found)}</small>}</div>
      <ul class="players">
        {name && found?.players.map((player) => <PlayerRow key={player.id} player={player} />)}
      </ul>
    </search>
  );
}
