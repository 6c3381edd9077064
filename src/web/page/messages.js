// What the page has to tell, over the game. A click puts a message away.
import { element, make } from "./dom.js";

/**
 * @param {string} text
 * @param {string} className
 * @param {number} seconds
 */
function show(text, className, seconds) {
  const list = element("messages", HTMLElement);
  const message = make("p", { className, onclick: () => message.remove() }, [text]);
  for (const old of list.querySelectorAll("p")) if (old.textContent === text) old.remove();
  list.append(message);
  setTimeout(() => message.remove(), seconds * 1000);
}

/** @param {string} text */
export const say = (text) => show(text, "", 7);

/** @param {string} text */
export const warn = (text) => show(text, "failed", 20);
