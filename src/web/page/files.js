// The menu's list of files, and what can be done with each.
import { make } from "./dom.js";
import { download } from "./downloads.js";
import { warn } from "./messages.js";
import { canOpen } from "./opening.js";
import * as paths from "./paths.js";

const { isIn, isProfile, nameOf, ownFolder, usualPhysics } = paths;

/** @typedef {Record<string, () => unknown>} Actions */

const isMap = (/** @type {string} */ path) => /\.(world|ldtk|tmx|tmj)$/i.test(path);

export class FileList {
  #game;
  #store;
  #editor;

  /**
   * @param {Game} game
   * @param {import("./store.js").Store} store
   * @param {import("./editor.js").Editor} editor
   */
  constructor(game, store, editor) {
    this.#game = game;
    this.#store = store;
    this.#editor = editor;
  }

  rows() {
    const { level, physics } = this.#game.status();
    const others = [...new Set([usualPhysics, ...[...this.#store.changed].sort()])].filter(
      (path) => path !== level && path !== physics && !paths.isRescueCopy(path) && this.#store.has(path),
    );
    const parts = others.filter((path) => !canOpen(path));
    const rows = [
      this.#rowInUse(level, "this level", () => this.#game.playedLevel(false)),
      this.#rowInUse(physics, "the physics", () => this.#game.playedPhysics()),
      ...others.filter(canOpen).map((path) => this.#otherRow(path)),
      row("recording.json", "all that you have played here", {
        Download: () => download("recording.json", this.#game.recording()),
      }),
    ];
    if (this.#store.has(paths.traceFile))
      rows.push(row("trace.csv", "", { Download: () => this.#download(paths.traceFile) }));
    if (parts.length > 0) {
      const summary = make("summary", {}, [`Tilesets, pictures and other parts of maps (${parts.length})`]);
      const list = make(
        "ul",
        {},
        parts.map((path) => this.#otherRow(path)),
      );
      rows.push(make("li", {}, [make("details", {}, [summary, list])]));
    }
    return rows;
  }

  /**
   * @param {string} path
   * @param {string} role
   * @param {() => string} played
   */
  #rowInUse(path, role, played) {
    const actions = this.#actions(path);
    const asPlayed = () => download(nameOf(path).replace(/(\.\w+)?$/, ".json"), played());
    // What a link plays is not what its files say, unless the visitor has dropped their own into it.
    if (this.#store.isShared && !isMap(path)) {
      actions.Download = () => {
        asPlayed();
        this.#store.visitOnly.delete(path);
      };
    } else if (this.#game.status().differsFromFiles) actions["As played"] = asPlayed;
    return row(path, this.#noted(path, role), actions);
  }

  /** @param {string} path */
  #otherRow(path) {
    const open = { [path === usualPhysics ? "Use" : "Open"]: () => this.#open(path) };
    if (isProfile(path) && !path.includes(".unread-"))
      return row(path, this.#noted(path, "drop it on the page to bring it back"), {
        Download: () => this.#download(path),
      });
    const note = isProfile(path) ? "could not be read" : this.#store.changed.has(path) ? "yours" : "the usual physics";
    return row(path, this.#noted(path, note), { ...(canOpen(path) ? open : {}), ...this.#actions(path) });
  }

  /**
   * @param {string} path
   * @param {string} note
   */
  #noted(path, note) {
    return this.#store.visitOnly.has(path) ? `${note} (only for this visit)` : note;
  }

  /** @param {string} path */
  #actions(path) {
    /** @type {Actions} */
    const actions = {};
    if (this.#store.changed.has(path) && !isIn(path, paths.linkFolder))
      actions[this.#store.original(path) ? "Reset" : "Delete"] = () => this.#throwAway(path);
    actions.Edit = () => this.#editor.open(path);
    actions.Download = () => this.#download(path);
    return actions;
  }

  /** @param {string} path */
  #download(path) {
    download(nameOf(path), this.#store.read(path));
    this.#store.visitOnly.delete(path);
  }

  /** @param {string} path */
  #open(path) {
    const failure = this.#game.open(path);
    if (failure) warn(`Not opened: ${failure}`);
  }

  /** The visitor's files that would be of no use without this one. @param {string} path */
  #partsOf(path) {
    const own = [...this.#store.changed].filter((other) => isIn(other, ownFolder) && other !== path);
    const used = new Set(this.#game.filesUsed(path).filter((part) => !isMap(part)));
    if (used.size === 0) return [];
    const staying = own.filter((other) => canOpen(other) && !used.has(other));
    // A dropped folder goes with its last map, even the files that no map names.
    const folder = path.split("/", 3).join("/");
    if (!staying.some((other) => isIn(other, folder) && !/\.txt$/i.test(other)))
      for (const other of own) if (isIn(other, folder)) used.add(other);
    for (const other of staying) for (const part of this.#game.filesUsed(other)) used.delete(part);
    return own.filter((other) => used.has(other));
  }

  /** @param {string} path */
  #throwAway(path) {
    const parts = this.#partsOf(path);
    const more = parts.length === 1 ? `, and ${nameOf(parts[0])}` : `, and the ${parts.length} files that came with it`;
    if (!confirm(`Throw away your ${nameOf(path)}${parts.length > 0 ? more : ""}?`)) return;
    const { level, physics, preset } = this.#game.status();
    const original = this.#store.original(path);
    const what = `the ${original ? "reset" : "deleting"} of ${nameOf(path)}`;
    this.#store.change(what, new Map([path, ...parts].map((gone) => [gone, null])));
    if (path === usualPhysics || path === physics) this.#open(usualPhysics);
    if (!original && path === level) this.#open(paths.playground);
    if (!original && path === paths.presetFile(preset)) this.#game.dropPreset();
  }
}

/**
 * @param {string} path
 * @param {string} note
 * @param {Actions} actions
 */
function row(path, note, actions) {
  const label = make("span", {}, [paths.withoutFolders(path), " ", make("small", { className: "quiet" }, [note])]);
  const buttons = Object.entries(actions).map(([word, act]) => {
    const button = make("button", {}, [word]);
    button.onclick = () => {
      button.closest("dialog")?.close();
      act();
    };
    return button;
  });
  return make("li", { className: "row" }, [label, ...buttons]);
}
