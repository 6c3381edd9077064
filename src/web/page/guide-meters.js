// The figures under the guide's game, worked out from every tick that is played.
import { make } from "./dom.js";

/** Each one's label, unit and decimal places, by the name that docs/guide.md asks for it by. */
const kinds = /** @type {const} */ ({
  rise: ["Last rise", "px", 0],
  air: ["Time in the air", "s", 2],
  across: ["Last flight went", "px", 0],
  landing: ["Before landing", "px/s", 0],
  speed: ["Sideways speed", "px/s", 0],
  vertical: ["Vertical speed", "px/s", 0],
  slide: ["Last slide", "px", 0],
});

/** @typedef {keyof typeof kinds} Kind */

export class Meters {
  /** @type {Map<Kind, HTMLElement>} */
  #figures = new Map();
  /** @type {Partial<Record<Kind, number>>} */
  #values = {};
  /** @type {Tick | undefined} */
  #last;
  /** Where the present flight, rise and slide began. @type {Partial<Record<"flight" | "rise" | "slide", Tick>>} */
  #began = {};

  /**
   * @param {HTMLElement} list
   * @param {string[]} names
   */
  constructor(list, names) {
    list.replaceChildren();
    for (const name of /** @type {Kind[]} */ (names)) {
      const figure = make("dd", {}, ["–"]);
      list.append(make("div", {}, [make("dt", {}, [kinds[name][0]]), figure]));
      this.#figures.set(name, figure);
    }
  }

  /** @param {Game} game */
  follow(game) {
    for (const tick of game.ticksAfter(this.#last?.time ?? -1)) this.#take(tick);
    for (const [name, figure] of this.#figures) {
      const [, unit, places] = kinds[name];
      const value = this.#values[name];
      figure.textContent = value === undefined ? "–" : `${value.toFixed(places)} ${unit}`;
    }
  }

  /** @param {Tick} tick */
  #take(tick) {
    if (tick.isFirst) [this.#values, this.#began, this.#last] = [{}, {}, undefined];
    const [values, began, last] = [this.#values, this.#began, this.#last ?? { ...tick, time: 0 }];
    this.#last = tick;
    values.speed = Math.abs(tick.vx);
    values.vertical = Math.abs(tick.vy);

    if (!tick.grounded) {
      began.flight ??= last;
    } else if (began.flight) {
      values.air = tick.time - began.flight.time;
      values.across = Math.abs(tick.x - began.flight.x);
      values.landing = last.vy;
      began.flight = undefined;
    }

    if (tick.y < last.y) {
      began.rise ??= last;
    } else if (began.rise) {
      values.rise = began.rise.y - last.y;
      began.rise = undefined;
    }

    // The hero slides while it goes on in a direction that is no longer held.
    const way = Math.sign(tick.x - last.x);
    began.slide = way !== 0 && way !== tick.steering && tick.grounded ? (began.slide ?? last) : undefined;
    if (began.slide) values.slide = Math.abs(tick.x - began.slide.x);
  }
}
