// Files that are dropped on the page or picked from the menu.
import { largestFile, withoutFolders } from "./address.js";
import { reasonOf } from "./dom.js";
import { say, warn } from "./messages.js";
import { nameOf, ownFolder } from "./store.js";

/** @typedef {{path: string, file: File}} Incoming */

/** Of several files, the first kind here is the one to open, and the rest are what it uses. */
const endings = [".world", ".ldtk", ".tmx", ".tmj", ".json"];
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
  const found = entries.length === 0 ? loose(drop.files) : [];
  for (const entry of entries) await gather(entry, found);
  return found;
}

/** @param {string} path */
export const canOpen = (path) =>
  endings.some((ending) => path.toLowerCase().endsWith(ending)) && !path.endsWith(".hangtime.json");

/** @param {Incoming[]} files */
function fileToOpen(files) {
  const paths = files.map(({ path }) => path).filter(canOpen);
  const chosen = endings.flatMap((ending) => paths.filter((path) => path.toLowerCase().endsWith(ending)).sort())[0];
  if (chosen) return chosen;
  const what = files.length === 1 ? `${nameOf(files[0].path)} is none of them` : "there is none of them here";
  throw new Error(`the page opens levels, physics files, recordings and Tiled or LDtk maps, and ${what}`);
}

/**
 * If the game cannot open them, the visitor's files stay as they were.
 * @param {Game} game
 * @param {import("./store.js").Store} store
 * @param {Incoming[]} files
 */
async function takeIn(game, store, files) {
  const chosen = fileToOpen(files);
  const size = files.reduce((sum, { file }) => sum + file.size, 0);
  if (size > largestFile) throw new Error("that is more than the limit of 64 MB");
  const contents = await Promise.all(files.map(async ({ file }) => new Uint8Array(await file.arrayBuffer())));
  const before = files.map(({ path }) => (store.has(path) ? store.read(path) : null));
  const replaced = files.filter((_, index) => before[index] && before[index].join() !== contents[index].join());
  if (replaced.length > 0 && !confirm(`Replace the ${nameOf(replaced[0].path)} that is in this page already?`)) return;

  files.forEach(({ path }, index) => store.write(path, contents[index]));
  const failure = game.open(chosen);
  if (failure) {
    files.forEach(({ path }, index) => (before[index] ? store.write(path, before[index]) : store.remove(path)));
    throw new Error(withoutFolders(failure));
  }
  for (const { path } of files) {
    if (size <= mostBytesKept && store.isKeeping) store.keep(path);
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
