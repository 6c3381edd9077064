// Files that are dropped on the page or picked from the menu.
import { reasonOf } from "./dom.js";
import { largestFile } from "./links.js";
import { say, warn } from "./messages.js";
import { isIn, nameOf, ownFolder, scratchFolder } from "./paths.js";
import { isSame } from "./store.js";

/** @typedef {{path: string, file: File}} Incoming */

/** Of several files, the first kind here is the one to open, and the rest are what it uses. */
const endings = [".world", ".ldtk", ".tmx", ".tmj", ".json", ".csv", ".tsv", ".txt"];
const mostFiles = 2000;
/** A browser stores about 5 MB for a site, and progress must always fit. */
const mostBytesKept = 1024 * 1024;

/**
 * @param {FileSystemEntry} entry
 * @param {Incoming[]} found
 */
async function gather(entry, found) {
  if (found.length > mostFiles) throw new Error(`that is more than the limit of ${mostFiles} files`);
  if (entry.isFile) {
    const file = await new Promise((done, fail) => /** @type {FileSystemFileEntry} */ (entry).file(done, fail));
    found.push({ path: ownFolder + entry.fullPath, file });
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((done, fail) => reader.readEntries(done, fail));
    if (batch.length === 0) return;
    for (const inside of batch) if (!inside.name.startsWith(".")) await gather(inside, found);
  }
}

/** @param {Iterable<File>} files */
export const loose = (files) => [...files].map((file) => ({ path: `${ownFolder}/${file.name}`, file }));

/** @param {DataTransfer} drop */
export async function filesIn(drop) {
  const entries = [...drop.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  // WebKit cannot read the entry of a file that is not on a disk, such as one dragged out of another program.
  if (!entries.some((entry) => entry.isDirectory)) return loose(drop.files);
  /** @type {ReturnType<typeof loose>} */
  const found = [];
  for (const entry of entries) await gather(entry, found);
  return found;
}

/** @param {string} path */
export const canOpen = (path) =>
  endings.some((ending) => path.toLowerCase().endsWith(ending)) && !path.endsWith(".hangtime.json");

/**
 * The game.json among them, or their folder if it is a game without one.
 * @param {Game} game
 * @param {string[]} paths
 */
function gameAmong(game, paths) {
  const folder = paths[0]?.split("/", 3).join("/");
  const listed = paths.filter((path) => nameOf(path) === "game.json").sort((one, other) => one.length - other.length);
  const isOneFolder = folder && paths.every((path) => isIn(path, folder));
  return [...listed, ...(isOneFolder ? [folder] : [])].find((path) => game.kindOf(path) === "game");
}

/**
 * Opens the game among them, or else the level and its physics file. Throws, and opens nothing, if it cannot.
 * @param {Game} game
 * @param {string[]} paths
 */
function openAmong(game, paths) {
  const whole = gameAmong(game, paths);
  if (whole) {
    const failure = game.open(whole);
    if (failure) throw new Error(failure);
    return;
  }
  const openable = paths.filter(canOpen).sort();
  const ordered = endings.flatMap((ending) => openable.filter((path) => path.toLowerCase().endsWith(ending)));
  if (ordered.length === 0) refuse(paths);
  const physics = ordered.filter((path) => /\.json$/i.test(path) && game.kindOf(path) === "physics");
  const others = ordered.filter((path) => !physics.includes(path) && !/\.(csv|tsv|txt)$/i.test(path));
  const chosen = others.find((path) => game.kindOf(path) === "playable") ?? others[0] ?? ordered[0];
  const failure = game.open(chosen);
  if (failure) throw new Error(failure);
  const withIt = physics.length === 1 ? physics[0] : physics.find((path) => nameOf(path) === "physics.json");
  if (withIt && withIt !== chosen) game.open(withIt);
}

/**
 * Loose files that the map in use asks for by name go where it looks for them. Null if these are anything else.
 * @param {Game} game
 * @param {Incoming[]} files
 */
function asPartsOfMap(game, files) {
  const { level } = game.status();
  const used = isIn(level, ownFolder) ? game.filesUsed(level).filter((path) => isIn(path, ownFolder)) : [];
  const parts = files.flatMap(({ path, file }) => {
    const place = used.find((other) => `${ownFolder}/${nameOf(other)}` === path);
    return place ? { path: place, file } : [];
  });
  return parts.length > 0 && parts.length === files.length ? parts : null;
}

/** @param {string[]} paths */
function refuse(paths) {
  const what = paths.length === 1 ? `${nameOf(paths[0])} is none of them` : "there is none of them here";
  throw new Error(
    `the page opens levels, Tiled or LDtk maps, physics files, logs, recordings and progress, and ${what}`,
  );
}

/**
 * Progress and settings go into the visitor's own, and so are taken out of `contents`.
 * @param {Game} game
 * @param {import("./store.js").Store} store
 * @param {Map<string, Uint8Array>} contents
 */
function takeProfiles(game, store, contents) {
  for (const [path, bytes] of contents) {
    if (path !== `${ownFolder}/${nameOf(path)}` || !canOpen(path)) continue;
    const copy = `${scratchFolder}/${nameOf(path)}`;
    store.write(copy, bytes);
    const isProfile = game.kindOf(copy) === "profile";
    if (isProfile && store.isShared) throw new Error("a shared link keeps no progress; go back to your own game first");
    const failure = isProfile ? game.open(copy) : "";
    game.FS.unlink(copy);
    if (failure) throw new Error(failure);
    if (isProfile) contents.delete(path);
  }
}

/**
 * If the game cannot open them, the visitor's files stay as they were.
 * @param {Game} game
 * @param {import("./store.js").Store} store
 * @param {Incoming[]} files
 */
async function takeIn(game, store, files) {
  const size = files.reduce((sum, { file }) => sum + file.size, 0);
  if (size > largestFile) throw new Error("that is more than the limit of 64 MB");
  /** @type {Map<string, Uint8Array>} */
  const contents = new Map();
  const parts = asPartsOfMap(game, files);
  for (const { path, file } of parts ?? files) contents.set(path, new Uint8Array(await file.arrayBuffer()));
  takeProfiles(game, store, contents);
  if (contents.size === 0 && files.length > 0) return;

  const before = store.contentsOf(contents.keys());
  const replaced = [...contents].find(([path, bytes]) => before.get(path) && !isSame(bytes, before.get(path)));
  if (replaced && !confirm(`Replace the ${nameOf(replaced[0])} that is in this page already?`)) return;

  for (const [path, bytes] of contents) store.write(path, bytes);
  try {
    if (!parts) openAmong(game, [...contents.keys()]);
  } catch (error) {
    for (const [path, bytes] of before) {
      if (bytes) store.write(path, bytes);
      else game.FS.unlink(path);
    }
    throw error;
  }
  if (replaced) store.history.push({ what: `the replacing of ${nameOf(replaced[0])}`, before });
  for (const path of contents.keys()) {
    if (size <= mostBytesKept) store.keep(path);
    else store.changed.add(path);
  }
  if (size > mostBytesKept) say("That is too large for the browser's storage, so drop it again next time.");
}

/**
 * @param {Game} game
 * @param {import("./store.js").Store} store
 * @param {Incoming[] | Promise<Incoming[]>} files
 */
export async function openFiles(game, store, files) {
  try {
    await takeIn(game, store, await files);
  } catch (error) {
    warn(`Not opened: ${reasonOf(error)}`);
  }
}
