import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { deflateSync } from "node:zlib";
import * as web from "./browser.js";

const { copyLink, download, drag, drop, flat, frames, message, onDesktop, play, status, stored, valueOf } = web;
const { base, visitor, stop } = await web.startBrowser();
after(stop);

const drawn = (text) => `index.html#drawn=${deflateSync(text).toString("base64url")}`;
const heightSlider = [1090, 202];
const large = { ...web.desktop, draws: false };
const ownPhysics = `${web.saves}/config/physics.json`;

/** From then on a frame comes only when the test says, and is worth just so many ticks. */
async function takeTheClock(page) {
  await page.evaluate(async () => {
    const waiting = [];
    const real = requestAnimationFrame;
    window.requestAnimationFrame = (call) => waiting.push(call);
    await new Promise((done) => real(() => real(done)));
    let now = performance.now();
    performance.now = () => now;
    window.runTicks = (ticks) => {
      for (let left = ticks; left > 0; left -= 10) {
        now += (Math.min(left, 10) * 1000) / 120;
        for (const call of waiting.splice(0)) call(now);
      }
    };
    window.runTicks(10);
  });
}

test("the first level is won with real keys, verifies on the desktop, and its time outlasts a reload", async () => {
  const route = onDesktop((run, folder) => {
    run("solve", "first-hops", "--output", "route.json");
    return JSON.parse(readFileSync(join(folder, "route.json"))).calls.flatMap((call) => call.input?.split("\n") ?? []);
  });
  const page = await visitor();
  await play(page);
  await takeTheClock(page);
  await page.keyboard.press("Enter");
  const keys = { left: "ArrowLeft", right: "ArrowRight", up: "ArrowUp", down: "ArrowDown", jump: "Space" };
  let held = [];
  for (const [ticks, ...buttons] of [...route.filter(Boolean), "10"].map((line) => line.split(" "))) {
    for (const button of held) if (!buttons.includes(button)) await page.keyboard.up(keys[button]);
    for (const button of buttons) if (!held.includes(button)) await page.keyboard.down(keys[button]);
    held = buttons;
    await page.evaluate((count) => window.runTicks(count), Number(ticks));
  }
  const recording = await page.evaluate(() => window.hangtime.recording());
  onDesktop((run, folder) => {
    writeFileSync(join(folder, "run.json"), recording);
    assert.match(run("replay", "run.json", "--verify"), /goal/);
  });

  await play(page);
  await page.keyboard.press("Enter");
  await frames(page, 3);
  assert.match((await status(page)).level, /dial-01-/, "the title goes on from the stop after");
  assert.match(Object.values(await stored(page)).join(), /01-first-hops@.*"best": \d/);
  await page.leave();
});

test("the first frame needs at most 2 MB, gzipped", async () => {
  const page = await visitor();
  await play(page);
  const bytes = (await web.sizesBeforeFirstFrame(page)).reduce((sum, size) => sum + size);
  assert.ok(bytes > 1_000_000, "the program itself is counted");
  assert.ok(bytes <= 2_000_000, `${bytes} bytes`);
  await page.leave();
});

test("it fills the window, keeps the page still, and is heard after the first key", async () => {
  const page = await visitor(web.desktop);
  await play(page, "index.html?level=playground");
  await page.setViewportSize({ width: 900, height: 700 });
  await page.waitForFunction(() => document.querySelector("canvas").width === 900);
  await page.evaluate(() => addEventListener("keydown", (event) => (window.taken = event.defaultPrevented)));
  for (const key of ["Space", "ArrowDown"]) {
    await page.keyboard.press(key);
    assert.ok(await page.evaluate(() => window.taken), key);
  }
  await web.isHeard(page);
  await page.click("#open-menu");
  await page.click("#full-screen");
  await page.waitForFunction(() => document.fullscreenElement === document.documentElement);
  await web.press(page, "Escape", "ArrowUp", "ArrowUp", "Enter");
  assert.equal((await web.menuItems(page))["Full screen"], "On");
  await page.evaluate(() => document.exitFullscreen());
  await page.waitForFunction(() => Object.fromEntries(window.hangtime.menuItems())["Full screen"] === "Off");
  await page.leave();
});

