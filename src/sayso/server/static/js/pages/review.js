// What waits for a person: conflicts, side by side, and pins that others have proposed.

import { changed, recordLink } from "../address.js";
import { get, mayWrite, write } from "../api.js";
import { h } from "../dom.js";
import { capital, day, shorten } from "../format.js";
import { button, toast } from "../parts/controls.js";
import { diff } from "../parts/diff.js";
import { empty, heading, paged, section } from "../parts/layout.js";
import { name, pill, statusBadge, textOf, trustBadge } from "../parts/record.js";
import { undoRetraction } from "../parts/removal.js";

const PAGE = 20;
const MOST_QUOTED = 600;

export async function reviewPage() {
  const queue = (path, query, draw) =>
    paged({ fetchPage: (after) => get(path, { ...query, after, limit: PAGE }), draw, into: h("div.stack") });
  const [conflicts, pins] = await Promise.all([
    queue("conflicts", {}, conflictCase),
    queue("records", { kind: "pin", status: "proposed" }, pinCase),
  ]);
  return [
    heading("Review", "Until you settle a conflict, your agent is shown both sides, the more trusted first."),
    pins && section("Proposed pins", pins),
    conflicts && section("Conflicts", conflicts),
    !pins && !conflicts && empty("done", "Nothing is waiting for you", "When two sources disagree, or an agent proposes a standing instruction, it comes here."),
  ];
}

function conflictCase({ id, records, sentences, reason: why }) {
  const reason = reasonField();
  const resolve = (keep, otherwise) => write(`conflicts/${id}/resolve`, { keep, reason: reason.value.trim() || otherwise });
  const keepOne = (kept, dropped) => async () => {
    await resolve(kept.id, "Kept the other side in review.");
    settled(card, `Kept the word of ${kept.source}. The other is retracted.`, () => undoRetraction({ id: dropped.id }));
  };
  const keepBoth = async () => {
    await resolve("both", "Both are true.");
    settled(card, "Kept both. They will not be flagged again.");
  };
  const runs = diff(...sentences.map((sentence) => shorten(sentence, MOST_QUOTED)));
  const sides = records.map((record, at) =>
    side(record, differing(runs, at ? "ins" : "del"), mayWrite() && button("Keep this", keepOne(record, records[1 - at]))),
  );
  const card = h(
    "article.card.case",
    { "aria-label": "Conflict", tabindex: -1 },
    h("header", pill("bad", "Conflict"), h("bdi", capital(why))),
    h("div.sides", sides),
    mayWrite() && h("footer", reason, button("Keep both", keepBoth)),
  );
  return card;
}

/** One side's sentence, with the words that the other lacks marked, if the two are much alike. */
function differing(runs, own) {
  const mine = runs.filter(([kind]) => kind === "same" || kind === own);
  const length = (some) => some.map(([, text]) => text).join("").length;
  const alike = length(runs.filter(([kind]) => kind === "same")) * 3 > length(runs);
  return h("p.text", mine.map(([kind, text]) => (alike && kind === own ? h("mark", text) : text)));
}

function side(record, text, action) {
  return h(
    "div.side",
    h("div.row.apart", h("div.labels", trustBadge(record.trust), name(record.attribution)), statusBadge(record)),
    h("a", { href: recordLink(record.id) }, text),
    h("div.row.apart", h("span.muted.small", day(record.valid_from)), action),
  );
}

function pinCase(pin) {
  const reason = reasonField();
  const approve = async () => {
    const endorsement = { reason: reason.value.trim() || "Approved in review.", level: "owner", if_version: pin.version };
    await write(`records/${pin.id}/endorse`, endorsement);
    settled(card, "Pinned. It now goes into every context.");
  };
  const reject = async () => {
    await write("retract", { id: pin.id, reason: reason.value.trim() || "Rejected in review." });
    settled(card, "Rejected.", () => undoRetraction({ id: pin.id }));
  };
  const card = h(
    "article.card.case",
    { "aria-label": "Proposed pin", tabindex: -1 },
    // In full: whoever approves an instruction must be able to read all of it.
    side(pin, textOf(pin, "", Infinity)),
    mayWrite() && h("footer", reason, button("Reject", reject), button("Approve", approve, ".primary")),
  );
  return card;
}

const reasonField = () => h("input", { "aria-label": "Reason", placeholder: "Your reason, for the ledger" });

function settled(card, message, undo) {
  toast(message, undo);
  card.closest("main")?.focus({ preventScroll: true });
  // Settling one case can settle others that share a record with it.
  changed();
}
