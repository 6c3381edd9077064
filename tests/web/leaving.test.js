// However the page is left, the visitor's work is stored, or they are asked.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import * as web from "./browser.js";

const { arriveWith, choose, copyLink, download, drop, flat, frames, isUsing, message, paint, play, prefix } = web;
const { press, reload, row, save, saves, status, stored, tune, unsaved, valueBecomes, valueOf } = web;
const { visitor, stop } = await web.startBrowser();
after(stop);

const progress = `${saves}/progress.json`;
const physics = `${saves}/config/physics.json`;
const shippedPhysics = readFileSync(join(web.project, "config/physics.json"), "utf8");
const rescueCopies = async (page) => Object.keys(await stored(page)).filter((path) => /\/(rescue|typed)\//.test(path));

test("progress that cannot be read is kept under another name, and is in the menu", async () => {
  const page = await visitor();
  const [damaged, newer] = ['{"version": 1, "levels": {"a', '{"version": 99}'];
  await arriveWith(page, { [prefix + progress]: damaged, [`${prefix}${saves}/settings.json`]: newer });
  await play(page);
  await web.finishALevel(page);
  await reload(page);
  assert.equal(await download(page, "progress.unread-1.json"), damaged);
  assert.equal(await download(page, "settings.unread-1.json"), newer);
  assert.match((await stored(page))[progress], /flat@/);
  await page.leave();
});

test("with storage full, progress and settings are downloaded, and dropped back in", async () => {
  const page = await visitor();
  const newer = `{"version": 99, "levels": "${"more than the new file has ".repeat(20)}"}`;
  await arriveWith(page, { [prefix + progress]: newer, [`${prefix}version`]: "1" });
  await web.fillStorage(page);
  await play(page);
  await web.finishALevel(page);
  await message(page, "no room for progress.json");
  assert.equal((await stored(page))[progress], newer, "with no room to move it, it is not written over");
  await press(page, "Escape", "ArrowUp", "ArrowUp", "Enter", "ArrowLeft");
  assert.ok((await unsaved(page)).includes("progress.json lasts only for this visit."));
  const files = { "progress (1).json": await download(page, "progress.json") };
  files["settings.json"] = await download(page, "settings.json");
  assert.ok(!(await unsaved(page)).includes("progress.json lasts only for this visit."));
  await page.leave();

  const elsewhere = await visitor();
  const theirs =
    '{"version": 1, "levels": {"x": {"finished": true, "gems": [], "best": 1, "best_apart": 0, "ghost": ""}}}';
  await arriveWith(elsewhere, { [prefix + progress]: theirs });
  await play(elsewhere);
  await drop(elsewhere, files);
  await elsewhere.waitForFunction((key) => key in localStorage, `${prefix}${saves}/settings.json`);
  const kept = await stored(elsewhere);
  assert.deepEqual(Object.keys(kept).sort(), [progress, `${saves}/settings.json`]);
  assert.match(Object.keys(JSON.parse(kept[progress]).levels).join(), /^flat@\w+,x$/);
  assert.equal(JSON.parse(kept[`${saves}/settings.json`]).sound_volume, 7);
  await elsewhere.leave();
});

test("strokes in a level that was left, and changes in the other tuning, are asked about and offered again", async () => {
  const page = await visitor();
  await play(page, "index.html?level=playground");
  await tune(page, "jump.height", 150);
  await press(page, "b");
  await page.evaluate(() => window.hangtime.setKey("jump.height", 96));
  await frames(page, 3);
  assert.match((await unsaved(page)).join(), /Tuning A/);
  await paint(page);
  await drop(page, { "flat.json": flat });
  await isUsing(page, "level", "flat.json");
  const work = await unsaved(page);
  assert.match(work.join(), /playground/);

  assert.ok(await reload(page));
  await press(page, "Enter");
  assert.deepEqual((await unsaved(page)).sort(), work.sort());
  await page.leave();
});

test("a tab that is discarded has left a rescue copy, which no other tab is offered while it lives", async () => {
  const page = await visitor();
  await play(page, "index.html?level=playground");
  await tune(page, "jump.height", 150);
  await page.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes("/rescue/")));
  assert.equal((await rescueCopies(page)).length, 1);
  const other = await page.newTab();
  await play(other, "index.html?level=playground");
  assert.ok((await status(other)).playing);

  await page.close();
  await reload(other);
  await press(other, "Enter");
  assert.equal(await valueOf(other, "jump.height"), 150);
  await save(other);
  assert.equal(await reload(other), false);
  assert.deepEqual(await rescueCopies(other), []);
  await other.leave();
});

