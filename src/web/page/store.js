// The game works on files in memory. This keeps those that change in the browser's storage, one entry each.
import { say, warn } from "./messages.js";

export const shippedFolder = "/game";
/** Where SDL says that a user's files are. */
export const savesFolder = "/libsdl/hangtime";
/** For what is dropped on the page or drawn in it. */
export const ownFolder = "/files";

const prefix = "hangtime:";

/** @param {string} path */
export const nameOf = (path) => path.slice(path.lastIndexOf("/") + 1);

/** Progress and settings, as opposed to what changes how the game plays. @param {string} path */
export const isProfile = (path) => path === `${savesFolder}/${nameOf(path)}`;

export class Store {
  /** The files that differ from a first visit's. @type {Set<string>} */
  changed = new Set();
  /** False until `open`, and so for all of a visit by someone else's link. */
  isKeeping = false;
  isBlocked = false;
  #disk;

  /** @param {FileSystemInMemory} disk */
  constructor(disk) {
    this.#disk = disk;
    disk.mkdirTree(ownFolder);
    disk.chdir(ownFolder);
  }

  /** Brings back the visitor's progress and settings, and nothing else. */
  peek() {
    this.#restore(isProfile);
  }

  /** Brings back all of the visitor's files, and follows what other tabs save. */
  open() {
    this.#restore(() => true);
    if (this.isBlocked) warn("This browser blocks storage, so progress and edits last only until you leave the page.");
    addEventListener("storage", ({ key, newValue }) => {
      if (key?.startsWith(prefix) && newValue !== null) this.#take(key.slice(prefix.length), newValue);
    });
  }

  /** @param {string} path */
  has(path) {
    return this.#disk.analyzePath(path).exists;
  }

  /** @param {string} path */
  read(path) {
    return this.#disk.readFile(path);
  }

  /**
   * In memory only.
   * @param {string} path
   * @param {Uint8Array} bytes
   */
  write(path, bytes) {
    this.#disk.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    this.#disk.writeFile(path, bytes);
  }

  /** Stores the file as it is now. Returns whether it will be there next time. @param {string} path */
  keep(path) {
    this.changed.add(path);
    if (!this.isKeeping && !isProfile(path))
      say(
        `${nameOf(path)} lasts only for this visit, so that a link cannot change your own files. Menu has downloads.`,
      );
    if (!this.isKeeping || this.isBlocked) return false;
    try {
      localStorage.setItem(prefix + path, Array.from(this.read(path), (byte) => String.fromCharCode(byte)).join(""));
      return true;
    } catch {
      warn(`The browser's storage has no room for ${nameOf(path)}. It lasts for this visit, and Menu has downloads.`);
      return false;
    }
  }

  /** @param {string} path */
  remove(path) {
    if (this.has(path)) this.#disk.unlink(path);
    if (this.changed.delete(path) && this.isKeeping && !this.isBlocked) localStorage.removeItem(prefix + path);
  }

  /** @param {(path: string) => boolean} wanted */
  #restore(wanted) {
    try {
      for (const key of Object.keys(localStorage)) {
        const path = key.slice(prefix.length);
        if (key.startsWith(prefix) && wanted(path)) this.#take(path, localStorage.getItem(key) ?? "");
      }
    } catch {
      this.isBlocked = true;
    }
  }

  /**
   * @param {string} path
   * @param {string} stored one byte a character
   */
  #take(path, stored) {
    this.write(
      path,
      Uint8Array.from(stored, (letter) => letter.charCodeAt(0)),
    );
    this.changed.add(path);
  }
}
