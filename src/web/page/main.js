// Loads the game, starts it from the address, and joins it to the page.
import { element, make, reasonOf } from "./dom.js";
import { download, zip } from "./downloads.js";
import { Editor } from "./editor.js";
import createGame from "./hangtime.js";
import { shareClipboard, shareKeys, waitInFrame } from "./input.js";
import { fetchLevels, fetchProgram, fetchSounds, fetchTemplates } from "./loading.js";
import { Menu, setFullScreen } from "./menu.js";
import { warn } from "./messages.js";
import { filesIn, openFiles } from "./opening.js";
import { isIn, nameOf, progressFile, scratchFolder, withoutFolders } from "./paths.js";
import { rememberWhatIsInUse, start } from "./starting.js";
import { Store } from "./store.js";
import { offerTextBox, offerTouchButtons } from "./touch.js";

const address = new URL(location.href);
const inGuide = address.searchParams.has("guide");
const canvas = element("canvas", HTMLCanvasElement);

/** @param {string} why */
function fail(why) {
  const state = element("state", HTMLElement);
  state.textContent = `The game cannot run: ${withoutFolders(why)}`;
  state.className = "failed";
  element("progress", HTMLElement).hidden = true;
  element("again", HTMLElement).hidden = element("cover", HTMLElement).hidden = false;
}

/**
 * A browser plays sound only after a click or a key, and not every one counts: Esc does not, nor a touch as it begins.
 * @param {Game} game
 */
function playSoundWhileSeen(game) {
  const follow = () => {
    const speakers = game.SDL2?.audioContext;
    if (document.hidden) speakers?.suspend();
    else if (speakers?.state !== "running") speakers?.resume();
  };
  for (const type of ["keydown", "pointerup", "touchend", "visibilitychange"])
    addEventListener(type, follow, { capture: true });
}

/**
 * Asks before unsaved work is left. A hidden tab can be discarded with no word, so hiding it writes the rescue copies.
 * @param {Game} game
 * @param {Editor} editor
 * @param {() => void} remember
 */
function guardWork(game, editor, remember) {
  const putAway = () => {
    remember();
    editor.writeRescueCopy();
    game.writeRescueCopy();
  };
  addEventListener("beforeunload", (event) => {
    putAway();
    if (game.unsaved().length > 0) event.preventDefault();
  });
  addEventListener("pagehide", putAway);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) return;
    putAway();
    game.pause();
  });
  setInterval(remember, 500);
}

/**
 * What the game writes among its scratch files, such as an exported controller, is for the visitor to take away.
 * @param {Store} store
 * @param {string} path
 */
async function handOver(store, path) {
  if (!store.isFolder(path)) return download(nameOf(path), store.read(path));
  const files = new Map(store.filesIn(path).map((file) => [file.slice(path.length + 1), store.read(file)]));
  download(`${nameOf(path)}.zip`, await zip(files));
}

/** Tells the styles what the game is showing, and where. @param {Game} game */
function followLayout(game) {
  const { panel, playing, hasDash, hasRun, levelWidth, levelHeight } = game.status();
  const classes = { "with-panel": panel && playing, "in-menus": !playing, "with-dash": hasDash, "with-run": hasRun };
  for (const [name, on] of Object.entries(classes)) document.body.classList.toggle(name, on);
  document.body.style.setProperty("--level-width", `${Math.round(levelWidth * canvas.clientWidth)}px`);
  document.body.style.setProperty("--level-height", `${Math.round(levelHeight * canvas.clientHeight)}px`);
}

/**
 * @param {Game} game
 * @param {Store} store
 */
function listen(game, store) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    if (event.dataTransfer?.types.includes("Files") && !document.body.classList.contains("for-players"))
      openFiles(game, store, filesIn(event.dataTransfer));
  });
  addEventListener("hashchange", () => location.reload());
  const noteFullScreen = () => game.noteFullScreen(Boolean(document.fullscreenElement));
  document.addEventListener("fullscreenchange", noteFullScreen);
  noteFullScreen();
  canvas.addEventListener("webglcontextlost", () => fail("the browser took its graphics away."));
  // Or a prompt for a key would wait for one that cannot come.
  canvas.addEventListener("blur", () => game.refreshMenu());
  store.onArrival = (path) => path === progressFile && game.mergeProgress(path);
  // SDL hears only of the window's size, but the styles give the canvas a share of that.
  new ResizeObserver(() => dispatchEvent(new Event("resize"))).observe(canvas);
  // SDL then clears the canvas, but tells the game only if the size is new.
  addEventListener("resize", () => game.redraw());
  followLayout(game);
  setInterval(() => followLayout(game), 100);
}

/** @param {Game} game */
async function whenPanelOpens(game) {
  while (!game.status().panel) await new Promise((done) => setTimeout(done, 100));
}

/**
 * @param {ArrayBuffer} wasmBinary
 * @param {Map<string, Uint8Array>} levels
 */
async function run(wasmBinary, levels) {
  /** @type {Host} */
  const host = {
    fail,
    setFullScreen,
    withoutFolders,
    inGuide,
    hasTouchButtons: () => document.body.classList.contains("with-touch"),
    isCovered: () => document.querySelector("dialog[open]") !== null,
    unsaved: () => [
      ...[...store.visitOnly].map((path) => `${withoutFolders(path)} lasts only for this visit.`),
      ...(editor.unsaved ? [`${withoutFolders(editor.unsaved)} has typed changes.`] : []),
    ],
    show(path) {
      if (isIn(path, scratchFolder)) handOver(store, path);
      else if (store.isFolder(path)) menu.show();
      else editor.open(path);
    },
  };
  const game = await createGame({ wasmBinary, canvas, host, stdin: () => null, onAbort: fail });
  const store = new Store(game.FS, levels);
  const editor = new Editor(store);
  await start(game, store, address);
  const menu = new Menu(game, store, editor);
  listen(game, store);
  playSoundWhileSeen(game);
  shareClipboard(game, canvas);
  offerTouchButtons(game);
  offerTextBox(game);
  element("cover", HTMLElement).hidden = true;
  if (window === top) canvas.focus();
  else waitInFrame(game, canvas, !inGuide);
  if (!inGuide) guardWork(game, editor, rememberWhatIsInUse(game, store, address));
  else (await import("./guide-frame.js")).serveGuide(game, store);
  editor.offerRescueCopy();
  window.hangtime = game;
  await new Promise(requestAnimationFrame);
  performance.mark("first frame");
  whenPanelOpens(game).then(() =>
    fetchTemplates(store).catch((error) => warn(`Export cannot work: ${reasonOf(error)}`)),
  );
  const missing = await fetchSounds(game, store, !inGuide).catch(() => ["all of it"]);
  if (missing.length > 0) warn(`Some sound is missing: ${missing.join(", ")}`);
}

/** Throws if the program does not arrive whole, which index.html then says. */
export async function main() {
  if (inGuide) document.head.append(make("link", { rel: "stylesheet", href: "guide-frame.css" }));
  shareKeys(canvas);
  const [program, levels] = await Promise.all([fetchProgram(element("progress", HTMLProgressElement)), fetchLevels()]);
  await run(program, levels).catch((error) => fail(reasonOf(error)));
}
