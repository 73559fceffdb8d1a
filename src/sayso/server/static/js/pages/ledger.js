// The state of the ledger: its size, whether it verifies, and its latest entries.

import { ask, get } from "../api.js";
import { fill, h } from "../dom.js";
import { capital, count, moment, number, shorten, sum } from "../format.js";
import { button, field, form, toast } from "../parts/controls.js";
import { heading, notice, paged, section } from "../parts/layout.js";
import { nothingStored } from "../parts/memories.js";
import { idLink, name } from "../parts/record.js";

const PAGE = 30;
const MOST_LINKED = 2;
const MOST_PROBLEMS = 20;

const ACTS = {
  version: "Wrote",
  name: "Met a new name",
  trust: "Set trust",
  endorse: "Endorsed",
  retract: "Retracted",
  restore: "Restored",
  erase: "Erased",
  conflict: "Flagged a conflict",
  dismiss: "Kept both",
  checked: "Checked for conflicts",
  shown: "Was shown",
  gap: "Noted a gap",
  heard: "Was told of gaps",
  digest: "Summarised",
};

export async function ledgerPage() {
  const [overview, { checkpoint }] = await Promise.all([get("overview"), get("checkpoint")]);
  const top = heading("Ledger", "Every act, in order. It only grows, and all else is rebuilt from it.");
  if (!overview.entries) return [top, nothingStored()];
  const unpurged = overview.purge_pending && notice("caution", "Erased text may remain in the files until other readers let go of the store.");
  return [
    top,
    h("div.stack", figures(overview), unpurged, h("div.pair", verifier(), checkpointCard(checkpoint))),
    section("Latest entries", await entries(overview.entries)),
  ];
}

function figures({ entries, records, unindexed, unchecked }) {
  const all = { Entries: entries, Records: sum(Object.values(records)), "Waiting for the index": unindexed, "Waiting for a check": unchecked };
  return h("dl.figures", Object.entries(all).map(([term, value]) => h("div.card", h("dt", term), h("dd", number(value)))));
}

function verifier() {
  const older = h("textarea", { spellcheck: "false" });
  const result = h("div.stack", { role: "status" });
  const verify = async () => {
    fill(result, h("p.muted", "Replaying the ledger…"));
    const checkpoint = older.value.trim() ? `${older.value.trim()}\n` : null;
    const report = await ask("verify", { checkpoint }).finally(() => fill(result));
    fill(result, outcome(report));
  };
  const content = [h("h2", "Verify"), field("An earlier checkpoint, to rule out a rewrite (optional)", older)];
  return h("div.card.padded.stack", form(verify, content, h("button.button.primary", "Verify")), result);
}

function outcome({ ok, entries, problems }) {
  if (ok) return notice("good", h("strong", "Intact."), ` ${count(entries, "entry", "entries")}, their contents and the indexes agree.`);
  return notice("bad", h("strong", `${count(problems.length, "problem")}.`), problems.slice(0, MOST_PROBLEMS).map((problem) => h("p", problem)));
}

function checkpointCard(checkpoint) {
  const copy = async () => {
    await navigator.clipboard.writeText(checkpoint);
    toast("Copied. Keep it where this machine cannot change it.");
  };
  return h(
    "div.card.padded.stack",
    h("h2", "Checkpoint"),
    h("pre", checkpoint),
    h("div.row", navigator.clipboard && button("Copy", copy), h("span.muted.small", "Kept elsewhere, it reveals a rollback.")),
  );
}

/** Entries are numbered from 1 without gaps, so paging backwards is subtraction. */
function entries(size) {
  const fetchPage = async (cursor) => {
    const end = cursor ?? size;
    const since = Math.max(end - PAGE, 0);
    const { items } = await get("changes", { since, limit: end - since });
    return { items: items.toReversed(), next: since || null };
  };
  const head = h("tr", h("th", "Entry"), h("th.wide-only", "When"), h("th", "Writer"), h("th", "Act"), h("th.wide-only", "Reason"));
  return paged({ fetchPage, draw: entryRow, into: h("tbody"), frame: (body) => h("div.card.scrolls", h("table.entries", h("thead", head), body)) });
}

function entryRow({ seq, at, op, writer, records, reason }) {
  const links = records.slice(0, MOST_LINKED).map((id) => [" ", idLink(id)]);
  const more = records.length > MOST_LINKED && h("span.muted", ` and ${number(records.length - MOST_LINKED)} more`);
  return h(
    "tr",
    h("td.muted", number(seq)),
    h("td.muted.wide-only", moment(at)),
    h("td", writer && name(writer)),
    h("td", ACTS[op] ?? capital(op), links, more),
    h("td.muted.wraps.wide-only", reason && h("bdi", shorten(reason, 160))),
  );
}
