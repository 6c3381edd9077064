// What the page has to tell, over the game. A click puts a message away.
import { element, make } from "./dom.js";
import { withoutFolders } from "./paths.js";

/**
 * @param {string} text
 * @param {string} topic a message takes the place of the last one on its topic
 * @param {string} className
 * @param {number} seconds
 */
function show(text, topic, className, seconds) {
  const list = element("messages", HTMLElement);
  const message = make("p", { className, onclick: () => message.remove() }, [withoutFolders(text)]);
  message.dataset.topic = topic;
  for (const old of list.querySelectorAll("p")) if (old.dataset.topic === topic) old.remove();
  list.append(message);
  setTimeout(() => message.remove(), seconds * 1000);
}

/** @param {string} text */
export const say = (text, topic = text) => show(text, topic, "", 7);

/** @param {string} text */
export const warn = (text, topic = text) => show(text, topic, "failed", 20);
