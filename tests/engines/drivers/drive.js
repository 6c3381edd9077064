// Someone's game around an exported player.js. See `Case.job` in cases.py for what it reads and prints.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const NAMES = ["left", "right", "up", "down", "jump", "dash", "run"];
const lines = [];

for (const folder of process.argv.slice(2)) {
  const { Player, TICK_RATE } = await import(pathToFileURL(`${folder}/phaser/player.js`));
  const numbers = readFileSync(`${folder}/job.txt`, "utf8").split(/\s+/).values();
  const read = () => Number(numbers.next().value);
  const solids = Array.from({ length: read() }, () => Array.from({ length: 10 }, read));
  const place = ([left, top, right, bottom, oneWay, leftDrop, rightDrop, travelX, travelY, period], tick) => {
    const way = (at) => 1 - Math.abs(2 * ((at / TICK_RATE / period) % 1) - 1);
    const [x, y, step] = [travelX * way(tick), travelY * way(tick), way(tick) - way(tick - 1)];
    const [dx, dy] = [travelX * step, travelY * step];
    return { left: left + x, top: top + y, right: right + x, bottom: bottom + y, oneWay, leftDrop, rightDrop, dx, dy };
  };
  for (let runs = read(); runs > 0; runs--) {
    const player = new Player(read(), read());
    for (let tick = 1, ticks = read(); tick <= ticks; tick++) {
      const placed = solids.map((solid) => place(solid, tick));
      const solidsIn = (left, top, right, bottom) =>
        placed.filter((s) => s.left < right && s.right > left && s.top < bottom && s.bottom > top);
      player.tick(Object.fromEntries(NAMES.filter(() => read()).map((name) => [name, true])), { solidsIn });
      lines.push(`${player.x} ${player.y} ${+player.events.has("jumped")} ${+player.events.has("landed")}`);
    }
  }
}
console.log(lines.join("\n"));
