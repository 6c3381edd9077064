// The game's side of the guide, which shows it in a frame. No other visit fetches this.
import { download, zip } from "./downloads.js";
import { fetchTemplates } from "./loading.js";
import { isProfile, scratchFolder } from "./paths.js";

/**
 * @param {Game} game
 * @param {import("./store.js").Store} store
 */
export function serveGuide(game, store) {
  let files = 0;
  /** Each is new, so that nothing saved into an earlier one carries over. @param {string} stage */
  const fileOf = (stage) => {
    const path = `${scratchFolder}/stage-${++files}.json`;
    store.write(path, stage);
    return path;
  };
  const undoSaves = () =>
    store.put(new Map([...store.changed].filter((path) => !isProfile(path)).map((path) => [path, null])));

  window.forGuide = {
    play(stage, words) {
      undoSaves();
      return game.launch([fileOf(stage), ...words], {});
    },
    async take(name, stage, [engine, ...words]) {
      await fetchTemplates(store);
      undoSaves();
      const level = fileOf(stage);
      const folder = `${scratchFolder}/project-${files}`;
      const failure = game.exportProject([engine, level, ...words, "--output", folder]);
      if (failure) return failure;
      const project = new Map(store.filesIn(folder).map((file) => [file.slice(folder.length + 1), store.read(file)]));
      download(`${name}.zip`, await zip(project));
      return "";
    },
  };
}
