// "/" goes to the search box, and the arrow keys walk a list of records.

import { linkTo } from "./address.js";

export function listenForKeys() {
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog, .door")) return;
    if (event.key === "/" && !event.target.matches("input, textarea")) goToSearch(event);
    if (event.key === "ArrowDown") step(event, 1);
    if (event.key === "ArrowUp") step(event, -1);
  });
}

function goToSearch(event) {
  event.preventDefault();
  const box = document.querySelector(".finder input");
  if (!box) location.hash = linkTo("search");
  box?.focus();
}

function step(event, by) {
  const stops = [...document.querySelectorAll("main .finder input, main a.record")];
  const next = stops.includes(event.target) && stops[stops.indexOf(event.target) + by];
  if (next) {
    event.preventDefault();
    next.focus();
  }
}
