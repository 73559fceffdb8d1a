// One receipt: what the model saw, what it did not, and whose fault a wrong answer was.

import { linkTo } from "../address.js";
import { ask, get } from "../api.js";
import { fill, h } from "../dom.js";
import { capital } from "../format.js";
import { field, form } from "../parts/controls.js";
import { notice, section } from "../parts/layout.js";
import { name, pill, recordList, recordRow, someOf } from "../parts/record.js";
import { questionOf, receiptLabels } from "./receipts.js";

const MOST_LEFT_OUT = 15;
const WHY_LEFT_OUT = { over_budget: "Did not fit the budget", removed: "Had been removed", withheld: "Withheld by trust or a filter" };
const FAULTS = { data: "The data is at fault.", retrieval: "The retrieval is at fault.", model: "The model is at fault." };
const VERDICT_TONES = { supported: "good", contradicted: "bad", unsupported: "caution" };

export async function receiptPage({ id }) {
  const replay = await get(`receipts/${encodeURIComponent(id)}`);
  const { served, hits, changes } = replay;
  const leftOut = Object.keys(served.left_out);
  const whyLeftOut = (record) => pill("caution", WHY_LEFT_OUT[served.left_out[record.id]]);
  const changeRow = ({ now, what }) => recordRow(now, h("span", capital(what)));
  return [
    h(
      "header.stack",
      h("p.crumbs", h("a", { href: linkTo("receipts") }, "Receipts"), " / ", h("code", served.id)),
      h("h1", h("bdi", questionOf(served))),
      h("div.labels", receiptLabels(served)),
    ),
    section("Was the answer wrong?", diagnosisForm(served.id)),
    section("What the model saw", h("div.card.padded.stack", channel("As instructions", replay.system), channel("As data", replay.data))),
    hits.length > 0 && section("Its records, as they stood then", recordList(hits)),
    section("Left out", leftOut.length ? await someOf(leftOut, MOST_LEFT_OUT, whyLeftOut) : h("p.muted", "Nothing that was found was left out.")),
    changes.length > 0 && section("Changed since", h("ul.card.list", changes.map(changeRow))),
  ];
}

const channel = (title, text) => text && [h("h3", title), h("pre.seen", { tabindex: 0 }, text)];

function diagnosisForm(receipt) {
  const answer = h("textarea", { required: true });
  const expected = h("textarea");
  const result = h("div.stack", { role: "status" });
  const diagnose = async () => {
    const body = { answer: answer.value, expected: expected.value.trim() || null };
    fill(result, verdict(await ask(`receipts/${receipt}/diagnose`, body)));
  };
  const fields = h("div.pair", field("What the model answered", answer), field("What it should have said (optional)", expected));
  return h("div.card.padded.stack", form(diagnose, fields, h("button.button.primary", "Diagnose")), result);
}

function verdict({ cause, fault, explanation, commands, claims, record }) {
  const title = `${capital(cause.replaceAll("_", " "))}. ${FAULTS[fault] ?? ""}`;
  return [
    notice(fault ? "bad" : "good", h("p", h("strong", title)), h("p", explanation)),
    record && recordList([record]),
    claims.length > 0 && [h("h3", "Claim by claim"), claims.map(claimRow)],
    commands.length > 0 && [h("h3", "To mend it"), h("pre", commands.join("\n"))],
  ];
}

const claimRow = ({ text, verdict, source }) =>
  h("div.row", pill(VERDICT_TONES[verdict], capital(verdict)), h("bdi", text), source && h("span.muted", "by ", name(source)));
