// Sign in, then draw whichever page the address names.

import { here } from "./address.js";
import { forgetSecret, hasSecret, request, session } from "./api.js";
import { fill, h } from "./dom.js";
import { capital } from "./format.js";
import { listenForKeys } from "./keys.js";
import { ledgerPage } from "./pages/ledger.js";
import { receiptPage } from "./pages/receipt.js";
import { receiptsPage } from "./pages/receipts.js";
import { recordPage } from "./pages/record.js";
import { reviewPage } from "./pages/review.js";
import { searchPage } from "./pages/search.js";
import { followLink, signInPage } from "./pages/sign-in.js";
import { sourcesPage } from "./pages/sources.js";
import { timelinePage } from "./pages/timeline.js";
import { empty, loader } from "./parts/layout.js";
import { applyTheme, makeShell } from "./shell.js";

const PAGES = new Map([
  ["search", searchPage],
  ["record", recordPage],
  ["review", reviewPage],
  ["timeline", timelinePage],
  ["receipts", receiptsPage],
  ["receipt", receiptPage],
  ["sources", sourcesPage],
  ["ledger", ledgerPage],
]);

const app = document.getElementById("app");
let spaces = [];
let shell = null;
let load = null;

async function navigate() {
  try {
    if (here().page === "sign-in") {
      shell = null;
      await followLink(here().query);
    }
    if (!hasSecret()) return showSignIn();
    if (!shell) await identify();
    await draw();
  } catch (error) {
    showSignIn(error.message);
  }
}

async function identify() {
  const [token, listed] = await Promise.all([request("GET", "token"), request("GET", "spaces?limit=1000")]);
  session.token = token;
  spaces = listed.items;
}

async function draw() {
  const place = here();
  const space = place.query.space ?? session.space ?? (spaces.includes("default") ? null : spaces[0]) ?? "default";
  if (!shell || space !== session.space) {
    session.space = space;
    shell = makeShell(spaces);
    load = loader(shell.main);
    fill(app, shell.element);
  }
  shell.mark(place.page);
  shell.countWaiting();
  document.title = `${capital(place.page)} · ${space} · Sayso`;
  document.querySelector("dialog")?.close();
  await drawPage();
  scrollTo(0, 0);
  if (!shell?.main.contains(document.activeElement)) shell?.main.focus({ preventScroll: true });
}

function drawPage() {
  const place = here();
  const page = PAGES.get(place.page) ?? (async () => empty("search", "There is no such page", "Choose one from the menu."));
  return load(async () => h("div.stack.loose", await page(place).catch(whenMissing)));
}

function whenMissing(error) {
  if (error.code !== "not_found") throw error;
  return empty("search", "It is not here", `${error.message} It may be in another space.`);
}

function showSignIn(problem) {
  shell = session.space = null;
  document.title = "Sign in · Sayso";
  fill(app, signInPage(problem, navigate));
}

addEventListener("hashchange", navigate);
addEventListener("sayso:changed", ({ detail }) => {
  shell?.countWaiting();
  if (shell && detail.redraw) drawPage();
});
addEventListener("sayso:signed-out", () => {
  forgetSecret();
  showSignIn("You are signed out.");
});
applyTheme();
listenForKeys();
navigate();
