// The panel's tools that take a file in, or give one out.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import * as web from "./browser.js";

const { drag, drop, play, tune, valueOf } = web;
const { visitor, stop } = await web.startBrowser();
after(stop);

test("Export downloads the controller that the desktop writes, and then a project that runs it", async () => {
  const page = await visitor();
  await play(page);
  await tune(page, "jump.height", 150);
  const templates = readFileSync(join(web.site, "export/list.txt"), "utf8").split("\n");
  await page.waitForFunction(
    (names) => names.every((name) => window.hangtime.FS.analyzePath(`/game/assets/export/${name}`).exists),
    templates,
  );
  await drag(page, [570, 350]);
  const take = async (place) => (await Promise.all([page.waitForEvent("download"), drag(page, place)]))[0];
  const controller = await take([515, 300]);
  assert.equal(controller.suggestedFilename(), "player.lua");
  const text = readFileSync(await controller.path(), "utf8");
  web.onDesktop((run, folder) => {
    run("export", "love", "--output", "out", "--set", "jump.height=150");
    assert.equal(text, readFileSync(join(folder, "out/player.lua"), "utf8"));
  });

  const project = await take([470, 258]);
  const unzip =
    "import sys, zipfile; z = zipfile.ZipFile(sys.argv[1]); z.read('main.lua'); print(z.read('player.lua').decode(), end='')";
  assert.equal(execFileSync("python3", ["-X", "utf8", "-c", unzip, await project.path()], { encoding: "utf8" }), text);
  assert.deepEqual(
    Object.keys(await web.stored(page)).filter((path) => !path.includes("/rescue/")),
    [],
  );
  await page.leave();
});

test("a dropped log is fitted, as unsaved changes", async () => {
  const page = await visitor();
  await play(page);
  const height = (frame) => 140 * Math.max(1 - ((frame - 60) / 30) ** 2, 0);
  const rows = Array.from({ length: 120 }, (_, frame) => `${frame},${3 * frame},${-height(frame)}`);
  await drop(page, { "log.csv": ["frame,x,y", ...rows].join("\n") });
  await page.waitForFunction(() => window.hangtime.unsaved().length > 0);
  assert.ok(Math.abs((await valueOf(page, "jump.height")) - 140) < 3);
  assert.ok(Math.abs((await valueOf(page, "run.max_speed")) - 180) < 2);
  await page.leave();
});
