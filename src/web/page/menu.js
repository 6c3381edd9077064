// The page's menu, and the bar that opens it.
import { addressWith } from "./address.js";
import { element } from "./dom.js";
import { FileList } from "./files.js";
import { keepLink } from "./keeping.js";
import { linkTo } from "./links.js";
import { warn } from "./messages.js";
import { loose, openFiles } from "./opening.js";
import { freeName, ownFolder } from "./paths.js";

/** What many chats allow in a message. */
const longestLink = 2000;

/** @param {boolean} on */
export async function setFullScreen(on) {
  if (on === Boolean(document.fullscreenElement)) return;
  try {
    await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    // A browser refuses unless a key or a click asked for it, or in some frames. The game must hear how things stand.
    setTimeout(() => document.dispatchEvent(new Event("fullscreenchange")));
  }
}

export class Menu {
  #dialog = element("menu", HTMLDialogElement);
  #game;
  #store;
  #files;

  /**
   * @param {Game} game
   * @param {import("./store.js").Store} store
   * @param {import("./editor.js").Editor} editor
   */
  constructor(game, store, editor) {
    this.#game = game;
    this.#store = store;
    this.#files = new FileList(game, store, editor);
    const picker = element("picker", HTMLInputElement);
    picker.onchange = () => {
      openFiles(game, store, loose(picker.files ?? []));
      picker.value = "";
    };
    const items = {
      "open-menu": () => this.show(),
      "copy-link": () => this.#copyLink(),
      "copy-link-too": () => this.#copyLink(),
      "keep-link": () => keepLink(game, store),
      "leave-link": () => location.assign(addressWith("")),
      tune: () => game.openPanel(),
      "new-level": () => this.#newLevel(),
      pick: () => picker.click(),
      "full-screen": () => setFullScreen(!document.fullscreenElement),
      undo: () => store.undo(),
    };
    for (const [id, act] of Object.entries(items)) {
      element(id, HTMLElement).onclick = () => {
        this.#dialog.close();
        act();
      };
    }
    element("full-screen", HTMLElement).hidden = !document.fullscreenEnabled;
    element("shared", HTMLElement).hidden = !store.isShared;
    element("bar", HTMLElement).hidden = false;
  }

  show() {
    element("files", HTMLElement).replaceChildren(...this.#files.rows());
    element("unsaved", HTMLElement).textContent = this.#game.unsaved().join(" ");
    const last = this.#store.history.at(-1);
    Object.assign(element("undo", HTMLElement), { hidden: !last, textContent: `Undo ${last?.what}` });
    this.#dialog.showModal();
    this.#dialog.scrollTop = 0;
  }

  #newLevel() {
    const path = freeName(
      (number) => `${ownFolder}/my-level-${number}.json`,
      (other) => this.#store.has(other),
    );
    const failure = this.#game.newLevel(path) || this.#game.open(path);
    if (failure) warn(failure);
    else this.#game.openEditor();
  }

  async #copyLink() {
    const link = await linkTo(this.#game, this.#store);
    const box = element("link-text", HTMLInputElement);
    box.value = link;
    // There is no clipboard for a page that came over plain http, and a frame may be refused it.
    const copied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    const dial = this.#game.dials().find(({ isTurned }) => isTurned);
    element("link-note", HTMLElement).textContent =
      `${copied ? "Copied." : "Copy this."} Whoever opens it gets this level, with every number as you have it now.` +
      (dial ? ` "${dial.label}" is turned in it, so turn that back first if they should find the answer.` : "");
    element("link-warning", HTMLElement).textContent =
      link.length > longestLink
        ? `It has ${link.length} characters, and many chats allow only ${longestLink}. There, send the level from Menu.`
        : "";
    element("link", HTMLDialogElement).showModal();
    box.select();
  }
}
