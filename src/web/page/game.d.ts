/** What main.cpp offers. A function that gives a `Failure` leaves the game as it was if that is not empty. */
interface Game {
  /** Starts afresh, as `hangtime play` would with these words. */
  launch(words: string[]): Failure;
  /** A level, a map, a physics file or a recording. */
  open(path: string): Failure;
  newLevel(path: string): Failure;
  /** `level` and `physics` are the files in use, and `x` and `y` the player's feet. */
  status(): {
    level: string;
    physics: string;
    unsaved: boolean;
    playing: boolean;
    panel: boolean;
    x: number;
    y: number;
  };
  link(levelIsAsShipped: boolean): { options: [string, string][]; levelText: string };
  describeKey(key: string): Key | null;
  /** As a slider of the panel would. */
  setKey(key: string, value: number): void;
  /** A pad's button, by SDL's name for it. */
  press(button: string, down: boolean): void;
  openPanel(): void;
  openEditor(): void;
  hideHints(): void;
  loadSounds(): void;
  noteFullScreen(on: boolean): void;
  /** Of all that has been played in this page. */
  recording(): string;
  FS: FileSystemInMemory;
}

type Failure = string;

interface Key {
  value: number;
  least: number;
  most: number;
  whole: boolean;
  /** The name of each value, for a switch or a choice. */
  choices: string[];
  unit: string;
  help: string;
}

/** What the game asks of the page; see browser.cpp. */
interface Host {
  renamed(from: string, to: string): void;
  show(path: string): void;
  setFullScreen(on: boolean): void;
  /** The game waits while a dialog is open. */
  isCovered(): boolean;
  fail(why: string): void;
}

/** Emscripten's. */
interface FileSystemInMemory {
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, bytes: Uint8Array): void;
  mkdirTree(path: string): void;
  chdir(path: string): void;
  unlink(path: string): void;
  analyzePath(path: string): { exists: boolean };
}

interface Window {
  /** For the guide, which shows the game in a frame. */
  hangtime?: Game;
}

declare module "*/hangtime.js" {
  export default function (settings: object): Promise<Game>;
}
