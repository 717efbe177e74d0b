// Signing in, routing, and what clicks and keys do.

import { getSession, hasCode, messageOf, token } from "./api.js";
import { hasDetail, loadDetail, renderDetail } from "./detail.js";
import { toast } from "./dialog.js";
import { find } from "./dom.js";
import { addDomain, confirmRemoval, edit } from "./editor.js";
import { renderList, setFilter, showMore } from "./list.js";
import { follow, poll } from "./live.js";
import { publish } from "./publish.js";
import { idOf, store } from "./store.js";

const app = find("#app", HTMLElement);
const search = find("#search", HTMLInputElement);
const signIn = find("#sign-in", HTMLFormElement);
const tokenField = find("#token", HTMLInputElement);

/** The address of a detail view is #/resource/namespace/name. */
const selectedId = () => location.hash.slice(2);
const selected = () => store.entries.get(selectedId());

function render() {
  renderList(selectedId());
  renderDetail(selectedId());
}

let renderTimer = 0;

/** Draws once for a burst of events. */
function renderSoon() {
  renderTimer ||= setTimeout(() => {
    renderTimer = 0;
    render();
  }, 80);
}

const refreshDetail = poll(2000, async () => {
  const entry = selected();
  if (!entry || app.hidden) return;
  await loadDetail(entry);
  render();
});

/** @param {string} problem */
function showConnection(problem) {
  const live = find("#live", HTMLElement);
  live.className = problem ? "pending" : "ok";
  live.textContent = problem ? "Offline" : "Live";
  find("#outage", HTMLElement).textContent = problem && `${problem} Trying again; what you see may be out of date.`;
}

/** @param {string} problem */
function askForToken(problem) {
  app.hidden = true;
  signIn.hidden = false;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  find("#sign-in-error", HTMLElement).textContent = problem;
  tokenField.focus();
}

async function start() {
  if (!token.get()) return askForToken("");
  try {
    store.session = await getSession();
  } catch (error) {
    if (hasCode(error, 401)) token.set("");
    return askForToken(messageOf(error));
  }
  signIn.hidden = true;
  app.hidden = false;
  find("#user", HTMLElement).textContent = store.session.user.replace(/^system:serviceaccount:/, "");
  render();
  await follow({
    connection: showConnection,
    change(ref) {
      renderSoon();
      if (ref ? idOf(ref) === selectedId() : !hasDetail(selectedId())) refreshDetail();
    },
  });
  token.set("");
  Object.assign(store, { entries: new Map(), verdicts: new Map(), loaded: false });
  askForToken("Your token is no longer accepted. Sign in again.");
}

/** @type {Record<string, (value: string, entry?: Entry) => void | Promise<void>>} */
const actions = {
  publish,
  filter: setFilter,
  more: showMore,
  "add-domain": addDomain,
  "show-all": () => {
    search.value = "";
    setFilter("");
  },
  edit: (_, entry) => entry && edit(entry),
  remove: (_, entry) => entry && confirmRemoval(entry),
};

app.addEventListener("click", async ({ target }) => {
  const button = target instanceof Element && target.closest("[data-action]");
  if (!(button instanceof HTMLElement)) return;
  try {
    await actions[button.dataset.action ?? ""]?.(button.dataset.value ?? "", selected());
  } catch (error) {
    toast(messageOf(error));
  }
  render();
});

/** @param {number} step */
function moveFocus(step) {
  const links = [...document.querySelectorAll("a.details")];
  const next = links[links.findIndex((link) => link.parentElement?.contains(document.activeElement)) + step];
  (next instanceof HTMLElement ? next : search).focus();
}

document.onkeydown = (event) => {
  if (app.hidden || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
  const typing = event.target === search;
  const inList = find("#list", HTMLElement).contains(document.activeElement);
  if (event.key === "/" && !typing) search.select();
  else if (event.key === "Escape" && !typing && selectedId()) location.hash = "/";
  else if (event.key === "ArrowDown" && (typing || inList)) moveFocus(1);
  else if (event.key === "ArrowUp" && inList) moveFocus(-1);
  else return;
  event.preventDefault();
};

window.onhashchange = ({ oldURL }) => {
  render();
  refreshDetail();
  const row = document.querySelector(`a.details[href="${CSS.escape(new URL(oldURL).hash)}"]`);
  if (listIsCovered()) scrollTo(0, 0);
  if (selectedId()) find("#detail", HTMLElement).focus({ preventScroll: true });
  else if (row instanceof HTMLElement && document.activeElement !== search) row.focus();
};

/** On a narrow screen the detail view takes the list's place. */
const listIsCovered = () => !find("#overview", HTMLElement).checkVisibility();

search.oninput = () => {
  if (listIsCovered()) location.hash = "/";
  render();
};

signIn.addEventListener("submit", (event) => {
  event.preventDefault();
  token.set(tokenField.value);
  signIn.reset();
  signIn.hidden = true;
  start();
});

find("#sign-out", HTMLElement).onclick = () => {
  token.set("");
  location.reload();
};

const linked = new URLSearchParams(location.search).get("token");
if (linked !== null) {
  token.set(linked);
  history.replaceState(null, "", location.pathname + location.hash);
}
start();
