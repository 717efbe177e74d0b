// Keeps the store current: objects by the event stream, diagnoses by asking again.

import { hasCode, listVerdicts, messageOf, readEvents } from "./api.js";
import { idOf, store, toEntry } from "./store.js";

/** @param {number} ms */
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Runs task every interval while the tab is in view, and sooner when the function that it returns
 * is called. A slow task is run less often, so that a large cluster does not keep a small server busy.
 * @param {number} interval
 * @param {() => Promise<void>} task
 */
export function poll(interval, task) {
  let due = false;
  let wake = () => {};
  const soon = () => {
    due = true;
    wake();
  };
  document.addEventListener("visibilitychange", soon);
  (async () => {
    for (;;) {
      due = false;
      const start = performance.now();
      if (!document.hidden) await task();
      const took = Math.min(performance.now() - start, 10_000);
      await sleep(100 + 2 * took);
      if (due) continue;
      await new Promise((resolve) => {
        wake = () => resolve(undefined);
        setTimeout(resolve, interval + 8 * took);
      });
    }
  })();
  return soon;
}

/**
 * Follows the cluster until the token is refused.
 * @param {object} on
 * @param {(ref?: Ref) => void} on.change The store has changed; ref is the object, if it was one.
 * @param {(problem: string) => void} on.connection The problem is "" once the stream is current.
 */
export async function follow(on) {
  let following = true;
  const diagnose = poll(4000, async () => {
    if (!following || !store.loaded) return;
    // Without verdicts the list says "Checking", and the detail view tells what failed.
    const { items } = await listVerdicts().catch(() => ({ items: [] }));
    store.verdicts = new Map(items.map((verdict) => [idOf(verdict), verdict]));
    on.change();
  });

  for (let failures = 0; ; failures++) {
    await inView();
    /** @type {Map<string, Entry>} */
    const entries = new Map();
    let problem = "The connection was lost.";
    // Browsers allow six connections to a host, so a tab out of view gives up its stream.
    const hidden = new AbortController();
    document.addEventListener("visibilitychange", () => hidden.abort(), { signal: hidden.signal });
    try {
      await readEvents((name, change) => {
        if (name === "synced") {
          // Swapping in the whole set also drops what was deleted while we were away.
          store.entries = entries;
          store.loaded = true;
          failures = 0;
          on.connection("");
        } else {
          apply(entries, name, change);
        }
        if (name === "existing") return;
        on.change(name === "synced" ? undefined : change);
        diagnose();
      }, hidden.signal);
    } catch (error) {
      following = !hasCode(error, 401);
      if (!following) return;
      problem = messageOf(error);
      if (hasCode(error, 403)) {
        // Someone whose namespaces are still empty gets no stream, and must be able to add a first site.
        store.entries = entries;
        store.loaded = true;
        on.change();
      }
    }
    if (hidden.signal.aborted) continue;
    hidden.abort();
    if (failures > 0) on.connection(problem);
    await sleep(Math.min(250 * 2 ** failures, 5000));
  }
}

async function inView() {
  while (document.hidden) {
    await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
  }
}

/**
 * @param {Map<string, Entry>} entries
 * @param {string} name
 * @param {Change} change
 */
function apply(entries, name, change) {
  const id = idOf(change);
  const known = entries.get(id)?.object;
  if (name === "deleted") {
    entries.delete(id);
    store.verdicts.delete(id);
  } else if (change.object) {
    entries.set(id, toEntry(change.resource, change.object));
  } else if (name === "status" && known) {
    entries.set(id, toEntry(change.resource, { ...known, status: change.status }));
  }
}
