// Buttons and typing for a touch screen.
import { element } from "./dom.js";

/**
 * Sideways is what a thumb mostly means, so it gets the wider sectors.
 * @param {PointerEvent} event
 * @param {DOMRect} box
 */
function directionsAt(event, box) {
  const x = (event.clientX - box.left) / box.width - 0.5;
  const y = (event.clientY - box.top) / box.height - 0.5;
  const directions = [];
  if (Math.abs(x) > Math.max(0.07, Math.abs(y) * 0.45)) directions.push(x < 0 ? "left" : "right");
  // The guide's is a flat strip, for left and right alone.
  if (box.height > box.width / 2 && Math.abs(y) > Math.max(0.16, Math.abs(x) * 0.7))
    directions.push(y < 0 ? "up" : "down");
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
    // Even a release tells the game that its prompts and menus are for fingers.
    if (shown) game.touch("jump", false);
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
      if (button.classList.contains("held") !== held.includes(name)) game.touch(name, button.classList.toggle("held"));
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

/**
 * A phone shows its keyboard only for a text box of the document, so one stands in for the panel's while that is open.
 * @param {Game} game
 */
export function offerTextBox(game) {
  const dialog = element("typing", HTMLDialogElement);
  const box = element("typing-text", HTMLInputElement);
  let wasTyping = false;
  setInterval(async () => {
    const began = game.status().typing && !wasTyping;
    wasTyping = game.status().typing;
    if (!began || element("touch", HTMLElement).hidden) return;
    game.setClipboard("");
    for (const key of ["A", "C"]) game.tapKey(key, true);
    // The panel takes a key, or its release, each frame.
    for (let frames = 0; frames < 8; ++frames) await new Promise(requestAnimationFrame);
    box.value = game.clipboard();
    dialog.returnValue = "";
    dialog.showModal();
    box.select();
  }, 100);
  dialog.onclose = () => {
    if (dialog.returnValue !== "done") return game.tapKey("Escape", false);
    game.setClipboard(box.value);
    game.tapKey("A", true);
    game.tapKey(box.value ? "V" : "X", true);
    game.tapKey("Return", false);
  };
}
