// Takes what is in a shared link into the visitor's own game.
import { addressWith } from "./address.js";
import { warn } from "./messages.js";
import { freeName, isIn, isProfile, isRescueCopy, nameOf, ownFolder, withoutFolders } from "./paths.js";
import { askToPersist, lettersOf } from "./store.js";

/**
 * The level becomes a file that sets every number for itself, so it feels the same over the visitor's physics. Whatever
 * else they saved in the link goes into a folder beside it. Nothing of theirs is replaced.
 * @param {Game} game
 * @param {import("./store.js").Store} store
 */
export function keepLink(game, store) {
  const played = new TextEncoder().encode(game.playedLevel(true));
  game.saveAll();
  store.own.inherit();
  const taken = store.own.names();
  const stem = freeName(
    (number) => `${ownFolder}/from-link-${number}`,
    (path) => taken.some((other) => other === `${path}.json` || isIn(other, path)),
  );
  const saved = [...store.changed].filter((path) => !isProfile(path) && !isRescueCopy(path));
  const files = new Map(saved.map((path) => [`${stem}/${withoutFolders(path)}`, store.read(path)]));
  files.set(`${stem}.json`, played);
  if (![...files].every(([path, bytes]) => store.own.put(path, lettersOf(bytes)))) {
    for (const path of files.keys()) store.own.remove(path);
    return warn("Not kept: the browser's storage is blocked, or has no room for it. Menu has downloads.");
  }
  askToPersist();
  for (const path of saved) {
    store.visitOnly.delete(path);
    store.shelf.remove(path);
  }
  history.replaceState(null, "");
  location.assign(addressWith(`level=${nameOf(stem)}.json`));
}
