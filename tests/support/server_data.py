"""The server's accounts and matches on a database, with no process and on a stopped clock."""

from contextlib import closing, contextmanager
from hashlib import sha256
from random import Random

from tavla.rules import Side
from tavla.server.accounts import queries as accounts
from tavla.server.core import identity
from tavla.server.core.database import Database
from tavla.server.core.transaction import Transaction
from tavla.server.play import match_log, matches
from tavla.server.play.shapes import TermsRequest, match_view


class ServerData:
    def __init__(self, db):
        self.work = Transaction(db, now=1000, wall=1_800_000_000_000)
        self._random = Random(0)

    def guest(self, name="Guest"):
        return identity.login_of(self.work.db, accounts.create(self.work, name))

    def member(self, name):
        login = self.guest(name)
        accounts.set_password(self.work, login, name, "a password's hash")
        return login._replace(has_password=True)

    def seat(self, host, joiner, tournament=None, **terms):
        """Open a table and fill it. Returns its code."""
        self.work.wall += 1000
        request = TermsRequest(**{"variant": "tavla", "rated": True} | terms)
        code = matches.open_table(self.work, host.person, request.terms(), tournament=tournament)
        matches.join(self.work, code, joiner.person)
        return code

    def play(self, host, joiner, *, plays, loser=None, **terms):
        """Make so many plays, or all that the match has. Then any `loser` gives up."""
        return self.play_at(self.seat(host, joiner, **terms), host, plays=plays, loser=loser)

    def play_at(self, code, viewer=None, *, plays, loser=None):
        draft = matches.draft_of(self.work, code)
        seeds = [bytes([side]) * 32 for side in (0, 1)]
        for side, seed in enumerate(seeds):
            self._obey(draft, side, type="hash", hash=sha256(seed).hexdigest())
        for side, seed in enumerate(seeds):
            self._obey(draft, side, type="seed", seed=seed.hex())
        while draft.log.plays < plays and not draft.ending:
            match = draft.log.match
            if match.phase == "roll":
                self._obey(draft, match.actor, type="roll")
            else:
                play = str(self._random.choice(match.plays))
                self._obey(draft, match.actor, type="move", play=play)
        if loser is not None:
            self._obey(draft, loser, type="forfeit")
        matches.save(self.work, code, draft)
        return self.view(code, viewer)

    def view(self, code, login=None):
        return match_view(match_log.row_of(self.work.db, code), login)

    @staticmethod
    def _obey(draft, side, **command):
        earlier = draft.entries
        draft.entries = []  # a command signs the draft's first entry, which must be its own
        draft.obey(Side(side), {"id": f"c{draft.log.seq}", "seq": draft.log.seq} | command)
        draft.entries = earlier + draft.entries


@contextmanager
def server_data_on(url):
    with closing(Database(url)) as database:
        database.migrate()
        with database.transaction() as db:
            yield ServerData(db)
