// What a released page stored, and the links that it made, still open. The fixtures came from one, and never change.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import * as web from "./browser.js";

const { arriveWith, choose, drop, isUsing, play, prefix, saves, status, storage, stored, valueOf } = web;
const { visitor, stop } = await web.startBrowser();
after(stop);

const released = web.fixture("storage-unversioned.json");
const asFiles = Object.fromEntries(
  Object.entries(released).map(([key, value]) => [
    key.replace("hangtime:", "").replace("/game/config/", "/files/saved-"),
    value,
  ]),
);

test("the unversioned storage opens whole", async () => {
  const page = await visitor();
  await arriveWith(page, released);
  await play(page, "index.html?level=café.json&preset=mine");
  assert.deepEqual(await stored(page), asFiles);
  assert.equal(await valueOf(page, "jump.height"), 175.36);
  await web.press(page, "Escape", "ArrowUp", "ArrowUp", "Enter");
  assert.match((await web.menuItems(page)).Sounds, /70%/);
  await web.finishALevel(page);
  assert.match((await stored(page))[`${saves}/progress.json`], /@f0e4489926792717.*0\.5916/);
  for (const name of ["my-level-1.json", "map.tmx", "playground.json"]) {
    await choose(page, "Open", name);
    await isUsing(page, "level", name);
  }
  // That release could save over the shipped physics. The save is the visitor's, and Reset does not bring it back.
  await choose(page, "Open", "saved-physics.json");
  assert.equal(await valueOf(page, "jump.height"), 222);
  await choose(page, "Reset", "config/physics.json");
  await isUsing(page, "physics", `${saves}/config/physics.json`);
  assert.equal(
    await web.download(page, "config/physics.json"),
    readFileSync(join(web.project, "config/physics.json"), "utf8"),
  );
  await page.leave();
});

test("two copies on a host each inherit it, and then go their own ways", async () => {
  const page = await visitor();
  await arriveWith(page, released);
  await play(page);
  await drop(page, { "mine.json": '{"jump.height": 55}' });
  await isUsing(page, "physics", "mine.json");
  await play(page, "/other/folder/index.html");
  assert.equal(await valueOf(page, "jump.height"), 175.36);
  await page.click("#open-menu");
  assert.equal(await web.row(page, "mine.json yours").count(), 1, "only the preset");
  await choose(page, "Delete", "map.tmx");
  const pictures = Object.keys(await storage(page)).filter((key) => key.endsWith("tiles.png"));
  assert.deepEqual(pictures, [`${prefix}/files/tiles.png`]);
  await page.leave();
});

test("storage with no room for two of each entry is moved instead", async () => {
  const page = await visitor();
  await arriveWith(page, released);
  await web.fillStorage(page);
  await play(page, "index.html?level=my-level-1.json");
  assert.equal(await valueOf(page, "jump.height"), 175.36);
  await page.evaluate(() => localStorage.setItem("filler", localStorage.getItem("filler").slice(2000)));
  await web.reload(page);
  assert.deepEqual(await stored(page), asFiles);
  await page.leave();
});

test("released links give the level and the numbers that they gave", async () => {
  const page = await visitor();
  for (const { what, address, level, x, numbers } of web.fixture("links-unversioned.json")) {
    await play(page, address);
    const now = await status(page);
    assert.deepEqual([now.playing, now.level.split("/").pop(), now.x], [true, level, x], what);
    assert.deepEqual(await web.valuesOf(page, Object.keys(numbers)), numbers, what);
  }
  await page.leave();
});