test("what is saved in a shared link outlasts a reload, and is the visitor's own once they keep it", async () => {
  const page = await visitor();
  const own = { [physics]: '{"fall.max_speed": 123}', "/files/my-level-1.json": flat };
  await arriveWith(page, Object.fromEntries(Object.entries(own).map(([path, text]) => [prefix + path, text])));
  await play(page, "index.html?level=playground&preset=floaty&set=run.max_speed=333&shared");
  await choose(page, "Draw a level");
  await paint(page);
  await save(page);
  const drawn = await download(page, "my-level-1.json");
  await paint(page, 80);
  await save(page);
  assert.ok(await reload(page), "closing the tab would lose it");
  assert.match((await status(page)).level, /my-level-1/);
  assert.deepEqual(await stored(page), own);

  const keys = web.everyKey();
  const numbers = await web.valuesOf(page, keys);
  const level = await page.evaluate(() => JSON.parse(window.hangtime.playedLevel(false)).tiles);
  assert.notDeepEqual(level, JSON.parse(drawn).tiles);
  page.asked = [];
  await page.click("#open-menu");
  assert.match(await page.innerText("#menu"), /This is a shared link/);
  await choose(page, "Keep this");
  await isUsing(page, "level", "from-link-1.json");
  assert.deepEqual(page.asked, []);
  assert.deepEqual(await web.valuesOf(page, keys), numbers);
  const kept = await stored(page);
  assert.deepEqual(JSON.parse(kept["/files/from-link-1.json"]).tiles, level);
  assert.deepEqual({ ...kept, ...own }, kept);
  await page.leave();
});

test("a shared link downloads what is being played, and leads back to the visitor's own game", async () => {
  const page = await visitor();
  await arriveWith(page, { [prefix + physics]: '{"jump.height": 77}' });
  await play(page, "index.html?level=tour-2-gravity&preset=floaty&set=run.max_speed=333&shared");
  const [level, numbers] = [await download(page, "this level"), await download(page, "the physics")];
  web.onDesktop((run, folder) => {
    for (const [name, text] of Object.entries({ level, numbers, flat, input: "20 right\n60 right jump\n60 left\n" }))
      writeFileSync(join(folder, `${name}.json`), text);
    const trace = (...words) => run("simulate", ...words, "--input", "input.json");
    const played = trace("tour-2-gravity", "--preset", "floaty", "--set", "run.max_speed=333");
    assert.notEqual(played, trace("tour-2-gravity"));
    assert.equal(trace("level.json"), played);
    writeFileSync(join(folder, "bare.json"), JSON.stringify({ ...JSON.parse(level), physics: {} }));
    assert.equal(trace("bare.json", "--physics", "numbers.json"), played);
  });
  await choose(page, "Back to my own game");
  await page.waitForFunction(() => !location.search && window.hangtime);
  assert.equal(await valueOf(page, "jump.height"), 77);
  await page.leave();
});

