// The sliders under the guide's buttons.
import { make } from "./dom.js";

/**
 * Each key's label in the guide's words, the ends of the range that is worth trying, and the step.
 * @type {Record<string, [string, number, number, number]>}
 */
const kinds = {
  tick_rate: ["Ticks a second", 30, 240, 10],
  "jump.height": ["Jump height", 16, 200, 1],
  "jump.time_to_apex": ["Time to the apex", 0.1, 1, 0.01],
  "jump.release_cut": ["Share of the speed that letting go leaves", 0, 1, 0.05],
  "jump.coyote_time": ["Coyote time", 0, 0.5, 0.01],
  "jump.buffer_time": ["Buffer time", 0, 0.5, 0.01],
  "jump.corner_correction": ["Largest shift", 0, 20, 1],
  "jump.ledge_nudge": ["Largest lift", 0, 16, 1],
  "jump.apex_speed": ["Hang below this speed", 0, 300, 5],
  "jump.apex_gravity_scale": ["Share of gravity in the hang", 0.05, 1, 0.05],
  "fall.gravity_scale": ["Falling gravity, as a multiple", 0.5, 5, 0.05],
  "fall.max_speed": ["Terminal velocity", 40, 1500, 5],
  "run.max_speed": ["Top speed", 40, 1000, 10],
  "run.acceleration": ["Acceleration", 50, 9000, 50],
  "run.friction": ["Friction", 0, 9000, 50],
  "run.air_control": ["Share of the acceleration in the air", 0, 2, 0.05],
  "run.air_friction": ["Friction in the air", 0, 3000, 50],
  "run.turn_scale": ["Turning acceleration, as a multiple", 1, 8, 0.1],
  "bounce.ground": ["Bounciness", 0, 0.95, 0.05],
  "knockback.x": ["Sideways speed of a hit", 0, 1000, 5],
  "knockback.y": ["Upward speed of a hit", 0, 700, 5],
  "knockback.stun_time": ["Stun time", 0, 1, 0.05],
  "water.drag": ["Drag", 0, 12, 0.5],
  "water.gravity_scale": ["Share of gravity in water", 0, 1, 0.05],
  "water.stroke_speed": ["Speed of a stroke", 0, 800, 10],
  "wind.drag": ["Drag in the air", 0.5, 12, 0.5],
  "wind.ground_drag": ["Drag on the ground", 0.5, 12, 0.5],
};

/** @param {string} name */
export const labelOf = (name) => kinds[name][0];
/** @param {number} value */
export const rounded = (value) => Number(value.toPrecision(4));

export class Slider {
  #game;
  #isIdleHere;
  #onMove;
  #figure = make("output");
  #track;

  /**
   * @param {Game} game
   * @param {string} name
   * @param {boolean} isIdleHere whether the stage has nothing for it to act on
   * @param {(value: number) => void} onMove
   */
  constructor(game, name, isIdleHere, onMove) {
    this.#game = game;
    this.name = name;
    this.value = game.describeKey(name)?.value ?? 0;
    this.#onMove = onMove;
    this.#isIdleHere = isIdleHere;
    const [label, least, most, step] = kinds[name];
    const max = String(Math.max(most, this.value));
    this.#track = make("input", { type: "range", name, min: String(least), max, step: String(step) });
    this.#track.oninput = () => {
      game.setKey(name, this.#track.valueAsNumber);
      this.follow();
    };
    this.element = make("label", {}, [label, this.#figure, this.#track]);
    this.follow();
  }

  /** The game's own panel and its presets change the number too. */
  follow() {
    const key = this.#game.describeKey(this.name);
    if (!key) throw new Error(`the guide names a key that the game lacks: ${this.name}`);
    const isIdle = this.#isIdleHere || !key.hasEffect;
    const unit = key.unit.startsWith("/") ? "" : key.unit;
    this.#track.valueAsNumber = key.value;
    this.#figure.value = isIdle ? "no effect here" : `${rounded(key.value)} ${unit}`.trim();
    this.element.classList.toggle("idle", isIdle);
    if (key.value !== this.value) this.#onMove((this.value = key.value));
  }
}
