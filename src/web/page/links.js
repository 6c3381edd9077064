// Shared links, which hold a level and numbers after the #, where no server sees them.
import { addressWith } from "./address.js";
import { linkFolder, nameOf, shippedFolder } from "./paths.js";
import { bytesOf, lettersOf } from "./store.js";

/** The game's own limit on a file. */
export const largestFile = 64 * 1024 * 1024;
const version = "1";
const levelFile = `${linkFolder}/level.json`;
const physicsFile = `${linkFolder}/physics.json`;
const levelPhysicsFile = `${linkFolder}/level-physics.json`;
/** Between the files in a link. No JSON text has it. */
const separator = "\0";

/** It plays with the files as shipped, and leaves the visitor's own alone. @param {URL} url */
export const isShared = (url) =>
  url.searchParams.has("link") || url.searchParams.has("shared") || url.hash.startsWith("#drawn=");

/** @param {string} text */
async function pack(text) {
  const packed = new Response(new Blob([text]).stream().pipeThrough(new CompressionStream("deflate")));
  const letters = lettersOf(new Uint8Array(await packed.arrayBuffer()));
  return btoa(letters).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Throws unless it is whole, which the checksum at its end tells. @param {string} packed */
async function unpack(packed) {
  const parts = [];
  let size = 0;
  try {
    const bytes = bytesOf(atob(packed.replaceAll("-", "+").replaceAll("_", "/")));
    const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
    for (let part = await reader.read(); !part.done && size <= largestFile; part = await reader.read()) {
      parts.push(part.value);
      size += part.value.length;
    }
  } catch {
    size = 0;
  }
  if (size === 0) throw new Error("it is not whole; the link may have been cut short");
  if (size > largestFile) throw new Error("the level in it is larger than the limit of 64 MB");
  return new Blob(parts);
}

/**
 * Writes the files that the address holds, if any, and gives the options that play them.
 * @param {URL} url
 * @param {import("./store.js").Store} store
 * @returns {Promise<{options: Option[], link: FromLink}>}
 */
export async function unpackLink(url, store) {
  const options = [...url.searchParams];
  if (url.hash.startsWith("#drawn=")) {
    store.write(levelFile, new Uint8Array(await (await unpack(url.hash.slice("#drawn=".length))).arrayBuffer()));
    return { options: [["level", levelFile], ...options], link: {} };
  }
  if (!url.searchParams.has("link"))
    return { options, link: { levelWins: isShared(url) && !url.searchParams.has("guide") } };
  if (Number(url.searchParams.get("link")) > Number(version)) throw new Error("a later release of the game made it");
  const [physics, levelPhysics = "", level] = (await (await unpack(url.hash.slice(1))).text()).split(separator, 3);
  store.write(physicsFile, physics);
  options.push(["physics", physicsFile]);
  if (level) {
    store.write(levelFile, level);
    return { options: [["level", levelFile], ...options], link: {} };
  }
  store.write(levelPhysicsFile, levelPhysics);
  return { options, link: { levelPhysics: levelPhysicsFile } };
}

/**
 * @param {Game} game
 * @param {import("./store.js").Store} store
 */
export async function linkTo(game, store) {
  const { level, hasStrokes } = game.status();
  const link = game.link();
  // First, so that a link which is cut anywhere is known for one that should have more.
  let search = `link=${version}`;
  let files = [link.physics, "", link.level];
  if (
    level === `${shippedFolder}/assets/levels/${nameOf(level)}` &&
    level.endsWith(".json") &&
    !store.changed.has(level) &&
    !hasStrokes
  ) {
    const start = new Map(game.options()).get("start");
    search += `&level=${nameOf(level).replace(/\.json$/, "")}${start ? `&start=${start}` : ""}`;
    files = [link.physics, link.levelPhysics];
  }
  const turned = game.dials().find((dial) => dial.isTurned);
  if (turned) search += `&dial=${turned.key}=${turned.notches[turned.notch]}`;
  return `${addressWith(search).href}#${await pack(files.join(separator))}`;
}
