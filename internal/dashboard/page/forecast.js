// What the server says would come of saving. Only an answer about what the form now holds is shown.

import { preview } from "./api.js";
import { h } from "./dom.js";

/** @param {() => void} changed */
export function forecastNotices(changed) {
  const warnings = h("p", { id: "editor-forecast", class: "notice pending", role: "status" });
  const verdict = h("p", { id: "editor-checked", class: "notice", role: "status" });
  /** The write that the form holds, as JSON. */
  let current = "";
  let isWarned = false;

  /**
   * A form also refreshes when its choices arrive. That must not void the check of a save that is under way.
   * @param {Write} write
   */
  function follow(write) {
    if (current === JSON.stringify(write)) return;
    current = JSON.stringify(write);
    isWarned = false;
    warnings.textContent = "";
    verdict.textContent = "";
    changed();
  }

  return {
    elements: [warnings, verdict],
    follow,
    hasWarnings: () => isWarned,
    /** @param {Write} write */
    hasWarnedOf: (write) => isWarned && current === JSON.stringify(write),
    /**
     * Gives true if there is nothing to warn of, and the question still stands.
     * @param {Write} write
     */
    async ask(write) {
      follow(write);
      const question = current;
      const forecast = await preview(write).catch((error) => (question === current ? Promise.reject(error) : undefined));
      if (!forecast || question !== current) return false;
      const isClear = forecast.warnings.length === 0;
      const isSure = forecast.unchecked.length === 0;
      isWarned = !isClear;
      warnings.textContent = sentences(forecast.warnings);
      verdict.classList.toggle("ok", isSure);
      verdict.textContent = isSure ? (isClear ? "Nothing stands in the way. It is not saved yet." : "") : `Not checked: ${sentences(forecast.unchecked)}`;
      changed();
      return isClear;
    },
  };
}

/** @param {string[]} all */
const sentences = (all) => all.map((text) => text.replace(/\.?$/, ".")).join("\n");
