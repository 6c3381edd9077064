// Fetches the game, and then what its first frame does not need.
import { shippedFolder } from "./paths.js";

/** @param {string} name */
async function get(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`the server has no ${name} (${response.status})`);
  return response;
}

/** @param {string} folder */
const namesIn = async (folder) => (await (await get(`${folder}/list.txt`)).text()).split("\n");

/**
 * @param {import("./store.js").Store} store
 * @param {string} name
 */
async function fetchAsset(store, name) {
  store.write(`${shippedFolder}/assets/${name}`, new Uint8Array(await (await get(name)).arrayBuffer()));
}

/** For the panel's Export. @param {import("./store.js").Store} store */
export async function fetchTemplates(store) {
  await Promise.all((await namesIn("export")).map((name) => fetchAsset(store, `export/${name}`)));
}

/** Throws unless all of it comes. @param {HTMLProgressElement} bar */
export async function fetchProgram(bar) {
  const response = await get("hangtime.wasm");
  // The length is of what is sent, and what is counted has been unpacked to about four times that.
  const length = Number(response.headers.get("content-length")) * (response.headers.has("content-encoding") ? 4 : 1);
  let received = 0;
  const counting = new TransformStream({
    transform(part, next) {
      received += part.length;
      if (length) bar.value = received / length;
      next.enqueue(part);
    },
  });
  bar.hidden = false;
  const program = await new Response(response.body?.pipeThrough(counting)).arrayBuffer();
  if (!WebAssembly.validate(program)) throw new Error("hangtime.wasm is cut short, or is some other file");
  return program;
}

/** The game's own files, by their paths in assets/. bundle.py has the format. Throws unless all of them come. */
export async function fetchLevels() {
  const bytes = new Uint8Array(await (await get("game.bin")).arrayBuffer());
  let at = bytes.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {[string, number][]} */
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  const files = new Map(sizes.map(([path, size]) => [path, bytes.subarray(at, (at += size))]));
  if (at !== bytes.length) throw new Error("game.bin is cut short");
  return files;
}

/**
 * Gives the names of those that did not come.
 * @param {Game} game
 * @param {import("./store.js").Store} store
 * @param {boolean} withMusic
 */
export async function fetchSounds(game, store, withMusic) {
  /** @type {string[]} */
  const missing = [];
  /** @param {string} name */
  const take = async (name) => {
    await fetchAsset(store, `sound/${name}`);
    game.loadSounds();
  };
  const names = await namesIn("sound");
  for (const ending of withMusic ? [".wav", ".ogg"] : [".wav"]) {
    const wanted = names.filter((name) => name.endsWith(ending));
    await Promise.all(wanted.map((name) => take(name).catch(() => missing.push(name))));
  }
  return missing;
}
