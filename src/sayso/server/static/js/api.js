// The HTTP API. The token is kept by origin and sent as a header, never as a cookie, so no other
// site's request carries it, and no other port on this machine is given it.

const KEPT = "sayso.token";
const MOST_ATTEMPTS = 3;

export const session = { token: null, space: null };

export const hasSecret = () => localStorage.getItem(KEPT) !== null;
export const keepSecret = (secret) => localStorage.setItem(KEPT, secret);
export const forgetSecret = () => localStorage.removeItem(KEPT);
export const mayWrite = () => !session.token.read_only;

/** Calls on the current space. Put names into a path with encodeURIComponent. */
export const get = (path, query = {}) => request("GET", `${inSpace(path)}?${queryString(query)}`);
export const ask = (path, body = {}) => request("POST", inSpace(path), { body });
export const write = (path, body = {}) => request("POST", inSpace(path), { body, key: newKey() });

export async function request(method, path, options = {}) {
  for (let attempt = 1; ; attempt++) {
    const response = await send(method, path, options);
    if (response.ok) return response.status === 204 ? null : response.json();
    if (response.status !== 429 || attempt === MOST_ATTEMPTS) throw await refusal(response, options);
    await new Promise((resume) => setTimeout(resume, 1000 * response.headers.get("Retry-After")));
  }
}

export function queryString(query) {
  const given = Object.entries(query).filter(([, value]) => value != null && value !== "");
  return new URLSearchParams(given).toString();
}

async function send(method, path, { body, key, secret = localStorage.getItem(KEPT) }) {
  const headers = { Authorization: `Bearer ${secret}`, "Content-Type": "application/json" };
  if (key) headers["Idempotency-Key"] = key;
  try {
    return await fetch(`/v1/${path}`, { method, headers, body: body && JSON.stringify(body) });
  } catch (cause) {
    throw new Error("The server does not answer. Is `sayso serve` still running?", { cause });
  }
}

async function refusal(response, { secret }) {
  const answer = await response.json().catch(() => null); // A proxy's own errors are not JSON.
  if (response.status === 401 && !secret) dispatchEvent(new Event("sayso:signed-out"));
  const error = new Error(answer?.error?.message ?? `The server answered ${response.status}.`);
  return Object.assign(error, { code: answer?.error?.code });
}

const inSpace = (path) => `spaces/${encodeURIComponent(session.space)}/${path}`;
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
