// A plain text editor for the visitor's files. The game takes up a save as it does any editor's.
import { element } from "./dom.js";
import { say, warn } from "./messages.js";
import { nameOf, typedFolder, withoutFolders } from "./paths.js";
import { isSame } from "./store.js";

export class Editor {
  #dialog = element("editor", HTMLDialogElement);
  #text = element("editor-text", HTMLTextAreaElement);
  #store;
  #path = "";
  /** The file when it was opened, and how the text box has that. */
  #opened = { bytes: new Uint8Array(), text: "" };
  #rescueCopy = `${typedFolder}/${crypto.getRandomValues(new Uint32Array(1))[0]}.json`;
  #timer = 0;

  /** @param {import("./store.js").Store} store */
  constructor(store) {
    this.#store = store;
    this.#text.oninput = () => {
      this.#timer ||= setTimeout(() => this.writeRescueCopy(), 1000);
    };
    // A browser lets no page refuse a second Esc, so the dialog closes first, and opens again if need be.
    this.#dialog.onclose = () => {
      if (this.unsaved && this.#dialog.returnValue === "save") this.#save();
      else if (this.unsaved && !confirm(`Throw away what you typed in ${nameOf(this.#path)}?`)) return this.#show();
      this.#path = "";
      this.writeRescueCopy();
    };
  }

  /** The file that has typed changes, if one has. */
  get unsaved() {
    return this.#text.value === this.#opened.text ? "" : this.#path;
  }

  /** @param {string} path */
  open(path) {
    const bytes = this.#store.has(path) ? this.#store.read(path) : new Uint8Array();
    try {
      this.#text.value = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    } catch {
      return warn(`${nameOf(path)} is not UTF-8, so it cannot be edited as text here.`);
    }
    this.#path = path;
    this.#opened = { bytes, text: this.#text.value };
    this.#text.setSelectionRange(0, 0);
    element("editor-name", HTMLElement).textContent = withoutFolders(path);
    this.#show();
  }

  writeRescueCopy() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    const copy = JSON.stringify({ version: 1, path: this.#path, text: this.#text.value });
    this.#store.put(new Map([[this.#rescueCopy, this.unsaved ? new TextEncoder().encode(copy) : null]]));
  }

  /** Opens what was being typed when a tab was last closed or discarded. */
  offerRescueCopy() {
    for (const copy of this.#store.has(typedFolder) ? this.#store.filesIn(typedFolder) : []) {
      try {
        const { path, text } = JSON.parse(new TextDecoder().decode(this.#store.read(copy)));
        this.open(path);
        if (!this.#dialog.open) continue;
        this.#text.value = text;
      } catch {
        continue; // It stays in storage, for a release that can read it.
      }
      element("editor-name", HTMLElement).append(", as you left it unsaved");
      this.#store.put(new Map([[copy, null]]));
      return this.writeRescueCopy();
    }
  }

  #show() {
    this.#dialog.returnValue = "";
    this.#dialog.showModal();
  }

  #save() {
    const path = this.#path;
    const wasChanged = this.#store.has(path) && !isSame(this.#store.read(path), this.#opened.bytes);
    this.#store.change(`the edit of ${nameOf(path)}`, new Map([[path, new TextEncoder().encode(this.#text.value)]]));
    if (wasChanged) say(`${nameOf(path)} had been changed in another tab. Undo, in Menu, brings that text back.`);
  }
}