test("a pad and the touch buttons each move the player", async () => {
  const page = await visitor({ ...web.phone, draws: false });
  await play(page, "index.html?level=playground");
  const start = await status(page);
  const fingers = await page.context().newCDPSession(page);
  const middleOf = async (button, id) => {
    const box = await page.locator(`[data-button=${button}]`).boundingBox();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2, id };
  };
  const touchPoints = [await middleOf("right", 0), await middleOf("jump", 1)];
  await fingers.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await page.waitForFunction(
    ({ x, y }) => window.hangtime.status().x > x + 8 && window.hangtime.status().y < y - 8,
    start,
  );
  await fingers.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });

  await page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    window.pad = {
      id: "pad",
      index: 0,
      connected: true,
      mapping: "standard",
      timestamp: 1,
      axes: [0, 0, 0, 0],
      buttons,
    };
    navigator.getGamepads = () => [window.pad];
    dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: window.pad }));
  });
  await frames(page, 5);
  // SDL takes a stick's first reading for its place of rest.
  for (const tilt of [-0.01, -1]) {
    await page.evaluate(
      (x) => Object.assign(window.pad, { axes: [x, 0, 0, 0], timestamp: window.pad.timestamp + 1 }),
      tilt,
    );
    await frames(page, 3);
  }
  await page.waitForFunction(({ x }) => window.hangtime.status().x < x, start);
  await page.leave();
});

test("a slider changes the physics, and what is saved outlasts a reload", async () => {
  const page = await visitor(large);
  await play(page, "index.html?level=playground");
  await page.keyboard.press("F1");
  await drag(page, heightSlider, [1110, 202]);
  const height = await valueOf(page, "jump.height");
  assert.ok(height > 120, `${height}`);
  await page.keyboard.press("Control+s");
  await page.waitForFunction(() => window.hangtime.unsaved().length === 0);
  assert.equal(await web.reload(page), false);
  assert.deepEqual(Object.keys(await stored(page)), [ownPhysics]);
  assert.equal(await valueOf(page, "jump.height"), height);
  await page.leave();
});

test("the solver works between frames, and offers the jump that mends a level", async () => {
  const page = await visitor(large);
  const step = JSON.stringify({ tiles: ["", "", "", "", ".....G", ".....#", ".P...#", "######"] });
  await play(page);
  await drop(page, { "step.json": step });
  await page.waitForFunction(() => window.hangtime.status().playing);
  await page.keyboard.press("F1");
  await drag(page, heightSlider, [1000, 202]);
  assert.ok((await valueOf(page, "jump.height")) < 20);
  // A button that offers a value comes up under the sliders once the search has got there.
  for (let tries = 0; (await valueOf(page, "jump.height")) < 20; ++tries) {
    assert.ok(tries < 30, "no value was offered");
    await drag(page, [792, 668]);
  }
  const height = await valueOf(page, "jump.height");
  onDesktop((run, folder) => {
    writeFileSync(join(folder, "step.json"), step);
    run("solve", "step.json", "--set", `jump.height=${height}`);
  });
  await page.leave();
});

test("a copied link gives a friend the same level and numbers, and leaves their own files alone", async () => {
  const maker = await visitor(large);
  await play(maker, "index.html?preset=floaty&set=run.max_speed=333");
  await maker.click("#open-menu");
  await maker.click("#new-level");
  await frames(maker, 5);
  const before = await copyLink(maker);
  await drag(maker, [300, 300], [420, 300]);
  await drag(maker, [820, 20]);
  await drag(maker, heightSlider, [1110, 202]);
  const link = await copyLink(maker);
  assert.notEqual(new URL(link).hash, new URL(before).hash, "the strokes are in it");
  assert.ok(link.startsWith(base));

  const friend = await visitor(large);
  await play(friend);
  await friend.click("#open-menu");
  await web.choose(friend, "Edit", "physics.json");
  await friend.fill("#editor-text", '{"fall.max_speed": 123}');
  await friend.click("#editor [value=save]");
  await friend.waitForFunction(() => window.hangtime.describeKey("fall.max_speed").value === 123);
  const own = await stored(friend);
  await play(friend, link);
  const keys = web.everyKey();
  assert.deepEqual(await web.valuesOf(friend, keys), await web.valuesOf(maker, keys));
  assert.equal(await valueOf(friend, "run.max_speed"), 333);
  assert.equal(await copyLink(friend), link);

  await friend.keyboard.press("F1");
  await drag(friend, heightSlider, [1050, 202]);
  await friend.keyboard.press("Control+s");
  await message(friend, "only for this visit");
  assert.deepEqual(await stored(friend), own);
  await maker.leave();
  await friend.leave();
});

