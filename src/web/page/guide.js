// Makes the guide playable. Without this it is an article, and its commands are text.
import { element, make } from "./dom.js";

const frame = element("game", HTMLIFrameElement);

/** @returns {Promise<Game>} */
async function loadedGame() {
  while (!frame.contentWindow?.hangtime) await new Promise((done) => setTimeout(done, 50));
  return frame.contentWindow.hangtime;
}

function focusGame() {
  frame.contentDocument?.getElementById("canvas")?.focus({ preventScroll: true });
}

/**
 * @param {Game} game
 * @param {string} name
 * @param {Key} key
 */
function chooser(game, name, key) {
  const list = make(
    "select",
    {},
    key.choices.map((choice) => make("option", {}, [choice])),
  );
  list.selectedIndex = key.value;
  list.onchange = () => {
    game.setKey(name, list.selectedIndex);
    focusGame();
  };
  return [list];
}

/**
 * @param {Game} game
 * @param {string} name
 * @param {Key} key
 */
function slider(game, name, key) {
  // Most keys may go far beyond what is pleasant, so the low end gets most of the track.
  const span = key.most - key.least;
  const curve = span > 1000 ? 4 : span > 2 ? 2 : 1;
  const track = make("input", { type: "range", min: "0", max: "1", step: "0.002" });
  track.valueAsNumber = ((key.value - key.least) / span) ** (1 / curve);
  const figure = make("output", {}, [`${Number(key.value.toPrecision(4))} ${key.unit}`]);
  track.oninput = () => {
    const exact = key.least + span * track.valueAsNumber ** curve;
    game.setKey(name, key.whole ? exact : Number(exact.toPrecision(3)));
    figure.value = `${game.describeKey(name)?.value} ${key.unit}`;
  };
  // Someone who moves it with the keys keeps them.
  track.onpointerup = () => setTimeout(focusGame);
  return [track, figure];
}

/**
 * @param {Game} game
 * @param {string} name
 */
function control(game, name) {
  const key = game.describeKey(name);
  if (!key) throw new Error(`the guide names a key that the game lacks: ${name}`);
  const parts = (key.choices.length > 0 ? chooser : slider)(game, name, key);
  return make("label", {}, [make("code", {}, [name]), ...parts, make("small", { className: "quiet" }, [key.help])]);
}

/** @param {HTMLButtonElement} button */
async function press(button) {
  // The button stays under the finger, whatever comes and goes above it.
  const staying = (/** @type {() => void} */ change) => {
    const before = button.getBoundingClientRect().top;
    change();
    scrollBy(0, button.getBoundingClientRect().top - before);
  };
  staying(() => document.body.classList.add("playing"));
  const game = await loadedGame();
  const failure = game.launch(JSON.parse(button.dataset.words ?? "[]"), {});
  for (const other of document.querySelectorAll(".try button")) other.ariaPressed = String(other === button);
  const keys = button.closest(".try")?.getAttribute("data-keys")?.split(" ") ?? [];
  const sliders = element("sliders", HTMLElement);
  sliders.replaceChildren(...(failure ? [failure] : keys.map((name) => control(game, name))));
  // Beside the game where there is room, and otherwise under the buttons.
  const place = matchMedia("(max-width: 899px)").matches ? button.closest(".try") : element("stage", HTMLElement);
  staying(() => place?.append(sliders));
  focusGame();
}

document.body.classList.add("live");
frame.src = "index.html?level=playground&preset=textbook&shared&guide";
element("put-away", HTMLElement).onclick = () => document.body.classList.remove("playing");
for (const button of document.querySelectorAll("button")) {
  if (button.dataset.words) button.onclick = () => press(button);
}
