// The page as other sites and chats pass it on: cut short, added to, in a frame, or beside another tab.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import * as web from "./browser.js";

const { choose, copyLink, drop, frames, menuItems, message, play, press, status, valueOf } = web;
const { base, visitor, stop } = await web.startBrowser();
after(stop);

const firstHalfOf = (name) => {
  const bytes = readFileSync(join(web.site, name));
  return { body: bytes.subarray(0, bytes.length / 2), contentType: "text/javascript" };
};

test("a file that is missing or cut short is a plain message, and Try again", async () => {
  const page = await visitor();
  for (const [name, answer] of [
    ["main.js", { status: 404 }],
    ["main.js", { body: "", contentType: "text/javascript" }],
    ["store.js", firstHalfOf("store.js")],
    ["hangtime.js", firstHalfOf("hangtime.js")],
    ["hangtime.wasm", firstHalfOf("hangtime.wasm")],
    ["hangtime.wasm", { body: "<!doctype html>Sign in", contentType: "text/html" }],
  ]) {
    await page.route(`**/${name}`, (route) => route.fulfill(answer), { times: 1 });
    await page.goto("index.html");
    await page.getByText("one of its files is missing, or was cut short").waitFor();
  }
  await page.click("text=Try again");
  await web.started(page);
  assert.deepEqual(page.faults.splice(0), [`no ${base}main.js`]);
  await page.leave();
});

test("music plays with one sound missing, and what a host adds to the address is passed over", async () => {
  const page = await visitor();
  await page.route("**/jump.wav", (route) => route.abort());
  await play(page, "index.html?level=playground&v=123&fbclid=x&utm_source=chat");
  await message(page, "missing: jump.wav");
  assert.equal(await page.locator("#messages p").count(), 1);
  await press(page, "Escape");
  await web.isHeard(page);
  await page.leave();
});

test("in a frame it waits for a click, leaves the wheel to the host, and is truthful about what it is refused", async () => {
  const page = await visitor();
  const body = `<input autofocus><div style="height: 500px"></div>
    <iframe src="index.html?level=playground" allow="fullscreen 'none'; clipboard-write 'none'" width="600" height="340"></iframe>
    <div style="height: 2000px"></div>`;
  await page.route("**/host.html", (route) => route.fulfill({ body, contentType: "text/html" }));
  await page.goto("host.html");
  await page.waitForFunction(() => window[0].hangtime);
  const game = page.frames()[1];
  assert.deepEqual(await page.evaluate(() => [scrollY, document.activeElement.tagName]), [0, "INPUT"]);

  await page.locator("iframe").scrollIntoViewIfNeeded();
  await game.click("#veil");
  const before = await page.evaluate(() => scrollY);
  await page.mouse.wheel(0, 10);
  await page.waitForFunction((top) => scrollY > top, before);
  game.keyboard = page.keyboard;
  await press(game, "Escape", "ArrowUp", "ArrowUp", "Enter", "ArrowDown", "ArrowDown", "Enter");
  await game.waitForFunction(() => Object.fromEntries(window.hangtime.menuItems())["Full screen"] === "Off");

  const link = await copyLink(game);
  assert.match(await game.textContent("#link-note"), /^Copy this/);
  await play(page, link);
  assert.ok((await status(page)).playing);
  await page.leave();
});

test("a link knows when it is cut, fits a chat, and holds its numbers whatever is shipped", async () => {
  const page = await visitor();
  const keys = ["jump.height", "jump.time_to_apex", "jump.coyote_time", "jump.buffer_time", "jump.release_cut"];
  keys.push("run.max_speed", "fall.max_speed", "fall.gravity_scale", "player.width", "player.height");
  await play(page, "index.html?level=tour-2-gravity");
  await page.evaluate((all) => {
    for (const key of all)
      window.hangtime.setKey(key, Number((window.hangtime.describeKey(key).value * 1.137).toFixed(3)));
  }, keys);
  const everyKey = web.everyKey();
  const numbers = await web.valuesOf(page, everyKey);
  const named = await copyLink(page);

  let seed = 1;
  const tile = () => "....##=^"[(seed = (seed * 48271) % 2147483647) % 8];
  const noise = (columns, rows) => [
    "P",
    ...Array.from({ length: rows }, () => Array.from({ length: columns }, tile).join("")),
  ];
  await drop(page, { "screen.json": JSON.stringify({ tiles: noise(40, 22) }) });
  await web.isUsing(page, "level", "screen.json");
  const drawn = await copyLink(page);
  assert.ok(drawn.length < 2000, `${drawn.length}`);
  assert.equal(await page.textContent("#link-warning"), "");
  await drop(page, { "large.json": JSON.stringify({ tiles: noise(200, 40) }) });
  await web.isUsing(page, "level", "large.json");
  await copyLink(page);
  assert.match(await page.textContent("#link-warning"), /chats allow only 2000/);
  await page.leave();

  const friend = await visitor();
  for (const cut of [named.slice(0, named.indexOf("=")), drawn.split("#")[0], named.slice(0, -1)]) {
    await play(friend, cut);
    await message(friend, "cut short");
  }
  // As if a later release had other physics, and the level another `physics` of its own.
  await friend.route("**/hangtime.js", async (route) => {
    const later = `export default async (settings) => { const game = await Module(settings);
      game.FS.writeFile("/game/config/physics.json", '{"jump.air_jumps": 2}');
      return game; }`;
    const body = readFileSync(join(web.site, "hangtime.js"), "utf8").replace("export default Module", later);
    await route.fulfill({ body, contentType: "text/javascript" });
  });
  await friend.route("**/game.bin", async (route) => {
    const shipped = readFileSync(join(web.site, "game.bin"));
    const end = shipped.indexOf("\n");
    const level = Buffer.from('{"tiles": ["P", "#"], "physics": {"jump.boost": 9}}');
    // Of two files with one path, the later counts.
    const listing = [...JSON.parse(shipped.subarray(0, end)), ["levels/tour-2-gravity.json", level.length]];
    await route.fulfill({ body: Buffer.concat([Buffer.from(JSON.stringify(listing)), shipped.subarray(end), level]) });
  });
  await play(friend, named);
  assert.equal((await status(friend)).x, 16);
  assert.deepEqual(await web.valuesOf(friend, everyKey), numbers);
  await friend.leave();
});

