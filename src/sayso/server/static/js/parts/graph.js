// A record's lineage, drawn from its original sources at the top down to the record itself.

import { linkTo, recordLink } from "../address.js";
import { h, svg } from "../dom.js";
import { capital, count, sum } from "../format.js";
import { name, statusBadge, textOf, trustBadge } from "./record.js";

const WIDTH = 256;
const RECORD_HEIGHT = 86;
const ORIGIN = { width: 200, height: 32 };
const GAP = { x: 20, y: 40 };
const MOST_RECORDS = 40;

const keyOf = ({ id, version }) => `${id}@${version}`;

export function lineageGraph(lineage) {
  const shown = [lineage, ...lineage.ancestors].slice(0, MOST_RECORDS);
  const rows = arrange(connect(shown));
  const size = place(rows);
  const nodes = rows.flat();
  const edges = svg("svg", { ...size, "aria-hidden": "true" }, nodes.map((node) => node.parents.map((from) => edge(from, node))));
  const graph = h("div.graph", { style: pixels(size) }, edges, nodes.map(drawNode));
  const hidden = lineage.ancestors.length + 1 - shown.length;
  const canvas = h("div.card.canvas.scrolls", { role: "group", "aria-label": "Lineage" }, graph);
  // The record itself is in the middle, which a graph that is wider than the screen would hide.
  new ResizeObserver(() => (canvas.scrollLeft = (canvas.scrollWidth - canvas.clientWidth) / 2)).observe(canvas);
  return [
    canvas,
    hidden > 0 && h("p.muted.small", `${count(hidden, "earlier record")} not drawn. Open one at the top to go further back.`),
  ];
}

/** A record that rests on no other hangs from the source that said it. */
function connect(items) {
  const nodes = new Map(items.map((item) => [keyOf(item.record), { item, width: WIDTH, height: RECORD_HEIGHT }]));
  for (const node of nodes.values()) {
    const { record, parents } = node.item;
    const origin = { source: record.source, parents: [], ...ORIGIN };
    node.parents = parents.length ? parents.map((parent) => nodes.get(keyOf(parent))).filter(Boolean) : [origin];
  }
  const [root] = nodes.values();
  return Object.assign(root, { isRoot: true });
}

/** Rows from the top. Each node sits just above the highest of those that rest on it. */
function arrange(root) {
  const depths = new Map();
  for (let row = [root], depth = 0; row.length; depth++) {
    row.forEach((node) => depths.set(node, depth));
    row = [...new Set(row.flatMap((node) => node.parents))];
  }
  const rows = [];
  for (const [node, depth] of depths) (rows[depth] ??= []).push(node);
  return rows.reverse();
}

function place(rows) {
  const pitch = WIDTH + GAP.x;
  const width = Math.max(...rows.map((row) => row.length)) * pitch - GAP.x;
  let bottom = -GAP.y;
  for (const row of rows) {
    bottom += GAP.y + Math.max(...row.map((node) => node.height));
    row.forEach((node) => (node.top = bottom - node.height));
  }
  // From the bottom up, each node goes over what rests on it, as far as its neighbours allow.
  const all = rows.flat();
  for (const row of rows.toReversed()) {
    let least = WIDTH / 2;
    row.forEach((node, at) => {
      const below = all.filter((other) => other.parents.includes(node));
      const wanted = below.length ? sum(below.map((child) => over(child, node, pitch))) / below.length : width / 2;
      node.centre = Math.min(Math.max(wanted, least), width - WIDTH / 2 - (row.length - 1 - at) * pitch);
      least = node.centre + pitch;
    });
  }
  return { width, height: bottom };
}

const over = (child, parent, pitch) => child.centre + (child.parents.indexOf(parent) - (child.parents.length - 1) / 2) * pitch;

function edge(from, to) {
  const [x1, y1, y2] = [from.centre, from.top + from.height, to.top - 3];
  const x2 = over(to, from, Math.min(48, (WIDTH - 48) / to.parents.length));
  const middle = (y1 + y2) / 2;
  const d = `M${x1} ${y1}C${x1} ${middle} ${x2} ${middle - 6} ${x2} ${y2}m-4 -5l4 5l4 -5`;
  return svg("path.edge", { d, "data-tone": from.item?.record.trust ?? "" });
}

function drawNode(node) {
  const style = pixels({ left: node.centre - node.width / 2, top: node.top, width: node.width, height: node.height });
  if (!node.item) return h("a.node.origin", { style, href: linkTo("sources", { containing: node.source }) }, name(node.source));
  const { record, trust_reason: why } = node.item;
  return h(
    "a.node",
    { style, href: recordLink(record.id), title: capital(why), "data-tone": record.trust, "aria-current": node.isRoot && "page" },
    textOf(record),
    h("div.labels", trustBadge(record.trust), h("bdi", record.attribution), record.status !== "current" && statusBadge(record)),
  );
}

const pixels = (lengths) => Object.fromEntries(Object.entries(lengths).map(([side, length]) => [side, `${length}px`]));
