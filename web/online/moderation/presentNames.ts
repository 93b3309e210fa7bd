// A device keeps a match's names as it was told them, so that it can verify the record. The operator
// may since have replaced one, so a table shows the names that the server has now.
import type { OnlineView, View } from "../../worker/messages";
import { get } from "../api";
import { presentNames } from "../history/readerAsYou";
import { follow } from "../live/connection";
import { login } from "../login";

export class PresentNames {
  private players: string[] = [];
  private stopFollowing?: () => void;

  /** `nearSeat` gives the seat that the screen shows as side 0. */
  constructor(private readonly nearSeat: () => number) {}

  /** Asks for the names, and calls `onChange` whenever the server gives others. */
  follow(code: string, onChange: () => void) {
    const take = (players?: string[]) => {
      if (!players || JSON.stringify(players) === JSON.stringify(this.players)) return;
      this.players = players;
      onChange();
    };
    get("matches/{code}", { path: { code } })
      .then(({ players }) => this.players.length || take(players))
      .catch(() => {}); // the log's names will do
    if (!login.peek()) return;
    this.stopFollowing = follow("account/tables", ({ value }) =>
      take(value?.tables.find((table) => table.code === code)?.players),
    );
  }

  close() {
    this.stopFollowing?.();
  }

  /** The same object, unless a name differs. */
  inView(view: View): View {
    const [host, joiner] = this.players;
    const bySide = this.nearSeat() === 0 ? [host, joiner] : [joiner, host];
    const names = presentNames(view.setup.names, bySide);
    const isSame = names.every((name, side) => name === view.setup.names[side]);
    return isSame ? view : { ...view, setup: { ...view.setup, names } };
  }

  inOnlineView(online: OnlineView): OnlineView {
    const view = this.inView(online.view);
    return view === online.view ? online : { ...online, view };
  }
}
