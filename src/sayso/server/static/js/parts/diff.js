// The difference between two texts, word by word.

import { h } from "../dom.js";

// Past this many comparisons, the changed middle is shown as replaced whole.
const MOST_CELLS = 4_000_000;

const segmenter = new Intl.Segmenter(undefined, { granularity: "word" });

/** Runs of ["same" | "del" | "ins", text]. */
export function diff(before, after) {
  const [old, now] = [before, after].map((text) => Array.from(segmenter.segment(text), (part) => part.segment));
  const shortest = Math.min(old.length, now.length);
  let head = 0;
  let tail = 0;
  while (head < shortest && old[head] === now[head]) head++;
  while (tail < shortest - head && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  const middle = align(old.slice(head, old.length - tail), now.slice(head, now.length - tail));
  const steps = [["same", old.slice(0, head).join("")], ...middle, ["same", old.slice(old.length - tail).join("")]];
  return merge(steps.filter(([, text]) => text));
}

export const drawDiff = (before, after) =>
  h("p.text", diff(before, after).map(([kind, text]) => (kind === "same" ? text : h(kind, text))));

/** By longest common subsequence. */
function align(old, now) {
  if (old.length * now.length > MOST_CELLS) return [["del", old.join("")], ["ins", now.join("")]];
  const common = Array.from({ length: old.length + 1 }, () => new Uint16Array(now.length + 1));
  for (let i = old.length - 1; i >= 0; i--) {
    for (let j = now.length - 1; j >= 0; j--) {
      common[i][j] = old[i] === now[j] ? common[i + 1][j + 1] + 1 : Math.max(common[i + 1][j], common[i][j + 1]);
    }
  }
  const steps = [];
  let [i, j] = [0, 0];
  while (i < old.length && j < now.length) {
    if (old[i] === now[j]) {
      steps.push(["same", old[i++]]);
      j++;
    } else if (common[i + 1][j] >= common[i][j + 1]) steps.push(["del", old[i++]]);
    else steps.push(["ins", now[j++]]);
  }
  return [...steps, ["del", old.slice(i).join("")], ["ins", now.slice(j).join("")]];
}

const isChange = (step) => step !== undefined && step[0] !== "same";

/** A shared space between two changes joins them, so that a changed phrase reads as one. */
function merge(steps) {
  const runs = [];
  let [removed, added] = ["", ""];
  for (const [at, [kind, text]] of steps.entries()) {
    const bridges = kind === "same" && removed && added && !text.trim() && isChange(steps[at + 1]);
    if (kind === "del" || bridges) removed += text;
    if (kind === "ins" || bridges) added += text;
    if (kind === "same" && !bridges) {
      runs.push(["del", removed], ["ins", added], [kind, text]);
      [removed, added] = ["", ""];
    }
  }
  return [...runs, ["del", removed], ["ins", added]].filter(([, text]) => text);
}
