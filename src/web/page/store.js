// The game works on files in memory. This keeps those that change in the browser's storage, one entry each.
import { say, warn } from "./messages.js";
import {
  isIn,
  isProfile,
  isRescueCopy,
  nameOf,
  ownFolder,
  savesFolder,
  scratchFolder,
  shippedFolder,
} from "./paths.js";
import { OwnShelf, noShelf } from "./storage.js";

/** What some files are to hold; null for a file that is not to be. @typedef {Map<string, Uint8Array | null>} Contents */

/** An entry has one character for each byte. @param {Uint8Array} bytes */
export const lettersOf = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");

/** @param {string} letters */
export const bytesOf = (letters) => Uint8Array.from(letters, (letter) => letter.charCodeAt(0));

/**
 * @param {Uint8Array} one
 * @param {Uint8Array | null | undefined} other
 */
export const isSame = (one, other) => one.length === other?.length && one.every((byte, index) => byte === other[index]);

export class Store {
  /** The files that differ from a first visit's. @type {Set<string>} */
  changed = new Set();
  /** Those of them that would be lost by leaving: neither stored for good, nor downloaded. @type {Set<string>} */
  visitOnly = new Set();
  /** What the page replaced or threw away, the latest last. @type {{what: string, before: Contents}[]} */
  history = [];
  own = new OwnShelf();
  /** Where changes go: `own`, or a link's. */
  shelf = noShelf();
  /** Called with each file that another tab has saved. @type {(path: string) => void} */
  onArrival = () => {};
  #disk;
  /** The files that the game comes with, by the path where the visitor may change them. */
  #originals = new Map();
  /** Entries that hold the only copy of something else, and so must not be written over. */
  #held = new Set();
  #copyWithoutRoom = "";

  /**
   * @param {FileSystemInMemory} disk
   * @param {Map<string, Uint8Array>} levels and what else the game is made of, by their paths in assets/
   */
  constructor(disk, levels) {
    this.#disk = disk;
    disk.mkdirTree(ownFolder);
    disk.chdir(ownFolder);
    for (const [name, bytes] of levels) {
      this.write(`${shippedFolder}/assets/${name}`, bytes);
      this.#originals.set(`${shippedFolder}/assets/${name}`, bytes);
    }
    for (const path of this.filesIn(`${shippedFolder}/config`)) {
      this.#originals.set(path.replace(shippedFolder, savesFolder), this.read(path));
      disk.chmod(path, 0o444);
    }
    // The game renames every file that it saves into place.
    disk.trackingDelegate.onMovePath = (from, to) => this.#moved(this.#absolute(from), this.#absolute(to));
    disk.trackingDelegate.onDeletePath = (path) => this.#forget(this.#absolute(path));
  }

  get isShared() {
    return this.shelf !== this.own;
  }

  /** Brings back all of the visitor's files, and follows what other tabs save. */
  async openOwn() {
    const inOtherTabs = await this.own.claimed();
    this.shelf = this.own;
    this.own.inherit();
    this.#restore(this.own, (path) => !inOtherTabs.includes(path));
    if (this.own.isBlocked)
      warn("This browser blocks storage, so progress and edits last only until you leave the page.");
    addEventListener("storage", ({ key }) => {
      const path = this.own.nameOf(key);
      if (!path?.startsWith("/") || isRescueCopy(path) || this.visitOnly.has(path)) return;
      const stored = this.own.get(path);
      this.changed.delete(path);
      if (stored === null) return this.#revert(path);
      this.#take(path, stored);
      this.onArrival(path);
    });
  }

