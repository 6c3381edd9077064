// The reader's language, which every block of code and every download follows.
import { make } from "./dom.js";

/** Each one's title, and the engine that `hangtime export` writes it for. @type {Record<string, [string, string]>} */
const languages = {
  cpp: ["C++", "sdl"],
  gdscript: ["GDScript", "godot"],
  csharp: ["C#", "csharp"],
  javascript: ["JavaScript", "phaser"],
  lua: ["Lua", "love"],
};
const entry = `hangtime ${new URL(".", location.href).pathname} guide-language`;
/** @type {HTMLSelectElement[]} */
const choosers = [];
let chosen = "cpp";

export const chosenEngine = () => languages[chosen][1];

/** @param {string} name */
function show(name) {
  chosen = name;
  for (const chooser of choosers) chooser.value = name;
  for (const text of document.querySelectorAll("[data-language]"))
    text.toggleAttribute("hidden", text.getAttribute("data-language") !== name);
}

/** A browser may refuse its storage, and then the choice lasts for the visit. @param {() => void} work */
function withStorage(work) {
  try {
    work();
  } catch (error) {
    console.info(error);
  }
}

/** @param {(anchor: Element, change: () => void) => void} keepingInPlace */
export function offerLanguages(keepingInPlace) {
  for (const place of document.querySelectorAll("#first-language, .code")) {
    const options = Object.entries(languages).map(([value, [title]]) => make("option", { value }, [title]));
    const chooser = make("select", { ariaLabel: "Language" }, options);
    chooser.onchange = () => {
      keepingInPlace(chooser, () => show(chooser.value));
      withStorage(() => localStorage.setItem(entry, chosen));
    };
    choosers.push(chooser);
    if (place.id) place.append(" ", chooser);
    else place.prepend(chooser);
  }
  withStorage(() => {
    const stored = localStorage.getItem(entry) ?? "";
    if (Object.hasOwn(languages, stored)) show(stored);
  });
}
