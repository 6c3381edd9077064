// Where things are among the files that the game has in memory.

export const shippedFolder = "/game";
/** Where SDL says that a user's files are. */
export const savesFolder = "/libsdl/hangtime";
/** For what is dropped on the page or drawn in it. */
export const ownFolder = "/files";
/** For what a shared link holds. */
export const linkFolder = "/link";
/** Nothing in it is stored. */
export const scratchFolder = "/tmp";

/** The visitor's copy, which the panel saves to. */
export const usualPhysics = `${savesFolder}/config/physics.json`;
export const shippedPhysics = `${shippedFolder}/config/physics.json`;
export const playground = `${shippedFolder}/assets/levels/playground.json`;
export const progressFile = `${savesFolder}/progress.json`;
/** Text that is still being typed in the page's editor. */
export const typedFolder = `${savesFolder}/typed`;
export const traceFile = `${scratchFolder}/trace.csv`;

/** @param {string} name */
export const presetFile = (name) => `${savesFolder}/config/presets/${name}.json`;

/** @param {string} path */
export const nameOf = (path) => path.slice(path.lastIndexOf("/") + 1);

/**
 * @param {string} path
 * @param {string} folder
 */
export const isIn = (path, folder) => path.startsWith(`${folder}/`);

/** Progress and settings, as opposed to what changes how the game plays. @param {string} path */
export const isProfile = (path) =>
  path === `${savesFolder}/${nameOf(path)}` && /^(progress|settings)\./.test(nameOf(path));

/** A copy of unsaved work, for the next start to offer. @param {string} path */
export const isRescueCopy = (path) => isIn(path, `${savesFolder}/rescue`) || isIn(path, typedFolder);

/** A path or a message, without the folders that only the game knows of. @param {string} text */
export const withoutFolders = (text) =>
  text.replace(/(^|[\s"])\/(files|game|libsdl\/hangtime|tmp|(?=link\/))\/?/g, "$1");

/**
 * The first of `name(1)`, `name(2)` and so on that is not taken.
 * @param {(number: number) => string} name
 * @param {(path: string) => boolean} isTaken
 */
export function freeName(name, isTaken) {
  let number = 1;
  while (isTaken(name(number))) ++number;
  return name(number);
}
