// Which keys, clicks and turns of the wheel are the game's, and which the browser's.
import { element } from "./dom.js";

/** @param {HTMLCanvasElement} canvas */
export function shareKeys(canvas) {
  // SDL takes every key that reaches the canvas.
  const filter = (/** @type {KeyboardEvent} */ event) => {
    if (event.target !== canvas) return;
    const withCommand = event.ctrlKey || event.metaKey;
    const isBrowsers =
      ["F5", "F6", "F12", "Tab"].includes(event.key) || (withCommand && /^[rltwnf0-9+=-]$/i.test(event.key));
    if (isBrowsers) event.stopPropagation();
    // Both need this one, and the browser pastes only if SDL does not prevent it.
    else if (withCommand && event.key.toLowerCase() === "v") event.preventDefault = () => {};
    else if (withCommand) event.preventDefault();
  };
  addEventListener("keydown", filter, { capture: true });
  // SDL would never hear of a release that came after the focus had gone.
  canvas.addEventListener("blur", () => dispatchEvent(new FocusEvent("blur")));
  canvas.addEventListener("focus", () => dispatchEvent(new FocusEvent("focus")));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  const focus = () => document.querySelector("dialog[open]") ?? canvas.focus({ preventScroll: true });
  addEventListener("click", focus);
  canvas.addEventListener("pointerdown", focus);
  for (const dialog of document.querySelectorAll("dialog")) dialog.addEventListener("close", focus);
}

/**
 * SDL's clipboard is only a text in the page's memory.
 * @param {Game} game
 * @param {HTMLCanvasElement} canvas
 */
export function shareClipboard(game, canvas) {
  addEventListener("paste", ({ clipboardData }) => {
    if (document.activeElement === canvas && clipboardData) game.setClipboard(clipboardData.getData("text"));
  });
  canvas.addEventListener("keydown", async (event) => {
    if (!(event.ctrlKey || event.metaKey) || !/^[cx]$/i.test(event.key) || !game.status().typing) return;
    // The panel takes one key a frame.
    for (let frames = 0; frames < 4; ++frames) await new Promise(requestAnimationFrame);
    if (game.clipboard()) navigator.clipboard?.writeText(game.clipboard()).catch(() => {});
  });
}

/**
 * Inside another page, the game leaves the keyboard alone until it is clicked, and takes the wheel only for its panel.
 * @param {Game} game
 * @param {HTMLCanvasElement} canvas
 * @param {boolean} asksForAClick
 */
export function waitInFrame(game, canvas, asksForAClick) {
  document.documentElement.classList.add("in-frame");
  const isTheGames = () => document.hasFocus() && game.status().panel;
  addEventListener("wheel", (event) => isTheGames() || event.stopPropagation(), { capture: true });
  const veil = element("veil", HTMLElement);
  veil.hidden = !asksForAClick;
  canvas.addEventListener("focus", () => (veil.hidden = true));
}
