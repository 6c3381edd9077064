// Fetches the game, and then its sounds.
import { shippedFolder } from "./store.js";

/** @param {string} name */
async function get(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`the server has no ${name} (${response.status})`);
  return response;
}

/** @param {HTMLProgressElement} bar */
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
  return new Response(response.body?.pipeThrough(counting)).arrayBuffer();
}

/**
 * @param {Game} game
 * @param {import("./store.js").Store} store
 * @param {boolean} withMusic
 */
export async function fetchSounds(game, store, withMusic) {
  /** @param {string} name */
  const take = async (name) => {
    const bytes = new Uint8Array(await (await get(`sound/${name}`)).arrayBuffer());
    store.write(`${shippedFolder}/assets/sound/${name}`, bytes);
    game.loadSounds();
  };
  const names = (await (await get("sound/list.txt")).text()).split("\n");
  await Promise.all(names.filter((name) => name.endsWith(".wav")).map(take));
  if (withMusic) await Promise.all(names.filter((name) => name.endsWith(".ogg")).map(take));
}
