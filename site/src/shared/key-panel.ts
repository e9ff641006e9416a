import type { Activity } from "./activity.js";
import { button, copy, download, fileButton, h, PRIVATE } from "./dom.js";
import type { Names } from "./names.js";

const UNSAVED = "You have copied placeholders that no saved key restores. Save the key to restore them another day.";

/** Saves and loads the key, and puts the names back in a reply. `onUnsaved` is told when the key needs saving. */
export function keyPanel(names: Names, activity: Activity, onUnsaved = () => {}): HTMLElement {
  const state = h("p", { className: "notice", role: "status" });
  const save = button("Save key", () =>
    activity.confirm(() => download("pith-key.json", names.save(), "application/json"), "Key saved."),
  );
  const load = ([file]: File[]) => {
    if (!file || (names.unsaved && !confirm(`${UNSAVED}\n\nReplace it without saving?`))) return;
    activity.confirm(async () => names.load(await file.text()), "Key loaded.");
  };
  names.onKey = () => {
    save.disabled = !names.exists;
    if (names.unsaved && !state.textContent) onUnsaved();
    state.textContent = names.unsaved ? UNSAVED : "";
    window.onbeforeunload = names.unsaved ? (event) => event.preventDefault() : null;
  };
  names.onKey();

  const reply = h("textarea", { ...PRIVATE, rows: 4, placeholder: "Paste a reply that has [Person_1] and the like" });
  const restored = h("textarea", { ...PRIVATE, rows: 4, readOnly: true });
  const result = h(
    "div",
    { className: "stack", hidden: true },
    h("label", { className: "field" }, "With real names", restored),
    h(
      "div",
      { className: "row" },
      button("Copy with real names", () => activity.confirm(() => copy(restored.value), "Copied, with real names.")),
    ),
  );
  reply.oninput = () => {
    result.hidden = true;
  };
  const restore = async () => {
    restored.value = await names.restore(reply.value);
    result.hidden = false;
  };

  return h(
    "div",
    { className: "stack" },
    h(
      "p",
      { className: "quiet" },
      h("strong", {}, "The key holds the real names."),
      " Keep it as private as the document. Unless you save it, it is gone when Pith closes.",
    ),
    h("div", { className: "row" }, save, fileButton("Load key", load, { multiple: false })),
    state,
    h("label", { className: "field" }, "Reply", reply),
    h(
      "div",
      { className: "row" },
      button("Restore names", () => activity.confirm(restore, "Restored.")),
    ),
    result,
  );
}
