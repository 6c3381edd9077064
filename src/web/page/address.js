// The page's address, to the command line's words. An address is a stranger's text: here it only becomes words, which
// the game then reads as it does any others.
import { traceFile } from "./paths.js";

/** The options of `hangtime play`. Sites add parameters of their own to a link, so others are passed over. */
const takesAValue = ["game", "start", "physics", "preset", "set", "hero"];
const namesAFile = ["level", "game", "physics", "preset", "hero"];

/** Throws if the address names a file outside the visitor's own. @param {URLSearchParams} options */
export function checkNames(options) {
  for (const [name, value] of options) {
    if (namesAFile.includes(name) && (value.startsWith("/") || value.split("/").includes("..")))
      throw new Error(`${name} takes the name of one of the game's files, or of one that was dropped on this page`);
  }
}

/** @param {Option[]} options */
export function wordsOf(options) {
  const words = [];
  let level = "";
  for (const [name, value] of options) {
    // As on the command line, a file may be followed by one of its LDtk levels.
    if (name === "level" && level) words.push("--level", value);
    else if (name === "level") level = value;
    else if (name === "trace") words.push(`--trace=${traceFile}`);
    else if (name === "world") words.push("--world");
    else if (takesAValue.includes(name)) words.push(`--${name}`, value);
  }
  return level ? [...words, "--", level] : words;
}

/** The page itself, with these options. @param {string} search */
export const addressWith = (search) => Object.assign(new URL(location.href), { search, hash: "" });
