// One record: what it says, why it is believed, and how it has changed.

import { changed, linkTo } from "../address.js";
import { get, mayWrite, session, write } from "../api.js";
import { h } from "../dom.js";
import { capital, day, moment } from "../format.js";
import { askReason, button, field, toast } from "../parts/controls.js";
import { drawDiff } from "../parts/diff.js";
import { lineageGraph } from "../parts/graph.js";
import { heading, notice, paged, section } from "../parts/layout.js";
import { idLink, name, someOf, statusBadge, textOf, trustBadge } from "../parts/record.js";
import { previewRemoval } from "../parts/removal.js";

const LONG_TEXT = 400;
const VERSIONS_AT_ONCE = 20;
const MOST_RIVALS = 10;

export async function recordPage({ id }) {
  const lineage = await get(`records/${encodeURIComponent(id)}/why`);
  const { record, versions } = lineage;
  const settle = h("p.small", h("a", { href: linkTo("review") }, "Settle it in the review queue"));
  return [
    h("div.stack", heading(capital(record.kind), h("code", record.id), mayWrite() && actions(record)), summary(record)),
    record.conflicts.length > 0 && section("Conflicts with", await someOf(record.conflicts, MOST_RIVALS), settle),
    section("Lineage", h("p.muted", `This is ${record.trust} because `, withLinks(lineage.trust_reason), "."), lineageGraph(lineage)),
    versions.length > 1 && section("Versions", await history(versions)),
    Object.keys(record.metadata).length > 0 && section("Metadata", h("pre", JSON.stringify(record.metadata, null, 2))),
  ];
}

function summary(record) {
  return h(
    "article.card.padded.stack",
    h("div.labels", trustBadge(record.trust), name(record.attribution), statusBadge(record)),
    textOf(record, record.text.length > LONG_TEXT ? ".large.long" : ".large", Infinity),
    standing(record),
    facts(record),
  );
}

function standing(record) {
  const { status, status_reason: why, tombstone } = record;
  if (!tombstone) return why && notice("caution", h("strong", capital(status)), " because ", withLinks(why), ".");
  const reason = tombstone.reason && [": ", h("bdi", tombstone.reason)];
  return notice("bad", h("strong", capital(status)), " by ", name(tombstone.writer), " on ", moment(tombstone.at), reason);
}

/** The server's own explanations name other records by their ids. */
function withLinks(explanation) {
  const parts = explanation.split(/(?<=^|(?:with|in|on|from|quotes|shown) )([a-z2-7]{12})\b/);
  return parts.map((part, at) => (at % 2 ? idLink(part) : part));
}

function facts(record) {
  const known = {
    Source: h("a", { href: linkTo("search", { source: record.source }) }, record.source),
    "Written by": record.writer,
    Recorded: moment(record.recorded_at),
    "True from": day(record.valid_from),
    "True until": record.valid_until && day(record.valid_until),
    Key: record.key,
    About: record.about.join(", "),
    Conversation: record.conversation,
    Priority: record.priority,
  };
  return h("dl.facts", Object.entries(known).map(([term, value]) => Boolean(value) && h("div", h("dt", term), h("dd", value))));
}

/** Newest first, each against the one before it. */
function history(versions) {
  const newest = versions.toReversed();
  const fetchPage = async (start) => {
    const end = start + VERSIONS_AT_ONCE;
    return { items: newest.slice(start ?? 0, end), next: end < newest.length ? end : null };
  };
  const draw = (version) => versionRow(version, versions[version.version - 2]);
  return paged({ fetchPage, draw, into: h("ol.card.list.versions") });
}

function versionRow(version, previous) {
  return h(
    "li",
    h("span.ordinal", `v${version.version}`),
    previous && version.status !== "erased" ? drawDiff(previous.text, version.text) : textOf(version, "", Infinity),
    h("div.labels", trustBadge(version.trust), name(version.attribution), moment(version.recorded_at), version.reason && h("q", version.reason)),
  );
}

function actions(record) {
  const removal = (label, route, variant) => button(label, () => previewRemoval(route, { id: record.id }), variant);
  if (record.status === "erased") return null;
  if (record.status === "retracted") return h("div.row.actions", removal("Restore", "restore"), removal("Erase", "erase"));
  return h(
    "div.row.actions",
    record.trust !== "owner" && button("Endorse", () => endorse(record)),
    record.kind !== "turn" && button("Revise", () => revise(record)),
    removal("Retract", "retract"),
    removal("Erase", "erase"),
  );
}

function endorse(record) {
  askReason({
    title: "Endorse this record?",
    verb: "Endorse",
    content: h("p", "This version will be trusted as far as you are. Its source gains nothing."),
    async act(reason) {
      const endorsed = await write(`records/${record.id}/endorse`, { reason, if_version: record.version });
      toast(`Its trust is now ${endorsed.trust}.`);
      changed();
    },
  });
}

function revise(record) {
  const text = h("textarea", { required: true, autofocus: true, rows: 4 }, record.text);
  askReason({
    title: "Revise this record",
    verb: "Revise",
    content: field("What it should say, on your say-so", text),
    async act(reason) {
      const revision = { text: text.value, source: session.token.writer, reason, if_version: record.version };
      const stored = await write(`records/${record.id}/revise`, revision);
      toast(stored.id === record.id ? `Saved as version ${stored.version}.` : "It outranks you, so yours was stored as a rival claim.");
      changed();
    },
  });
}
