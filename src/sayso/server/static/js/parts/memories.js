// The records that answer a query or, with no query, the latest ones.

import { ask, get } from "../api.js";
import { empty, paged } from "./layout.js";
import { recordList, recordRow } from "./record.js";

const PAGE = 30;

/** `filters` may hold kind, source, min_trust, as_of and valid_at; and, for a listing, status. */
export async function memories(query, filters, whenEmpty) {
  if (!query.trim()) {
    const fetchPage = (after) => get("records", { ...filters, after, limit: PAGE, newest_first: true });
    return paged({ fetchPage, draw: (record) => recordRow(record), whenEmpty });
  }
  const { kind, source, status, ...rest } = filters;
  const where = given({ kind: kind || ["note", "passage", "turn", "summary", "pin", "lesson"], source });
  const hits = await ask("recall", { query, limit: PAGE, where, ...given(rest) });
  if (hits.length) return recordList(hits);
  return empty("search", "Memory holds nothing on that", "An agent that asked this would be told so. Try other words, or fewer filters.");
}

export const nothingStored = () =>
  empty(
    "sources",
    "Nothing is remembered here yet",
    "Give this space a note or a folder of documents, or make a token for your agent. What it learns appears here, with who said it.",
    'sayso remember "Payouts go to account 4471." --source user',
    "sayso ingest docs/",
    "sayso token create agent",
  );

const given = (values) => Object.fromEntries(Object.entries(values).filter(([, value]) => value));
