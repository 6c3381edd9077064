// A visitor's own games and levels, and a game that is packaged for the web.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import * as web from "./browser.js";

const { flat, menuItems, play, press, status } = web;
const scratch = mkdtempSync(join(tmpdir(), "hangtime-"));
after(() => rmSync(scratch, { recursive: true }));

function writeFolder(name, files) {
  mkdirSync(join(scratch, name));
  for (const [file, content] of Object.entries(files)) writeFileSync(join(scratch, name, file), content);
  return join(scratch, name);
}

/** A folder can be dropped only from the disk. */
async function dropFolder(page, folder) {
  const browser = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    const data = { items: [], files: [folder], dragOperationsMask: 1 };
    await browser.send("Input.dispatchDragEvent", { type, x: 300, y: 200, data });
  }
}

const hasItem = (page, label) =>
  page.waitForFunction((wanted) => window.hangtime.menuItems().some(([item]) => item === wanted), label);

test("a drawn level is in the list after a reload, and a dropped folder is a game", async (context) => {
  const { visitor, stop } = await web.startBrowser();
  context.after(stop);
  const page = await visitor();
  await play(page);
  await web.choose(page, "Draw a level");
  await play(page);
  await press(page, "ArrowDown", "Enter");
  await hasItem(page, "New level");

  await dropFolder(page, writeFolder("bare", { "10.json": flat, "2.json": flat }));
  await hasItem(page, "Leave this game");
  assert.equal(await page.title(), "bare");
  assert.equal((await status(page)).level, "/files/bare/2.json");
  await web.reload(page);
  await press(page, "Escape", "ArrowDown", "ArrowDown", "ArrowDown", "Enter");
  assert.deepEqual(Object.keys(await menuItems(page)), ["01  Flat", "02  Flat", "Back"]);
  await page.leave();
});

test("a packaged game has its own levels and none of ours, and keeps its progress", async (context) => {
  const title = "A <b> game";
  const game = JSON.stringify({ title, levels: ["flat.json", "map.tmx"] });
  const folder = writeFolder("mine", {
    "game.json": game,
    "flat.json": flat,
    "diary.txt": "private",
    ...web.mapWithArt,
  });
  execFileSync(join(web.project, "scripts/package"), ["web", folder, "--no-panel"], { stdio: "pipe" });
  const [zip, site] = [join(web.project, "build/packages/A-b-game-web.zip"), join(scratch, "site")];
  execFileSync("python3", ["-m", "zipfile", "-e", zip, site]);
  rmSync(zip);
  for (const file of readdirSync(site).filter((name) => name !== "sound"))
    assert.doesNotMatch(readFileSync(join(site, file), "latin1"), /Rolling Hills|diary\.txt/i, file);

  const { visitor, stop } = await web.startBrowser(site);
  context.after(stop);
  const page = await visitor();
  await play(page);
  assert.equal(await page.title(), title);
  await press(page, "Enter", "F1");
  assert.equal((await status(page)).panel, false);
  await page.keyboard.down("ArrowRight");
  await hasItem(page, "Go on");
  await page.keyboard.up("ArrowRight");
  await play(page);
  await press(page, "Enter");
  assert.equal((await status(page)).level, "/game/assets/levels/map.tmx");
  await page.leave();
});
