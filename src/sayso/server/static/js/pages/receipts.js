// Every context that was served, newest first.

import { linkTo } from "../address.js";
import { get } from "../api.js";
import { h } from "../dom.js";
import { count, moment, number, shorten } from "../format.js";
import { empty, heading, paged } from "../parts/layout.js";
import { name, pill } from "../parts/record.js";

export async function receiptsPage() {
  const whenEmpty = () =>
    empty(
      "receipts",
      "No context has been served yet",
      "Each time an agent asks for context, a receipt keeps what it was shown and what was left out.",
      'sayso context "Where do payouts go?"',
    );
  return [
    heading("Receipts", "What the model saw, each time it asked. Open one to trace a wrong answer."),
    await paged({ fetchPage: (before) => get("receipts", { before, limit: 30 }), draw: receiptRow, whenEmpty }),
  ];
}

export function questionOf({ query }) {
  if (query === null) return "A question that was erased";
  return shorten(query, 300) || "A briefing";
}

export const receiptLabels = (receipt) => [
  name(receipt.writer),
  moment(receipt.at),
  receipt.conversation && h("span", "In ", h("bdi", receipt.conversation)),
  h("span", `Budget of ${number(receipt.budget)} tokens`),
];

function receiptRow(receipt) {
  const leftOut = Object.keys(receipt.left_out).length;
  return h(
    "li",
    h(
      "a.record",
      { href: linkTo(`receipt/${receipt.id}`), "data-status": "current" },
      h(receipt.query ? "p.text.clamped" : "p.text.gone", questionOf(receipt)),
      h("div.row", leftOut > 0 && pill("caution", `${number(leftOut)} left out`), pill("", `${count(receipt.shown.length, "record")} shown`)),
      h("div.labels", receiptLabels(receipt)),
    ),
  );
}
