// Where the inspector is: #/page/id?space=...  A fragment is never sent to the server.

import { queryString, session } from "./api.js";

export function here() {
  const [path, query] = location.hash.replace(/^#\/?/, "").split("?");
  const [page, id] = path.split("/");
  return { page: page || "search", id, query: Object.fromEntries(new URLSearchParams(query)) };
}

export const linkTo = (path, query = {}) => `#/${path}?${queryString({ space: session.space, ...query })}`;
export const recordLink = (id) => linkTo(`record/${id}`);

/** Keep a page's controls in its address, so that Back and reloading return to them. */
export function keepInAddress(page, query) {
  if (here().page === page) history.replaceState(null, "", linkTo(page, query));
}

/** Something was written: count the review queue again, and perhaps draw the page again. */
export function changed({ redraw = true } = {}) {
  dispatchEvent(new CustomEvent("sayso:changed", { detail: { redraw } }));
}