test("a dropped physics file and a preset that was saved stay in use", async () => {
  const page = await visitor();
  await play(page, "index.html?level=playground&preset=floaty&set=run.max_speed=333");
  await drop(page, { "mine.json": '{"fall.max_speed": 555}' });
  await isUsing(page, "physics", "mine.json");
  await tune(page, "run.max_speed", 222);
  await save(page);
  await reload(page);
  assert.match((await status(page)).physics, /mine\.json/);
  assert.equal(await valueOf(page, "run.max_speed"), 222, "and not the address's, which was saved over");

  await tune(page, "jump.height", 150);
  await web.drag(page, [615, 27]);
  await page.keyboard.type("tall");
  await frames(page, 5);
  await press(page, "Enter");
  await isUsing(page, "preset", "tall");
  await reload(page);
  assert.equal(await valueOf(page, "jump.height"), 150);

  await play(page);
  await message(page, "still using mine.json and the preset tall");
  assert.equal(await valueOf(page, "jump.height"), 150);
  await choose(page, "Delete", "tall.json");
  await choose(page, "Use", "config/physics.json");
  await play(page);
  assert.deepEqual(await status(page).then((now) => [now.physics, now.preset]), [physics, ""]);
  await page.leave();
});

test("with the visitor's physics broken, a save goes to a spare, and the shipped files stay as they are", async () => {
  const page = await visitor();
  await play(page);
  const [height, plainLink] = [await valueOf(page, "jump.height"), await copyLink(page)];
  await arriveWith(page, { [prefix + physics]: '{"jump.height": 7o}' });
  await play(page);
  await message(page, "Menu. config/physics.json:1:18");
  await tune(page, "jump.height", 150);
  await save(page);
  await reload(page);
  assert.equal(await valueOf(page, "jump.height"), 150);

  await choose(page, "Reset", "config/physics.json");
  await valueBecomes(page, "jump.height", height);
  assert.equal(await download(page, "config/physics.json"), shippedPhysics);
  assert.equal(await copyLink(page), plainLink);
  assert.deepEqual(Object.keys(await stored(page)), ["/files/spare-physics-1.json"]);
  await page.leave();
});

test("a map takes its art with it when it is deleted, unless another map uses that, and Undo brings both back", async () => {
  const page = await visitor();
  await play(page);
  await drop(page, { ...web.mapWithArt, "other.tmx": web.mapWithArt["map.tmx"], "unused.png": "x" });
  await isUsing(page, "level", "map.tmx");
  const files = async () => Object.keys(await stored(page)).sort();
  await choose(page, "Delete", "other.tmx");
  assert.deepEqual(await files(), ["/files/map.tmx", "/files/tiles.png", "/files/unused.png"]);
  await choose(page, "Delete", "map.tmx");
  await isUsing(page, "level", "playground.json");
  assert.deepEqual(await files(), ["/files/unused.png"]);
  await page.click("#open-menu");
  await page.click("#files summary");
  await row(page, "unused.png").waitFor();
  await choose(page, "Undo the deleting of map.tmx");
  assert.deepEqual(await files(), ["/files/map.tmx", "/files/tiles.png", "/files/unused.png"]);
  await page.leave();
});

test("the text editor asks before typed changes go, has them again after a reload, and a save can be undone", async () => {
  const page = await visitor();
  await play(page);
  await choose(page, "Edit", "physics.json");
  await page.fill("#editor-text", '{"jump.height": 55}');
  page.agrees = false;
  for (const times of [1, 2]) {
    await press(page, "Escape");
    await page.waitForSelector("#editor[open]");
    assert.equal(page.asked.length, times);
  }
  page.agrees = true;
  assert.ok(await reload(page));
  assert.equal(await page.inputValue("#editor-text"), '{"jump.height": 55}');
  await page.click("#editor [value=save]");
  await valueBecomes(page, "jump.height", 55);
  await choose(page, "Undo the edit of physics.json");
  assert.deepEqual(await stored(page), {});
  await page.leave();
});

test("the browser is asked to keep the storage once there is something in it", async () => {
  const page = await visitor();
  await page.addInitScript(() =>
    Object.assign(navigator.storage ?? {}, { persist: async () => (window.wasAsked = true) }),
  );
  await play(page);
  assert.equal(await page.evaluate(() => window.wasAsked), undefined);
  await drop(page, { "flat.json": flat });
  await page.waitForFunction(() => window.wasAsked);
  await page.leave();
});
