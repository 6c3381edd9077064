// The page's address, to the command line's words and back. An address is a stranger's text: here it only becomes
// words and a file, which the game then reads as it does any others.
import { ownFolder, savesFolder, shippedFolder } from "./store.js";

export const linkedLevel = "/link/level.json";
export const traceFile = "/link/trace.csv";
/** The game's own limit on a file. */
export const largestFile = 64 * 1024 * 1024;

/** The options of `hangtime play`. Sites add parameters of their own to a link, so others are passed over. */
const options = ["level", "start", "world", "physics", "preset", "set", "hero", "trace", "record"];
const namesAFile = ["level", "physics", "preset", "hero"];

/** Made by "Copy link" or by the guide: it plays with the files as shipped, and nothing is stored. @param {URL} url */
export const isShared = (url) => url.searchParams.has("shared") || url.hash.startsWith("#drawn=");

/** @param {URL} url */
export const unknownOptions = (url) =>
  [...url.searchParams.keys()].filter((name) => ![...options, "shared", "guide"].includes(name));

/** Throws if the address names a file outside the visitor's own. @param {URL} url */
export function wordsOf(url) {
  const words = [];
  let level = url.hash.startsWith("#drawn=") ? linkedLevel : "";
  for (const [name, value] of url.searchParams) {
    if (namesAFile.includes(name) && (value.startsWith("/") || value.split("/").includes("..")))
      throw new Error(`${name} takes the name of one of the game's files, or of one that was dropped on this page`);
    // As on the command line, a file may be followed by one of its LDtk levels.
    if (name === "level" && level) words.push("--level", value);
    else if (name === "level") level = value;
    else if (name === "trace") words.push(`--trace=${traceFile}`);
    else if (name === "world") words.push("--world");
    // The page always records.
    else if (options.includes(name) && name !== "record") words.push(`--${name}`, value);
  }
  return level ? [...words, "--", level] : words;
}

/** The level that the address holds, if any. Throws if it is damaged or too large. @param {URL} url */
export async function levelIn(url) {
  if (!url.hash.startsWith("#drawn=")) return null;
  const parts = [];
  let size = 0;
  try {
    const letters = atob(url.hash.slice("#drawn=".length).replaceAll("-", "+").replaceAll("_", "/"));
    const packed = new Blob([Uint8Array.from(letters, (letter) => letter.charCodeAt(0))]);
    const reader = packed.stream().pipeThrough(new DecompressionStream("deflate")).getReader();
    for (let part = await reader.read(); !part.done && size <= largestFile; part = await reader.read()) {
      parts.push(part.value);
      size += part.value.length;
    }
  } catch {
    throw new Error("the level in it is damaged; the link may have been cut short");
  }
  if (size > largestFile) throw new Error("the level in it is larger than the limit of 64 MB");
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

/**
 * @param {Game} game
 * @param {Set<string>} changed the files that are not as shipped
 */
export async function linkTo(game, changed) {
  const { level } = game.status();
  const link = game.link(level.startsWith(`${shippedFolder}/`) && !changed.has(level));
  const url = new URL(location.pathname, location.origin);
  // Nothing in these needs escaping, and so the link can be read.
  url.search = [...link.options.map((option) => option.join("=")), "shared"].join("&");
  if (link.levelText) {
    const packed = new Response(new Blob([link.levelText]).stream().pipeThrough(new CompressionStream("deflate")));
    const letters = Array.from(new Uint8Array(await packed.arrayBuffer()), (byte) => String.fromCharCode(byte));
    url.hash = `drawn=${btoa(letters.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  }
  return url.href;
}

/** A message of the game's, without the folders that only it knows of. @param {string} text */
export const withoutFolders = (text) =>
  [ownFolder, "/link", `${savesFolder}/config`].reduce((rest, folder) => rest.replaceAll(`${folder}/`, ""), text);