  /**
   * Brings back the visitor's progress and settings, and what they saved in this link before a reload.
   * @param {import("./storage.js").Shelf} shelf
   */
  openShared(shelf) {
    this.shelf = shelf;
    this.#restore(this.own, isProfile);
    for (const path of this.#restore(shelf, () => true)) if (!isRescueCopy(path)) this.visitOnly.add(path);
  }

  /** @param {string} path */
  has(path) {
    return this.#disk.analyzePath(path).exists;
  }

  /** @param {string} path */
  isFolder(path) {
    return this.#disk.isDir(this.#disk.stat(path).mode);
  }

  /**
   * At any depth.
   * @param {string} folder
   * @returns {string[]}
   */
  filesIn(folder) {
    const paths = this.#disk.readdir(folder).flatMap((name) => (/^\.\.?$/.test(name) ? [] : `${folder}/${name}`));
    return paths.flatMap((path) => (this.isFolder(path) ? this.filesIn(path) : path));
  }

  /** @param {string} path */
  read(path) {
    return this.#disk.readFile(path);
  }

  /**
   * The file as the game comes with it, if it does.
   * @param {string} path
   * @returns {Uint8Array | undefined}
   */
  original(path) {
    return this.#originals.get(path);
  }

  /**
   * In memory only.
   * @param {string} path
   * @param {Uint8Array | string} content
   */
  write(path, content) {
    this.#disk.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    this.#disk.writeFile(path, content);
  }

  /** Stores the file as it is now. Returns whether it will be there next time. @param {string} path */
  keep(path) {
    if (isIn(path, scratchFolder) || (this.isShared && isProfile(path))) return false;
    const bytes = this.read(path);
    // A file that is as shipped is not the visitor's, and must follow later releases.
    if (isSame(bytes, this.original(path))) {
      this.#forget(path);
      return true;
    }
    this.changed.add(path);
    const fits = !this.#held.has(path) && this.shelf.put(path, lettersOf(bytes));
    if (isRescueCopy(path)) return this.#noteRescueCopy(path, fits);
    if (fits && !this.isShared) {
      this.visitOnly.delete(path);
      askToPersist();
      return true;
    }
    this.visitOnly.add(path);
    const name = nameOf(path);
    if (this.isShared) say(`${name} lasts only for this visit, since this is a shared link. Menu can keep it.`, "kept");
    else if (!this.own.isBlocked)
      warn(`The browser's storage has no room for ${name}. It lasts for this visit, and Menu has downloads.`, "kept");
    return false;
  }

  /** @param {Iterable<string>} paths */
  contentsOf(paths) {
    return new Map([...paths].map((path) => [path, this.has(path) ? this.read(path) : null]));
  }

  /** Writes and stores them. A file of the game's that is given null is as shipped again. @param {Contents} contents */
  put(contents) {
    for (const [path, bytes] of contents) {
      if (!bytes) this.#revert(path);
      else this.write(path, bytes);
    }
    const waiting = this.isShared ? [] : this.visitOnly; // There may be room for them now.
    for (const path of new Set([...contents.keys(), ...waiting])) if (this.has(path)) this.keep(path);
  }

  /**
   * As `put`, and `undo` takes it back.
   * @param {string} what
   * @param {Contents} contents
   */
  change(what, contents) {
    this.history.push({ what, before: this.contentsOf(contents.keys()) });
    this.put(contents);
  }

  undo() {
    this.put(this.history.pop()?.before ?? new Map());
  }

  /**
   * @param {string} path
   * @param {boolean} fits
   */
  #noteRescueCopy(path, fits) {
    this.own.claim(path);
    if (!this.#copyWithoutRoom && !fits && !this.shelf.isBlocked)
      warn("The browser's storage has no room for a copy of your unsaved work. Save it, and download it from Menu.");
    this.#copyWithoutRoom = fits ? "" : path;
    return fits;
  }

  /** @param {string} path */
  #revert(path) {
    const original = this.original(path);
    if (original) this.write(path, original);
    else if (this.has(path)) this.#disk.unlink(path);
    this.#forget(path);
  }

  /** @param {string} path */
  #forget(path) {
    this.visitOnly.delete(path);
    if (!this.changed.delete(path) || this.#held.has(path)) return;
    this.shelf.remove(path);
    // A rescue copy that has been brought back makes room for the one that follows it.
    if (this.#copyWithoutRoom && this.changed.has(this.#copyWithoutRoom)) this.keep(this.#copyWithoutRoom);
  }

  /**
   * The old entry goes first, so that the new one has its room.
   * @param {string} from
   * @param {string} to
   */
  #moved(from, to) {
    const stored = this.changed.has(from) ? this.shelf.get(from) : null;
    this.#forget(from);
    if (this.keep(to) || stored === null) return;
    this.shelf.put(from, stored);
    this.#held.add(from);
  }

  /** @param {string} path */
  #absolute(path) {
    const { parentPath, name } = this.#disk.analyzePath(path);
    return `${parentPath}/${name}`;
  }

  /**
   * @param {import("./storage.js").Shelf} shelf
   * @param {(path: string) => boolean} wanted
   */
  #restore(shelf, wanted) {
    const paths = shelf.names().filter((name) => name.startsWith("/") && wanted(name));
    for (const path of paths) this.#take(path, shelf.get(path) ?? "");
    return paths;
  }

  /**
   * @param {string} path
   * @param {string} stored
   */
  #take(path, stored) {
    this.write(path, bytesOf(stored));
    this.changed.add(path);
  }
}

let hasAskedToPersist = false;

/** Otherwise a browser that is short of room may clear the storage. Firefox asks the visitor, so not before a save. */
export function askToPersist() {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}
