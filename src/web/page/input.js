// Touch buttons, and which keys are the game's and which the browser's.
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
    else if (withCommand) event.preventDefault();
  };
  addEventListener("keydown", filter, { capture: true });
  // SDL would never hear of a release that came after the focus had gone.
  canvas.addEventListener("blur", () => dispatchEvent(new FocusEvent("blur")));
  canvas.addEventListener("focus", () => dispatchEvent(new FocusEvent("focus")));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  addEventListener("click", () => document.querySelector("dialog[open]") ?? canvas.focus());
  canvas.addEventListener("pointerdown", () => canvas.focus());
  for (const dialog of document.querySelectorAll("dialog")) dialog.addEventListener("close", () => canvas.focus());
}

/**
 * Sideways is what a thumb mostly means, so it gets the wider sectors.
 * @param {PointerEvent} event
 * @param {DOMRect} box
 */
function directionsAt(event, box) {
  const x = (event.clientX - box.left) / box.width - 0.5;
  const y = (event.clientY - box.top) / box.height - 0.5;
  const directions = [];
  if (Math.abs(x) > Math.max(0.07, Math.abs(y) * 0.45)) directions.push(x < 0 ? "dpleft" : "dpright");
  // The guide's is a flat strip, for left and right alone.
  if (box.height > box.width / 2 && Math.abs(y) > Math.max(0.16, Math.abs(x) * 0.7))
    directions.push(y < 0 ? "dpup" : "dpdown");
  return directions;
}

/** Shows the buttons on a touch screen, until a key is pressed. @param {Game} game */
export function offerTouchButtons(game) {
  const pad = element("touch", HTMLElement);
  /** @param {boolean} shown */
  const show = (shown) => {
    if (pad.hidden !== shown) return;
    pad.hidden = !shown;
    document.body.classList.toggle("with-touch", shown);
    dispatchEvent(new Event("resize"));
    // A button with no use, so that the game's prompts are for a pad from the start.
    if (shown) for (const down of [true, false]) game.press("leftstick", down);
  };
  show(matchMedia("(pointer: coarse)").matches);
  addEventListener("pointerdown", (event) => event.pointerType === "touch" && show(true));
  element("canvas", HTMLElement).addEventListener("keydown", () => show(false));

  /** What each finger holds. @type {Map<number, string[]>} */
  const fingers = new Map();
  const follow = () => {
    const held = [...fingers.values()].flat();
    for (const button of pad.querySelectorAll("[data-button]")) {
      const name = button.getAttribute("data-button") ?? "";
      if (button.classList.contains("held") !== held.includes(name)) game.press(name, button.classList.toggle("held"));
    }
  };
  for (const control of pad.querySelectorAll("div")) {
    control.onpointerdown = control.onpointermove = (event) => {
      if (event.type === "pointermove" && !fingers.has(event.pointerId)) return;
      const name = control.dataset.button;
      control.setPointerCapture(event.pointerId);
      fingers.set(event.pointerId, name ? [name] : directionsAt(event, control.getBoundingClientRect()));
      follow();
    };
    control.onpointerup = control.onpointercancel = (event) => {
      fingers.delete(event.pointerId);
      follow();
    };
    // Or a touch would take the focus from the game, and a long one would open the browser's menu.
    for (const type of ["mousedown", "contextmenu"]) control.addEventListener(type, (event) => event.preventDefault());
  }
}
