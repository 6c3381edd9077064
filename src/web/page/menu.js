// The page's menu: links, the visitor's files, and a plain editor for them.
import { linkTo, traceFile, withoutFolders } from "./address.js";
import { element, make } from "./dom.js";
import { warn } from "./messages.js";
import { canOpen, loose, openFiles } from "./opening.js";
import { isProfile, nameOf, ownFolder, savesFolder, shippedFolder } from "./store.js";

/**
 * @param {string} name
 * @param {BlobPart} content
 */
function download(name, content) {
  const href = URL.createObjectURL(new Blob([content]));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {boolean} on */
export async function setFullScreen(on) {
  if (on === (document.fullscreenElement !== null) || !document.fullscreenEnabled) return;
  // A browser refuses unless a key or a click asked for it, and the page then says how things stand.
  await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() =>
    document.dispatchEvent(new Event("fullscreenchange")),
  );
}

export class Menu {
  #dialog = element("menu", HTMLDialogElement);
  #game;
  #store;

  /**
   * @param {Game} game
   * @param {import("./store.js").Store} store
   */
  constructor(game, store) {
    this.#game = game;
    this.#store = store;
    const picker = element("picker", HTMLInputElement);
    picker.onchange = () => {
      openFiles(game, store, loose(picker.files ?? []));
      picker.value = "";
    };
    const items = {
      "open-menu": () => this.show(),
      "copy-link": () => this.#copyLink(),
      tune: () => game.openPanel(),
      "new-level": () => this.#newLevel(),
      pick: () => picker.click(),
      "full-screen": () => setFullScreen(document.fullscreenElement === null),
    };
    for (const [id, act] of Object.entries(items)) element(id, HTMLElement).onclick = this.#closing(act);
    element("full-screen", HTMLElement).hidden = !document.fullscreenEnabled;
    element("bar", HTMLElement).hidden = false;
  }

  show() {
    const { level, physics, unsaved } = this.#game.status();
    const others = [...this.#store.changed].filter((path) => path !== level && path !== physics && !isProfile(path));
    const rows = [
      this.#fileRow(level, "this level"),
      this.#fileRow(physics, physics.startsWith(shippedFolder) ? "the physics as shipped" : "the physics"),
      ...others.filter((path) => canOpen(path) || path.endsWith(".json")).map((path) => this.#fileRow(path, "")),
      this.#row("recording.json", "all that you have played here", {
        Download: () => download("recording.json", this.#game.recording()),
      }),
    ];
    if (this.#store.has(traceFile))
      rows.push(this.#row("trace.csv", "", { Download: () => download("trace.csv", this.#store.read(traceFile)) }));
    element("files", HTMLElement).replaceChildren(...rows);
    element("files-note", HTMLElement).textContent = unsaved
      ? "The panel has unsaved changes. A link holds them, but a file gets them only when you save there (Ctrl+S)."
      : "";
    this.#dialog.showModal();
  }

  /** The game takes up a save as it does any editor's. @param {string} path */
  edit(path) {
    const dialog = element("editor", HTMLDialogElement);
    const text = element("editor-text", HTMLTextAreaElement);
    element("editor-name", HTMLElement).textContent = nameOf(path);
    try {
      text.value = new TextDecoder("utf-8", { fatal: true }).decode(this.#store.read(path));
    } catch {
      return warn(`${nameOf(path)} is not UTF-8, so it cannot be edited as text here.`);
    }
    text.setSelectionRange(0, 0);
    dialog.returnValue = "";
    dialog.onclose = () => {
      if (dialog.returnValue !== "save") return;
      this.#store.write(path, new TextEncoder().encode(text.value));
      this.#store.keep(path);
    };
    dialog.showModal();
  }

  /** @param {() => unknown} act */
  #closing(act) {
    return () => {
      this.#dialog.close();
      act();
    };
  }

  /**
   * @param {string} name
   * @param {string} note
   * @param {Record<string, () => unknown>} actions
   */
  #row(name, note, actions) {
    const label = make("span", {}, [name, " ", make("small", { className: "quiet" }, [note])]);
    const buttons = Object.entries(actions).map(([word, act]) =>
      make("button", { onclick: this.#closing(act) }, [word]),
    );
    return make("li", { className: "row" }, [label, ...buttons]);
  }

  /**
   * @param {string} path
   * @param {string} role what the game is using it as, if anything
   */
  #fileRow(path, role) {
    const isOwn = path.startsWith(`${ownFolder}/`);
    /** @type {Record<string, () => unknown>} */
    const actions = {};
    if (!role && canOpen(path)) actions.Open = () => this.#open(path);
    if (this.#store.changed.has(path) && !(isOwn && role))
      actions[this.#store.has(path.replace(savesFolder, shippedFolder)) && !isOwn ? "Reset" : "Delete"] = () =>
        this.#remove(path);
    actions.Edit = () => this.edit(path);
    actions.Download = () => download(nameOf(path), this.#store.read(path));
    return this.#row(isOwn ? withoutFolders(path) : nameOf(path), role || "yours", actions);
  }

  /** @param {string} path */
  #open(path) {
    const failure = this.#game.open(path);
    if (failure) warn(`Not opened: ${withoutFolders(failure)}`);
  }

  /** @param {string} path */
  #remove(path) {
    if (!confirm(`Throw away your ${nameOf(path)}?`)) return;
    this.#store.remove(path);
    // That brings back the game's own, if it has one.
    if (!path.startsWith(`${ownFolder}/`)) location.reload();
  }

  #newLevel() {
    let number = 1;
    while (this.#store.has(`${ownFolder}/my-level-${number}.json`)) ++number;
    const path = `${ownFolder}/my-level-${number}.json`;
    const failure = this.#game.newLevel(path) || this.#game.open(path);
    if (failure) warn(withoutFolders(failure));
    else this.#game.openEditor();
  }

  async #copyLink() {
    const link = await linkTo(this.#game, this.#store.changed);
    const box = element("link-text", HTMLInputElement);
    box.value = link;
    // There is no clipboard for a page that came over plain http.
    const copied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    element("link-note", HTMLElement).textContent =
      `${copied ? "Copied." : "Copy this."} Whoever opens it gets this level, with every number as you have it now.`;
    element("link", HTMLDialogElement).showModal();
    box.select();
  }
}
