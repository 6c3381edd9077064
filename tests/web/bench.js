// The web's benchmarks. scripts/bench web builds what they need.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { desktop, frames, play, project, sizesBeforeFirstFrame, startBrowser } from "./browser.js";

const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

function report(what, figure, target, detail) {
  console.log(
    `${what}: ${figure.toPrecision(3)} (at most ${target}: ${figure <= target ? "met" : "MISSED"}) ${detail}`,
  );
}

async function downloadAndFrames() {
  const { visitor, stop } = await startBrowser();
  const page = await visitor(desktop);
  await page.addInitScript(() => {
    const real = requestAnimationFrame;
    window.took = [];
    window.requestAnimationFrame = (call) =>
      real((time) => {
        const began = performance.now();
        call(time);
        if (call.name === "Browser_mainLoop_runner") window.took.push(performance.now() - began);
      });
  });
  await play(page);
  const bytes = await sizesBeforeFirstFrame(page);
  report(
    "MB before the first frame, gzipped",
    bytes.reduce((sum, size) => sum + size) / 1e6,
    2,
    `${bytes.length} files`,
  );

  for (const [level, withPanel] of [["first-hops"], ["toadstool-hop"], ["night-shift"], ["night-shift", true]]) {
    await play(page, `index.html?level=${level}`);
    if (withPanel) await page.keyboard.press("F1");
    await page.keyboard.down("ArrowRight");
    await frames(page, 240);
    await page.keyboard.up("ArrowRight");
    const taken = median((await page.evaluate(() => window.took)).slice(30));
    report(
      `a frame's work / 60 Hz, ${level}${withPanel ? " with the panel" : ""}`,
      taken / (1000 / 60),
      0.25,
      `${taken.toFixed(1)} ms`,
    );
  }
  await stop();
}

async function ticks() {
  const folder = join(project, "build/web/src/web");
  writeFileSync(join(folder, "ticks.html"), '<script src="route_ticks.js"></script>');
  const { visitor, stop } = await startBrowser(folder);
  const page = await visitor();
  const turns = [];
  while (turns.length < 5) {
    const [line] = await Promise.all([
      page.waitForEvent("console", (said) => said.type() === "log"),
      page.goto("ticks.html"),
    ]);
    turns.push([Number(line.text()), Number(execFileSync("build/release/tests/bench/route_ticks", { cwd: project }))]);
  }
  const detail = [0, 1].map((side) => `${median(turns.map((turn) => turn[side]))} ns`).join(" against ");
  report("a tick in Chromium / native", median(turns.map(([inPage, native]) => inPage / native)), 3, detail);
  await stop();
}

await downloadAndFrames();
await ticks();
