// Makes the guide playable. Without this it is an article, and its commands are text.
import { element, make, reasonOf } from "./dom.js";
import { chosenEngine, offerLanguages } from "./guide-languages.js";
import { Meters } from "./guide-meters.js";
import { Slider, labelOf, rounded } from "./guide-sliders.js";

const frame = element("game", HTMLIFrameElement);
const stage = element("stage", HTMLElement);
const sliderBox = make("div", { id: "sliders" });
/** @type {Record<string, string>} */
const stages = JSON.parse(element("stages", HTMLElement).dataset.texts ?? "{}");
const wordsIn = (text = "") => text.split(" ").filter(Boolean);

/**
 * A part of the guide that has buttons. `moved` is where the reader has put its sliders since its last start.
 * @typedef {{name: string, box: HTMLElement, hasCode: boolean, moved: Map<string, number>, note: HTMLElement}} Part
 * @type {Part[]}
 */
const parts = [];
/** @type {{part: Part, button: HTMLButtonElement, start: string, sliders: Slider[], meters: Meters} | undefined} */
let playing;

async function loaded() {
  while (!frame.contentWindow?.hangtime || !frame.contentWindow.forGuide)
    await new Promise((done) => setTimeout(done, 50));
  return { game: frame.contentWindow.hangtime, forGuide: frame.contentWindow.forGuide };
}

const canvas = () => frame.contentDocument?.getElementById("canvas");
const focusGame = () => canvas()?.focus({ preventScroll: true });
/** Where the article can be seen from. On an upright phone the game lies over its top. */
const topOfArticle = () => (getComputedStyle(stage).position === "fixed" ? stage.getBoundingClientRect().bottom : 0);
/** @param {Game} game */
const levelAndPreset = (game) => `${game.status().level} ${game.status().preset}`;

/**
 * @param {Element} anchor stays where it is on the screen, whatever comes and goes above it
 * @param {() => void} change
 */
function keepingInPlace(anchor, change) {
  const before = anchor.getBoundingClientRect().top;
  change();
  scrollBy(0, anchor.getBoundingClientRect().top - before);
}

/** The one that was pressed, if the game is at this part. @param {Part} part */
const buttonOf = (part) => (playing?.part === part ? playing.button : part.box.querySelector("button"));

/** The sliders that were moved in this part and those that it builds on. Those on show count as they stand. @param {Part} part */
function numbersFor(part) {
  const earlier = parts.slice(0, parts.indexOf(part)).filter(({ box }) => part.hasCode && !box.dataset.extra);
  const numbers = new Map([...earlier, part].flatMap(({ moved }) => [...moved]));
  if (playing?.part !== part) return numbers;
  const setByButton = wordsIn(playing.button.dataset.words).map((word) => word.split("=")[0]);
  for (const { name, value } of playing.sliders)
    if (numbers.has(name) || setByButton.includes(name)) numbers.set(name, value);
  return numbers;
}

function describeDownloads() {
  for (const part of parts) {
    const numbers = [...numbersFor(part)].map(([key, value]) => `${labelOf(key)}: ${rounded(value)}`);
    const yours = numbers.length > 0 ? ` It has your numbers. ${numbers.join(". ")}.` : "";
    const what = part.hasCode ? "The controller so far" : `${buttonOf(part)?.textContent}'s controller`;
    part.note.textContent = `${what}, in a small project that runs.${yours}`;
  }
}

/** @param {Part} part */
async function take(part) {
  const { stage: name = "", words: options } = buttonOf(part)?.dataset ?? {};
  const [, preset] = wordsIn(options);
  const numbers = [...numbersFor(part)].flatMap(([key, value]) => ["--set", `${key}=${value}`]);
  const words = [chosenEngine(), "--preset", preset, ...numbers, ...(part.hasCode ? ["--part", part.name] : [])];
  const { forGuide } = await loaded();
  const title = `${part.hasCode ? part.name : preset}-${chosenEngine()}`;
  const failure = await forGuide.take(title, stages[name], words).catch(reasonOf);
  if (failure) part.note.textContent = `That did not work: ${failure}`;
}

/**
 * @param {Part} part
 * @param {HTMLButtonElement} button
 */
