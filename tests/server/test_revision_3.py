"""What revision 3 of the database works out from the rows of the earlier ones."""

import sqlite3
from contextlib import ExitStack, closing

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from structlog.testing import capture_logs

from tavla.server import Config, create_app
from tavla.server.accounts import queries as accounts
from tavla.server.core import identity, names, schema
from tavla.server.core.database import Database, file_url, url_of
from tavla.server.core.refusals import RefusalError
from tavla.server.play import history, ratings
from tests.support.cases import SAMPLES
from tests.support.server_data import ServerData

OLD_NAMES = ["H\u043est", "\u3164"]  # a look-alike of the sample's Host, and a blank


def sample_database(path, revision):
    with closing(sqlite3.connect(path)) as db, db:
        db.executescript((SAMPLES / f"server-v{revision}.sql").read_text(encoding="utf-8"))
        for number, name in enumerate(OLD_NAMES):
            row = f"old{number}", name, names.key_of(name)
            db.execute("INSERT INTO accounts VALUES (?, ?, ?, 'hash', 0)", row)
    return Database(file_url(path))


def copy_to_postgres(source, url):
    target = Database(sa.make_url(url).set(drivername="postgresql+psycopg"))
    target.migrate(source.revision())
    found = sa.MetaData()
    with source.engine.connect() as reading, target.transaction() as writing:
        found.reflect(reading, only=lambda name, _: name != "alembic_version")
        for table in found.sorted_tables:
            for row in reading.execute(table.select()).mappings():
                writing.execute(table.insert(), dict(row))
    return target


@pytest.mark.parametrize(("revision", "kind"), [(1, "sqlite"), (2, "sqlite"), (2, "postgres")])
def test_old_rows_gain_marks_history_and_protection(request, tmp_path, revision, kind):
    with ExitStack() as stack:
        database = stack.enter_context(closing(sample_database(tmp_path / "old.db", revision)))
        if kind == "postgres":
            url = request.getfixturevalue("cluster").fresh_settings()["database_url"]
            database = stack.enter_context(closing(copy_to_postgres(database, url)))
        database.migrate()
        db = stack.enter_context(database.transaction())
        house = ServerData(db)
        assert compare_metadata(MigrationContext.configure(db), schema.metadata) == []

        host = accounts.owner_of(db, "Host").account
        [row] = history.page_of(db, host, None, 9)
        assert history.page_of(db, host, row.code, 9) == []
        assert history.with_commitment(db, row.commitment).code == row.code
        match = house.view(row.code)
        assert (match.guests, match.ending.score) == ([False, True], (1, 0))
        assert ratings.standing(db, host, "plakoto") == (pytest.approx(1509.98), 1)
        assert ratings.progress(db, host, "plakoto") == (29, 4)

        with pytest.raises(RefusalError, match="looks like"):
            house.member("Ho\u0455t")
        for number, name in enumerate(OLD_NAMES):
            assert accounts.owner_of(db, names.sign_in_name(name)).account == f"old{number}"
        twin = identity.login_of(db, accounts.log_in(house.work, "old0"))
        accounts.set_password(house.work, twin, OLD_NAMES[0], "a new hash")

        for _ in range(4):
            house.play(twin, house.guest(), length=9, plays=18, loser=1)
        [leader] = ratings.leaders(db, "tavla")
        assert (leader["id"], leader["rating"]) == ("old0", pytest.approx(1580))


def test_a_migration_is_logged_once(tmp_path):
    config = Config(data=tmp_path)
    sample_database(url_of(config).database, 2).close()
    with capture_logs() as logged:
        for _ in range(2):
            create_app(config=config).state.node.database.close()
    assert [(int(line["from_revision"]), int(line["to_revision"])) for line in logged] == [(2, 10)]