test("a link carries a level's dials and their setting, from a room of the game's or of one's own", async () => {
  const page = await visitor();
  for (const isOwn of [false, true]) {
    await play(page, "index.html?level=dial-01-tall-order");
    if (isOwn) await drop(page, { "room.json": web.room }).then(() => web.isUsing(page, "level", "room.json"));
    await frames(page, 2);
    const atRest = await web.dials(page);
    await press(page, "ArrowUp");
    const turned = await web.dials(page);
    assert.equal(turned[0].notch, atRest[0].notch + 1);
    const link = await copyLink(page);
    assert.match(await page.textContent("#link-note"), /is turned in it/);
    await play(page, link);
    assert.deepEqual(await web.dials(page), turned);
    await press(page, "ArrowDown");
    assert.deepEqual(await web.dials(page), atRest);
  }
  await play(page, "index.html?level=dial-01-tall-order&dial=jump.height=1.5");
  await message(page, "nothing is turned");
  await page.leave();
});

test("the page's messages and buttons keep off the panel, which takes a paste and ends a replay", async () => {
  const page = await visitor({ ...web.blind, permissions: ["clipboard-read", "clipboard-write"] });
  await play(page, "index.html?level=playground");
  await drop(page, { "run.json": await web.download(page, "recording.json") });
  await page.waitForFunction((key) => key in localStorage, `${web.prefix}/files/run.json`);
  await choose(page, "Tune it");
  await drop(page, { "physics.json": "{ broken, in a message that is long enough to reach across the window" });
  await message(page, "Not opened: physics.json:1:3");
  await page.waitForSelector(".with-panel");
  for (const part of ["#messages", "#bar"]) {
    const box = await page.locator(part).boundingBox();
    assert.ok(box.x + box.width <= 390 && box.y > 18, part);
  }
  await page.evaluate(() => navigator.clipboard.writeText("pasted"));
  await web.drag(page, [615, 27]);
  await press(page, "Control+v");
  await frames(page, 5);
  await press(page, "Enter");
  await web.isUsing(page, "preset", "pasted");

  await drop(page, { "physics.json": '{"jump.height": 55}' });
  await web.isUsing(page, "physics", "/files/physics.json");
  assert.equal(await valueOf(page, "jump.height"), 55);
  await page.click("#open-menu");
  const names = (await page.locator("#files span").allInnerTexts()).map((text) => text.split(" ")[0]);
  assert.equal(new Set(names).size, names.length, names.join());
  await page.leave();
});

test("the game's own notices leave out the folders that only it knows of", async () => {
  const page = await visitor();
  await play(page, "index.html?level=playground");
  await web.tune(page, "jump.height", 150);
  await page.evaluate((path) => window.hangtime.FS.writeFile(path, "{ broken"), `${web.saves}/config/physics.json`);
  await web.save(page);
  const notices = (await page.evaluate(() => window.hangtime.notices())).join("\n");
  assert.match(notices, /^Not saved\. config\/physics\.json:1:3/m);
  await page.leave();
});

test("a shared link that names a place which its level no longer has begins at the start", async () => {
  const page = await visitor();
  await play(page, "index.html?level=first-hops&start=3000,30&set=jump.height=150&shared");
  await message(page, "you begin at its start");
  assert.ok((await status(page)).playing);
  assert.equal(await valueOf(page, "jump.height"), 150);
  await page.leave();
});

test("Tab ends the wait for a key, and the list of levels follows another tab", async () => {
  const page = await visitor();
  await play(page, "index.html?level=playground");
  await press(page, "Escape", "ArrowUp", "ArrowUp", "Enter", ...Array(5).fill("ArrowDown"), "Enter", "Enter");
  assert.match((await menuItems(page)).Left, /press a key/);
  await press(page, "Tab");
  assert.doesNotMatch((await menuItems(page)).Left, /press a key/);

  await page.focus("#canvas");
  await press(page, "Escape", "Escape", "ArrowUp", "Enter");
  const before = await menuItems(page);
  const level = "/game/assets/levels/01-first-hops.json";
  const other = await page.newTab();
  await play(other);
  await other.evaluate(([path, text]) => window.hangtime.FS.writeFile(path, text), [level, web.flat]);
  await page.evaluate(([path, text]) => window.hangtime.FS.writeFile(path, text), [level, web.flat]);
  await page.evaluate(() => window.hangtime.refreshMenu());
  const unfinished = JSON.stringify(await page.evaluate(() => window.hangtime.menuItems()));
  assert.notDeepEqual(await menuItems(page), before);
  await press(other, "Enter");
  await other.keyboard.down("ArrowRight");
  await page.waitForFunction((old) => JSON.stringify(window.hangtime.menuItems()) !== old, unfinished);
  await page.leave();
});
