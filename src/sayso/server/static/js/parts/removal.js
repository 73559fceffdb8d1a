// Retracting, restoring and erasing. Each first shows all that it would reach.

import { changed } from "../address.js";
import { ask, write } from "../api.js";
import { h } from "../dom.js";
import { count } from "../format.js";
import { askReason, toast } from "./controls.js";
import { notice } from "./layout.js";
import { someOf } from "./record.js";

const MOST_PREVIEWED = 8;

const ACTS = {
  retract: { verb: "Retract", done: "Retracted", effect: "will stop being served. You can undo this.", variant: "danger" },
  restore: { verb: "Restore", done: "Restored", effect: "will be served again.", variant: "primary" },
  erase: { verb: "Erase", done: "Erased", effect: "will be destroyed, in every version. This cannot be undone.", variant: "danger" },
};

/** `target` is { id } or { source }. */
export async function previewRemoval(route, target) {
  const { verb, done, effect, variant } = ACTS[route];
  const impact = await ask(route, { ...target, reason: "preview", dry_run: true });
  askReason({
    title: `${verb} ${target.source ?? "this record"}?`,
    verb,
    variant,
    content: [
      h("p", h("strong", count(impact.records.length, "record")), ` ${effect}`),
      impact.records.length > 0 && (await someOf(impact.records, MOST_PREVIEWED)),
      route !== "restore" && consequences(impact, target),
    ],
    async act(reason) {
      const reached = await write(route, { ...target, reason });
      toast(`${done} ${count(reached.records.length, "record")}.`, route === "retract" && (() => undoRetraction(target)));
      if (reached.purge_pending) toast("Its bytes leave the files once other readers let go of the store.");
      changed();
    },
  });
}

export async function undoRetraction(target) {
  await write("restore", { ...target, reason: "Undone in the inspector." });
  changed();
}

function consequences({ receipts, exposed, parents }, target) {
  const points = [
    target.source && "Nothing more will be accepted from this source until it is restored.",
    receipts.length > 0 && `A model has already been shown this in ${count(receipts.length, "context")}.`,
    exposed.length > 0 && `An agent wrote ${count(exposed.length, "other record")} after seeing it, which this leaves alone.`,
    parents.length > 0 && `It came from ${count(parents.length, "record")}, which may hold the same words.`,
  ].filter(Boolean);
  return points.length > 0 && notice("caution", points.join(" "));
}
