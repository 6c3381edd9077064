/** What main.cpp offers. A function that gives a `Failure` leaves the game as it was if that is not empty. */
interface Game {
  /** Starts afresh, as `hangtime play` would with these words. */
  launch(words: string[], link: FromLink): Failure;
  /** A game, a level, a map, a physics file, a log, a recording, progress or settings. */
  open(path: string): Failure;
  newLevel(path: string): Failure;
  /** As `hangtime export` would with these words. */
  exportProject(words: string[]): Failure;
  /** What has been played since this time on the level's clock, or since the level last started again. */
  ticksAfter(time: number): Tick[];
  status(): {
    /** The files in use. */
    level: string;
    physics: string;
    preset: string;
    hasStrokes: boolean;
    /** Whether there is more to what is played than those two files say, each on its own. */
    differsFromFiles: boolean;
    /** As opposed to being in one of the game's menus. */
    playing: boolean;
    panel: boolean;
    typing: boolean;
    hasDash: boolean;
    hasRun: boolean;
    /** The line that names the controls. */
    controls: string;
    /** The share of the canvas that the panel leaves to the level. */
    levelWidth: number;
    levelHeight: number;
    /** The player's feet. */
    x: number;
    y: number;
  };
  /** The label and the value of each row of the game's own menu. */
  menuItems(): [string, string][];
  /** What a finger may touch for each of those. A row on another page of the list has no size. */
  menuTargets(): Box[];
  /** The level's dials. `notch` is the index of the one that it is on. */
  dials(): { key: string; label: string; notches: number[]; notch: number; isTurned: boolean; target: Box }[];
  /** As the player would, so only where the dials can be turned. */
  turnDial(dial: number, notch: number): void;
  /** The passing news that the game itself is showing. */
  notices(): string[];
  /** Those that would launch what is in use now. */
  options(): Option[];
  /** The list of unsaved work, the host's included, a sentence each. */
  unsaved(): string[];
  saveAll(): boolean;
  writeRescueCopy(): void;
  /** Texts of files; see played.hpp. */
  playedPhysics(): string;
  playedLevel(withEveryKey: boolean): string;
  link(): { physics: string; levelPhysics: string; level: string };
  /** A map's tilesets, pictures and so on. */
  filesUsed(path: string): string[];
  /** It takes a folder too. A profile is progress or settings, and a level, a map or a recording is playable. */
  kindOf(path: string): "game" | "profile" | "playable" | "physics" | "";
  mergeProgress(path: string): void;
  describeKey(key: string): Key | null;
  /** As a slider of the panel would. */
  setKey(key: string, value: number): void;
  dropPreset(): void;
  /** A touch button, by the name of its action. */
  touch(action: string, down: boolean): void;
  /** By SDL's name for the key. */
  tapKey(key: string, withControl: boolean): void;
  clipboard(): string;
  setClipboard(text: string): void;
  pause(): void;
  refreshMenu(): void;
  redraw(): void;
  openPanel(): void;
  openEditor(): void;
  loadSounds(): void;
  noteFullScreen(on: boolean): void;
  /** Of all that has been played in this page. */
  recording(): string;
  FS: FileSystemInMemory;
  SDL2?: { audioContext?: AudioContext };
}

/** A name and a value, as in the page's address. */
type Option = [string, string];

/** See page.hpp. */
type FromLink = { levelPhysics?: string; levelWins?: boolean };

type Failure = string;

/** In the page's pixels, from the canvas's corner. */
type Box = { x: number; y: number; width: number; height: number };

interface Key {
  value: number;
  least: number;
  most: number;
  whole: boolean;
  /** The name of each value, for a switch or a choice. */
  choices: string[];
  unit: string;
  help: string;
  /** False while another key's value leaves it nothing to do. */
  hasEffect: boolean;
}

/** The player at the end of a tick. */
interface Tick {
  time: number;
  x: number;
  y: number;
  vx: number;
  vy: number;
  grounded: boolean;
  /** -1 while left is held, and 1 for right. */
  steering: number;
  /** It does not follow from the tick before. */
  isFirst: boolean;
}

/** What the game asks of the page. */
interface Host {
  inGuide: boolean;
  /** The page's part of the list of unsaved work. */
  unsaved(): string[];
  show(path: string): void;
  withoutFolders(text: string): string;
  setFullScreen(on: boolean): void;
  hasTouchButtons(): boolean;
  /** The game waits while a dialog is open. */
  isCovered(): boolean;
  fail(why: string): void;
}

/** Emscripten's. */
interface FileSystemInMemory {
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, content: Uint8Array | string): void;
  mkdirTree(path: string): void;
  chdir(path: string): void;
  unlink(path: string): void;
  analyzePath(path: string): { exists: boolean; parentPath: string; name: string };
  readdir(path: string): string[];
  stat(path: string): { mode: number };
  isDir(mode: number): boolean;
  chmod(path: string, mode: number): void;
  trackingDelegate: { onMovePath?(from: string, to: string): void; onDeletePath?(path: string): void };
}

/** What guide-frame.js offers the article around it. A stage is the text of a level. */
interface ForGuide {
  /** Starts afresh from the game's files as shipped. The words are options of `hangtime play`. */
  play(stage: string, words: string[]): Failure;
  /** Downloads a project as `name`.zip. The words are the engine, and then options of `hangtime export`. */
  take(name: string, stage: string, words: string[]): Promise<Failure>;
}

interface Window {
  /** For the guide, which shows the game in a frame. */
  hangtime?: Game;
  forGuide?: ForGuide;
}

declare module "*/hangtime.js" {
  export default function (settings: object): Promise<Game>;
}
