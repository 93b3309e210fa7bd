"""The page's IndexedDB, for tests that put matches there or read what it has kept."""

import json

from tavla.app.match.reports import finished
from tavla.app.match.stored_match import write_header
from tavla.records.codec import write_event
from tests.support.tables import name_of

# Puts the items into the store, and answers with all that it then holds, as JSON.
STORE = """([items]) => new Promise((resolve, reject) => {
  const opening = indexedDB.open("tavla-royale", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("items");
  opening.onerror = () => reject(opening.error);
  opening.onsuccess = () => {
    const transaction = opening.result.transaction("items", "readwrite");
    const store = transaction.objectStore("items");
    for (const [key, value] of Object.entries(items)) store.put(value, key);
    const [keys, values] = [store.getAllKeys(), store.getAll()];
    transaction.oncomplete = () => {
      opening.result.close();
      resolve(JSON.stringify(Object.fromEntries(keys.result.map((k, i) => [k, values.result[i]]))));
    };
  };
})"""


def mode_of(table):
    return "computer" if table.players[1].level else "pass"


def rows_of(tables, mode=None):
    """What the store would hold if these matches had been played on the device."""
    rows = {}
    for table in tables:
        name = name_of(table)
        seq = len(table.events)
        rows[f"header/{name}"] = write_header(table)
        rows[f"events/{name}/{seq:06}"] = [write_event(event) for event in table.events]
        if table.match.is_over:
            kept = finished(table.record())
            rows |= {f"record/{name}": kept["record"], f"summary/{name}": kept["summary"]}
        else:
            rows[f"current/{mode or mode_of(table)}"] = {"id": name, "seq": seq}
    return json.loads(json.dumps(rows))
