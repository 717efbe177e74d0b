// What the dialogs share: a form that shows why it failed, and keeps what was typed.

import { messageOf } from "./api.js";
import { find } from "./dom.js";

/** @param {string} selector */
export function formDialog(selector) {
  const dialog = find(selector, HTMLDialogElement);
  const form = find("form", HTMLFormElement, dialog);
  const alert = find("[role=alert]", HTMLElement, dialog);
  let busy = false;

  /** @param {() => Promise<void>} work */
  async function attempt(work) {
    if (busy) return;
    busy = true;
    form.ariaBusy = "true";
    alert.textContent = "";
    try {
      await work();
    } catch (error) {
      alert.textContent = messageOf(error);
    }
    busy = false;
    form.ariaBusy = "false";
  }

  find("[data-action=cancel]", HTMLElement, dialog).onclick = () => dialog.close();
  return {
    form,
    attempt,
    close: () => dialog.close(),
    /** @param {() => Promise<void>} submit The dialog closes once this succeeds. */
    open(submit) {
      form.onsubmit = (event) => {
        event.preventDefault();
        attempt(() => submit().then(() => dialog.close()));
      };
      alert.textContent = "";
      dialog.showModal();
    },
  };
}

let toastTimer = 0;

/** @param {string} text */
export function toast(text) {
  const element = find("#toast", HTMLElement);
  element.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (element.textContent = ""), 6000);
}