test("a bad link is a message and the plain game, with the visitor's own files", async () => {
  const page = await visitor();
  await web.arriveWith(page, { [web.prefix + ownPhysics]: '{"jump.height": 77}' });
  const own = await stored(page);
  for (const [address, why] of [
    ["index.html?set=jump.height=1e99&shared", "jump.height"],
    ["index.html?level=<img src=x>%25s", "<img src=x>%s"],
    ["index.html?level=/dev/urandom", "takes the name"],
    ["index.html?preset=nothing", "there is no preset"],
    ["index.html?level=playground&start=9999,1", "outside the level"],
    ["index.html?link=2#new", "a later release"],
    [drawn(flat).slice(0, -9), "cut short"],
    [drawn('{"tiles": [1]}'), "level.json:1:12"],
    [drawn(" ".repeat(65 << 20)), "64 MB"],
  ]) {
    await play(page, address);
    await message(page, why);
    assert.equal((await status(page)).playing, false, why);
    assert.equal(await valueOf(page, "jump.height"), 77);
    assert.deepEqual(await stored(page), own);
  }
  await page.leave();
});

test("files are dropped on the page and downloaded from it", async () => {
  const page = await visitor();
  await play(page);
  const wait = (part, name) => web.isUsing(page, part, name);
  await drop(page, { "café.json": flat });
  await wait("level", "café.json");
  await drop(page, { "mine.json": Buffer.from('\ufeff{"jump.height": 55} // é', "utf16le") });
  await wait("physics", "mine.json");
  assert.equal(await valueOf(page, "jump.height"), 55);

  for (const [files, why] of [
    [{ "café.json": '{"tiles": [1]}' }, "café.json:1:12"],
    [{ "song.mp3": "x" }, "song.mp3 is none of them"],
    [{ "package.json": '{"private": true}' }, "sets no physics key"],
  ]) {
    await drop(page, files);
    await message(page, why);
  }
  assert.equal(await download(page, "café.json"), flat);

  await drop(page, { "run.json": await download(page, "recording.json") });
  await page.waitForFunction((key) => key in localStorage, `${web.prefix}/files/run.json`);
  await page.keyboard.press("Escape");
  await drop(page, web.mapWithArt);
  await wait("level", "map.tmx");
  await play(page, "index.html?level=café.json");
  await wait("level", "café.json");
  await page.leave();
});

test("a physics file that is dropped with a level is used, and a picture that comes after its map completes it", async () => {
  const page = await visitor();
  await play(page);
  await drop(page, { "a-jump.json": '{"jump.height": 55}', "flat.json": flat });
  await web.isUsing(page, "level", "flat.json");
  assert.equal(await valueOf(page, "jump.height"), 55);
  await drop(page, { "map.tmx": web.mapWithArt["map.tmx"].replace("tiles.png", "art/tiles.png") });
  await web.isUsing(page, "level", "map.tmx");
  await drop(page, { "tiles.png": web.mapWithArt["tiles.png"] });
  await page.waitForFunction((key) => key in localStorage, `${web.prefix}/files/art/tiles.png`);
  await page.leave();
});

test("with storage blocked it says so and plays on", async () => {
  const page = await visitor();
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  await play(page);
  await message(page, "blocks storage");
  await web.finishALevel(page);
  assert.ok(await web.reload(page), "leaving would lose the level and the progress");
  await page.leave();
});

test("without WebGL it draws the game itself", async () => {
  const page = await visitor();
  await page.addInitScript(() => {
    const real = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind.includes("webgl") ? null : real.call(this, kind, options);
    };
  });
  await play(page);
  await page.evaluate(() => dispatchEvent(new Event("resize")));
  await frames(page, 2);
  const sky = await page.$eval("canvas", (canvas) => [...canvas.getContext("2d").getImageData(2, 2, 1, 1).data]);
  assert.deepEqual(sky, web.sky);
  await page.leave();
});

test("a browser that cannot run it is told so", async () => {
  const page = await visitor(large);
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("index.html");
  assert.match(await page.textContent("#state"), /cannot run the game/);
  await page.leave();
});
