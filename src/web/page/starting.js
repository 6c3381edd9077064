// What the page starts with: the address, what was in use last time, and failing those a game that surely opens.
import { checkNames, wordsOf } from "./address.js";
import { reasonOf } from "./dom.js";
import { isShared, unpackLink } from "./links.js";
import { say, warn } from "./messages.js";
import { freeName, isIn, nameOf, ownFolder, playground, presetFile, shippedPhysics, usualPhysics } from "./paths.js";
import { noShelf, shelfOfVisit } from "./storage.js";

/** @typedef {import("./store.js").Store} Store */

/** The entry of the visitor's own physics file and preset, if they are using any. */
const inUseEntry = "in-use";

/**
 * The options in a stored text, or none if it holds anything else.
 * @param {string | null | undefined} stored
 */
const optionsIn = (stored) => [...new URLSearchParams(stored ?? "")];

/**
 * Launches the first of these that works, and gives the failures of those before it.
 * @param {Game} game
 * @param {Option[][]} choices
 * @param {FromLink} link
 */
function launchFirst(game, choices, link = {}) {
  const failures = [];
  for (const options of choices) {
    const failure = game.launch(wordsOf(options), link);
    if (!failure) break;
    failures.push(failure);
  }
  return failures;
}

/**
 * Goes on from before a reload, or with the visitor's own physics. Gives why `options` fail, or nothing.
 * @param {Game} game
 * @param {Store} store
 * @param {Option[]} options
 * @param {FromLink} link
 */
function launchAsLastTime(game, store, options, link = {}) {
  const beforeReload = optionsIn(history.state?.options);
  const own = optionsIn(store.isShared ? "" : store.own.get(inUseEntry)).filter(
    ([name]) => !options.some(([given]) => given === name || given === "game"),
  );
  const lost = beforeReload.length > 0 ? launchFirst(game, [beforeReload]) : [];
  if (beforeReload.length === 0 || lost.length > 0) {
    history.replaceState(null, "");
    const choices = own.length > 0 ? [[...options, ...own], options] : [options];
    const failures = launchFirst(game, choices, link);
    if (failures.length === choices.length) return failures[failures.length - 1];
    if (failures.length > 0) store.own.remove(inUseEntry);
    lost.push(...failures);
  }
  const inUse = own.filter((option) => game.options().some((other) => other.join() === option.join()));
  const names = inUse.map(([name, value]) => (name === "preset" ? `the preset ${value}` : nameOf(value)));
  if (names.length > 0) say(`You are still using ${names.join(" and ")}.`);
  if (lost.length > 0) warn(`What you were using cannot be opened, so the game starts without it.\n${lost[0]}`);
  return "";
}

/**
 * A link may name a place that one of the game's levels no longer has. Gives whether it works without that.
 * @param {Game} game
 * @param {Option[]} options
 * @param {FromLink} link
 */
function launchFromStart(game, options, link) {
  if (game.launch(wordsOf(options.filter(([name]) => name !== "start")), link)) return false;
  say("The place that this link names is not in the level, so you begin at its start.");
  return true;
}

/**
 * @param {Game} game
 * @param {string} setting as KEY=VALUE
 */
function turnDial(game, setting) {
  const [key, value] = setting.split("=");
  const dial = game.dials().findIndex((other) => other.key === key);
  const notch = game.dials()[dial]?.notches.indexOf(Number(value)) ?? -1;
  if (notch >= 0) game.turnDial(dial, notch);
  else say("This link sets a dial in a way that the level does not offer, so nothing is turned.");
}

/**
 * A copy of one of the game's files, so that a save goes to a file of the visitor's.
 * @param {Store} store
 * @param {string} name
 * @param {Uint8Array} bytes
 */
function standIn(store, name, bytes) {
  const path = freeName(
    (number) => `${ownFolder}/${name}-${number}.json`,
    (other) => store.has(other),
  );
  store.write(path, bytes);
  return path;
}

/**
 * @param {Game} game
 * @param {Store} store
 * @param {string} failure of the address
 */
function launchPlain(game, store, failure) {
  const ownFailure = launchAsLastTime(game, store, []);
  if (!ownFailure) return warn(`This link cannot be followed, so here is the plain game.\n${failure}`);
  // The visitor's own edit is at fault. It must not lock them out of the menu, where they can repair it.
  /** @type {Option[]} */
  const [physics, level] = [
    ["physics", standIn(store, "spare-physics", store.read(shippedPhysics))],
    ["level", standIn(store, "spare-playground", store.original(playground) ?? new Uint8Array())],
  ];
  const failures = launchFirst(game, [[physics], [level], [physics, level]]);
  if (failures.length === 3) throw new Error(failures[2]);
  warn(`One of your files has an error, so a spare stands in for it. Edit or reset it in Menu.\n${ownFailure}`);
}

/**
 * @param {Game} game
 * @param {Store} store
 * @param {URL} address
 */
export async function start(game, store, address) {
  const inGuide = address.searchParams.has("guide");
  let failure;
  try {
    checkNames(address.searchParams);
    const { options, link } = await unpackLink(address, store);
    if (isShared(address)) store.openShared(inGuide ? noShelf() : shelfOfVisit(address));
    else await store.openOwn();
    failure = launchAsLastTime(game, store, options, link);
    if (failure && store.isShared && launchFromStart(game, options, link)) failure = "";
    const dial = address.searchParams.get("dial");
    // After a reload, the visitor may be in another level.
    if (!failure && dial && !history.state) turnDial(game, dial);
  } catch (error) {
    failure = reasonOf(error);
  }
  if (failure) {
    // If the visitor has saved something in the link, they stay in it, where Menu has that.
    if (store.isShared && store.visitOnly.size === 0) await store.openOwn();
    launchPlain(game, store, failure);
  } else if (store.isShared && !inGuide) {
    say("This is a shared link, which leaves your own files alone. Menu can keep it, or go back to your own game.");
  }
}

/**
 * Gives a function that notes what is in use whenever that has changed: all of it for a reload, and the visitor's own
 * physics file and preset for their next visit.
 * @param {Game} game
 * @param {Store} store
 * @param {URL} address
 */
export function rememberWhatIsInUse(game, store, address) {
  const namesLevel = isShared(address) || ["level", "start"].some((name) => address.searchParams.has(name));
  const unchanging = [...address.searchParams].filter(([name]) => ["hero", "trace"].includes(name));
  const look = () => {
    const { level, physics, preset } = game.status();
    // A player who came by the title screen goes back to it.
    const leftOut = namesLevel || isIn(level, ownFolder) ? [] : ["level"];
    const isSpare = (/** @type {string} */ value) => isIn(value, ownFolder) && !store.changed.has(value);
    const options = game
      .options()
      .filter(([name, value]) => name === "game" || (!leftOut.includes(name) && !isSpare(value)));
    const own = new URLSearchParams();
    // A game's physics goes with that game.
    const isInGame = options.some(([name]) => name === "game");
    if (!isInGame && physics !== usualPhysics && store.changed.has(physics)) own.set("physics", physics);
    if (store.changed.has(presetFile(preset)) && !store.original(presetFile(preset))) own.set("preset", preset);
    return { options: String(new URLSearchParams([...options, ...unchanging])), own: String(own) };
  };
  let last = look();
  return () => {
    const now = look();
    if (now.options !== last.options) history.replaceState({ options: now.options }, "");
    if (now.own !== last.own && !store.isShared) store.own.put(inUseEntry, now.own);
    last = now;
  };
}
