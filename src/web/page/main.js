// Loads the game, starts it from the address, and joins it to the page.
import { isShared, levelIn, linkedLevel, unknownOptions, withoutFolders, wordsOf } from "./address.js";
import { element, reasonOf } from "./dom.js";
import createGame from "./hangtime.js";
import { offerTouchButtons, shareKeys } from "./input.js";
import { fetchProgram, fetchSounds } from "./loading.js";
import { Menu, setFullScreen } from "./menu.js";
import { say, warn } from "./messages.js";
import { filesIn, openFiles } from "./opening.js";
import { Store, nameOf, ownFolder, savesFolder, shippedFolder } from "./store.js";

const address = new URL(location.href);
const inGuide = address.searchParams.has("guide");
const canvas = element("canvas", HTMLCanvasElement);
const state = element("state", HTMLElement);

/** @param {string} why */
function fail(why) {
  state.textContent = `The game cannot run: ${why}`;
  state.className = "failed";
  element("progress", HTMLElement).hidden = true;
  element("cover", HTMLElement).hidden = false;
}

/**
 * Gives why the address cannot be followed, or nothing.
 * @param {Game} game
 * @param {Store} store
 */
async function followAddress(game, store) {
  try {
    const level = await levelIn(address);
    if (level) store.write(linkedLevel, level);
    else game.FS.mkdirTree("/link");
    return withoutFolders(game.launch(wordsOf(address)));
  } catch (error) {
    return reasonOf(error);
  }
}

/**
 * @param {Game} game
 * @param {Store} store
 */
async function start(game, store) {
  let shared = isShared(address);
  if (shared) store.peek();
  else store.open();
  const failure = await followAddress(game, store);
  if (failure) {
    if (shared) store.open();
    shared = false;
    startPlain(game, store, failure);
  } else if (shared && !inGuide) {
    say("This is a shared link. It leaves your own files alone, and nothing is saved while you are in it.");
  }
  store.isKeeping = !shared;
  const unknown = unknownOptions(address);
  if (unknown.length > 0) say(`The game has no option “${unknown[0].slice(0, 40)}”, so that was passed over.`);
}

/**
 * @param {Game} game
 * @param {Store} store
 * @param {string} failure
 */
function startPlain(game, store, failure) {
  const ownFailure = game.launch([]);
  if (!ownFailure) return warn(`This link cannot be followed, so here is the plain game.\n${failure}`);
  // The visitor's own edit is at fault. It must not lock them out of the menu, where they can mend it.
  const lastFailure = game.launch([`--physics=${shippedFolder}/config/physics.json`, "playground"]);
  if (lastFailure) throw new Error(lastFailure);
  warn(
    `One of your files has an error. Edit or reset it in the menu, and load the page again.\n${withoutFolders(ownFailure)}`,
  );
}

/**
 * @param {Game} game
 * @param {Store} store
 */
function listen(game, store) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    if (event.dataTransfer?.types.includes("Files")) openFiles(game, store, filesIn(event.dataTransfer));
  });
  addEventListener("beforeunload", (event) => !inGuide && game.status().unsaved && event.preventDefault());
  addEventListener("hashchange", () => location.reload());
  document.addEventListener("fullscreenchange", () => game.noteFullScreen(document.fullscreenElement !== null));
  canvas.addEventListener("webglcontextlost", () => fail("the browser took its graphics away. Load the page again."));
  setInterval(() => document.body.classList.toggle("with-panel", game.status().panel), 200);
}

async function main() {
  document.body.classList.toggle("in-guide", inGuide);
  shareKeys(canvas);
  let isRunning = false;
  /** @type {Host} */
  const host = {
    fail,
    setFullScreen,
    isCovered: () => document.querySelector("dialog[open]") !== null,
    renamed(from, to) {
      // The copies of the physics that a first start makes are not the visitor's, and must follow later releases.
      if (!isRunning && to.startsWith(`${savesFolder}/config/`)) return;
      store.keep(to.startsWith("/") ? to : `${ownFolder}/${to}`);
      if (store.changed.has(from)) store.remove(from);
    },
    show: (path) => (nameOf(path).includes(".") ? menu.edit(path) : menu.show()),
  };
  const wasmBinary = await fetchProgram(element("progress", HTMLProgressElement));
  const game = await createGame({ wasmBinary, canvas, host, stdin: () => null, onAbort: fail });
  const store = new Store(game.FS);
  await start(game, store);
  isRunning = true;
  const menu = new Menu(game, store);
  listen(game, store);
  offerTouchButtons(game);
  element("cover", HTMLElement).hidden = true;
  if (inGuide) game.hideHints();
  else canvas.focus();
  window.hangtime = game;
  await new Promise(requestAnimationFrame);
  performance.mark("first frame");
  await fetchSounds(game, store, !inGuide).catch((error) => warn(`Some sound is missing: ${reasonOf(error)}`));
}

if (state.className !== "failed") main().catch((error) => fail(reasonOf(error)));
