// The pieces that pages are laid out with.

import { session } from "../api.js";
import { fill, h } from "../dom.js";
import { icon } from "../icons.js";
import { button } from "./controls.js";

export const brand = () => h("div.brand", h("img", { src: "/static/icon.svg", alt: "" }), "Sayso");

export const heading = (title, about, aside) => h("header.heading", h("div", h("h1", title), about && h("p", about)), aside);

export const section = (title, ...content) => h("section.stack", h("h2", title), content);

export const empty = (picture, title, advice, ...commands) =>
  h("div.empty", icon(picture), h("h2", title), h("p", advice), commands.length > 0 && h("pre", inThisSpace(commands)));

function inThisSpace(commands) {
  const quoted = `'${session.space.replaceAll("'", "'\\''")}'`;
  return [session.space !== "default" && `export SAYSO_SPACE=${quoted}`, ...commands].filter(Boolean).join("\n");
}

export const notice = (tone, ...content) => h("div.notice", { "data-tone": tone }, content);

export const failure = (message) => h("div.notice", { "data-tone": "bad", role: "alert" }, message);

/** Gives load(make), which fills the element with what `make` resolves to. The latest call wins. */
export function loader(element) {
  let latest = 0;
  return async (make) => {
    const mine = ++latest;
    element.ariaBusy = "true";
    const content = await make().catch((error) => failure(error.message));
    if (mine !== latest) return;
    fill(element, content).ariaBusy = "false";
  };
}

/** A part of a page that arrives later than the rest. */
export function later(make) {
  const element = h("div.stack");
  loader(element)(make);
  return element;
}

/**
 * A listing that grows a page at a time. `fetchPage(cursor)` gives { items, next }, `draw` makes
 * an item's element, and `into` takes those elements. `frame` wraps it.
 */
export async function paged({ fetchPage, draw, whenEmpty, into = h("ul.card.list"), frame = (it) => it }) {
  let cursor = null;
  const extend = async () => {
    const page = await fetchPage(cursor);
    const added = page.items.map(draw);
    into.append(...added);
    cursor = page.next;
    more.hidden = cursor === null;
    return added;
  };
  const more = button("Show more", async () => (await extend())[0]?.querySelector("a, button")?.focus(), ".more");
  return (await extend()).length ? h("div.stack", frame(into), more) : whenEmpty?.();
}