async function press(part, button) {
  keepingInPlace(button, () => document.body.classList.add("playing"));
  scrollBy(0, Math.min(button.getBoundingClientRect().top - topOfArticle() - 12, 0));
  const { game, forGuide } = await loaded();
  const failure = forGuide.play(stages[button.dataset.stage ?? ""], wordsIn(button.dataset.words));
  part.moved.clear();
  const sliders = wordsIn(part.box.dataset.sliders).map(
    (key) =>
      new Slider(game, key, wordsIn(button.dataset.dims).includes(key), (value) => {
        part.moved.set(key, value);
        describeDownloads();
      }),
  );
  const meters = new Meters(element("meters", HTMLElement), wordsIn(part.box.dataset.meters));
  if (playing) playing.button.ariaPressed = "false";
  playing = { part, button, start: levelAndPreset(game), sliders, meters };
  keepingInPlace(button, () => {
    sliderBox.replaceChildren(...(failure ? [failure] : sliders.map((slider) => slider.element)));
    part.box.append(sliderBox);
    describeDownloads();
  });
  followGame(game);
  focusGame();
}

/** @param {Game} game */
function followGame(game) {
  if (!playing) return;
  playing.button.ariaPressed = String(playing.start === levelAndPreset(game));
  playing.meters.follow(game);
  for (const slider of playing.sliders) slider.follow();
}

/** The game's keys work from anywhere in the article, and Tab goes back to where the reader is. */
function shareKeys() {
  addEventListener("keydown", (event) => {
    const isInArticle = event.target === document.body || event.target instanceof HTMLAnchorElement;
    const isPlain = !event.altKey && !event.ctrlKey && !event.metaKey;
    const isTheGames = ["Space", "ArrowLeft", "ArrowRight", "KeyR"].includes(event.code);
    if (!isInArticle || !isPlain || !isTheGames || getComputedStyle(stage).visibility === "hidden") return;
    event.preventDefault();
    focusGame();
    canvas()?.dispatchEvent(new KeyboardEvent("keydown", event));
  });
  const leaveGame = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Tab") return;
    const stops = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("main :is(a, button, select, input)")]);
    const isInView = (/** @type {HTMLElement} */ stop) => {
      const { top, bottom, height } = stop.getBoundingClientRect();
      return height > 0 && top >= topOfArticle() && bottom <= innerHeight;
    };
    const next = stops.find((stop) => stop.getBoundingClientRect().top > topOfArticle());
    event.preventDefault();
    (playing && isInView(playing.button) ? playing.button : next)?.focus({ preventScroll: true });
  };
  frame.contentWindow?.addEventListener("keydown", leaveGame, { capture: true });
}

/** Finds each part's buttons, and ends the part with one more. */
function findParts() {
  for (const heading of document.querySelectorAll("article h2")) {
    const section = [];
    for (let next = heading.nextElementSibling; next && !next.matches("h2"); next = next.nextElementSibling)
      section.push(next);
    const box = section.find((each) => each.matches(".try"));
    if (!(box instanceof HTMLElement)) continue;
    const hasCode = section.some((each) => each.matches(".code"));
    const part = { name: heading.id, box, hasCode, moved: new Map(), note: make("span", { className: "quiet" }) };
    parts.push(part);
    for (const button of box.querySelectorAll("button")) button.onclick = () => press(part, button);
    const button = make("button", { onclick: () => take(part) }, ["Take this with you"]);
    section[section.length - 1].after(make("p", { className: "take" }, [button, part.note]));
  }
}

document.body.classList.add("live");
document.querySelector(".without-the-game")?.before(element("with-the-game", HTMLTemplateElement).content);
findParts();
describeDownloads();
offerLanguages(keepingInPlace);
// All that has moved the parts, since the browser went to the one in the address.
document.getElementById(location.hash.slice(1))?.scrollIntoView();
frame.src = "index.html?level=playground&preset=textbook&shared&guide";
element("put-away", HTMLElement).onclick = () =>
  keepingInPlace(sliderBox, () => document.body.classList.remove("playing"));
// Someone who moves a slider with the keys keeps them.
sliderBox.onpointerup = () => setTimeout(focusGame);

const { game, forGuide } = await loaded();
if (!playing) forGuide.play(stages.collision, ["--preset", "textbook"]);
element("restart", HTMLElement).onclick = () => {
  for (const down of [true, false]) game.touch("restart", down);
  focusGame();
};
shareKeys();
setInterval(() => followGame(game), 100);
