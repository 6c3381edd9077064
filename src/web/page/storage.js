// Named entries in the browser's storage. Each copy of the page on a host has its own.

/** A pathname has no spaces, so no copy's prefix is the beginning of another's. */
const ownPrefix = `hangtime ${new URL(".", location.href).pathname} `;

/** The entries that begin with one prefix. Where storage is blocked, there are none and none fit. */
export class Shelf {
  /** @type {Storage | null} */
  #storage = null;
  #prefix;

  /**
   * @param {() => Storage | null} storage
   * @param {string} prefix
   */
  constructor(storage, prefix) {
    this.#prefix = prefix;
    try {
      this.#storage = storage();
    } catch {
      // A browser that blocks storage throws at the mention of it.
    }
  }

  get isBlocked() {
    return !this.#storage;
  }

  /** The entry's name, if a key of the storage is one of this shelf's. @param {string | null} key */
  nameOf(key) {
    return key?.startsWith(this.#prefix) ? key.slice(this.#prefix.length) : null;
  }

  names() {
    return Object.keys(this.#storage ?? {}).flatMap((key) => this.nameOf(key) ?? []);
  }

  /** @param {string} name */
  get(name) {
    return this.#storage?.getItem(this.#prefix + name) ?? null;
  }

  /**
   * Returns whether it was stored. If not, the entry is as it was.
   * @param {string} name
   * @param {string} value
   */
  put(name, value) {
    try {
      this.#storage?.setItem(this.#prefix + name, value);
      return !this.isBlocked;
    } catch {
      return false;
    }
  }

  /** @param {string} name */
  remove(name) {
    this.#storage?.removeItem(this.#prefix + name);
  }
}

/** For what is done in one shared link. It outlasts a reload, and ends with the tab. @param {URL} link */
export const shelfOfVisit = (link) => new Shelf(() => sessionStorage, `${ownPrefix}${link.search}${link.hash} `);

export const noShelf = () => new Shelf(() => null, "");

/** In the unversioned storage, a save can lie over the shipped physics. It is the visitor's, so it goes with theirs. */
const inheritedName = (/** @type {string} */ name) => name.replace(/^\/game\/config\//, "/files/saved-");

/**
 * The visitor's own. It starts as a copy of the unversioned entries, which all copies of the page on a host share.
 * Those stay for the other copies to inherit, until their room is needed.
 */
export class OwnShelf extends Shelf {
  #common = new Shelf(() => localStorage, "hangtime:");
  #claims = new Set();

  constructor() {
    super(() => localStorage, ownPrefix);
  }

  inherit() {
    let isWhole = true;
    for (const name of this.#notInherited()) {
      const value = this.#common.get(name) ?? "";
      if (this.put(inheritedName(name), value)) continue;
      // There is no room for two of it.
      this.#common.remove(name);
      if (this.put(inheritedName(name), value)) continue;
      this.#common.put(name, value);
      isWhole = false;
    }
    if (isWhole) this.put("version", "1");
  }

  names() {
    return [...super.names(), ...this.#notInherited().map(inheritedName)];
  }

  /** @param {string} name */
  get(name) {
    const common = this.#notInherited().find((other) => inheritedName(other) === name);
    return common ? this.#common.get(common) : super.get(name);
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  put(name, value) {
    if (super.put(name, value)) return true;
    for (const other of this.#common.names()) {
      if (this.#common.get(other) === super.get(inheritedName(other))) this.#common.remove(other);
    }
    return super.put(name, value);
  }

  /** The entry that it was copied from goes too, or its room would never be free. @param {string} name */
  remove(name) {
    const value = this.get(name);
    for (const other of this.#common.names()) {
      if (inheritedName(other) === name && this.#common.get(other) === value) this.#common.remove(other);
    }
    super.remove(name);
  }

  /** Marks an entry as this tab's, for as long as the tab lives. Plain http has no locks. @param {string} name */
  claim(name) {
    if (this.#claims.has(name)) return;
    this.#claims.add(name);
    navigator.locks?.request(ownPrefix + name, () => new Promise(() => {})).catch(() => {});
  }

  /** The entries that living tabs have claimed. */
  async claimed() {
    const locks = await navigator.locks?.query().catch(() => null);
    return locks?.held?.map(({ name }) => this.nameOf(name ?? null)) ?? [];
  }

  #notInherited() {
    if (super.get("version") !== null) return [];
    return this.#common.names().filter((name) => super.get(inheritedName(name)) === null);
  }
}
