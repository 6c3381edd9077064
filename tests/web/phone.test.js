// The page with fingers alone, on a phone held either way up.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import * as web from "./browser.js";

const { frames, menuItems, play, status } = web;
const { visitor, stop } = await web.startBrowser();
after(stop);

const upright = { ...web.phone, draws: false };
const sideways = { ...upright, viewport: { width: 844, height: 340 } };

async function touch(page, ...buttons) {
  for (const button of buttons) {
    const box = await page.locator(`[data-button=${button}]`).boundingBox();
    await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    await frames(page, 3);
  }
}

test("touch buttons do what they say whatever a pad is bound to, and there is one to run and to restart", async () => {
  const page = await visitor(upright);
  const settings = '{"version": 1, "buttons": {"down": ["a"], "jump": ["dpdown"]}}';
  await web.arriveWith(page, { [`${web.prefix}${web.saves}/settings.json`]: settings });
  await play(page, "index.html?level=playground&preset=plumber");
  await page.waitForSelector("[data-button=run]");
  const start = await status(page);
  const rises = page.waitForFunction(({ y }) => window.hangtime.status().y < y, start);
  await touch(page, "jump");
  await rises;
  await touch(page, "right");
  await page.waitForFunction(({ x }) => window.hangtime.status().x > x, start);
  await touch(page, "restart");
  assert.equal((await status(page)).x, start.x);

  await touch(page, "pause", "up", "up", "jump", ...Array(5).fill("down"), "jump", "jump");
  assert.match((await menuItems(page)).Left, /press a key/);
  const controls = await touch(page, "down").then(() => menuItems(page));
  assert.match(controls.Left, /pad ←/);
  await page.leave();
});

/** The least that a row may measure, in the page's pixels. */
const finger = 34;

async function tap(page, x, y) {
  await page.touchscreen.tap(x, y);
  await frames(page, 6);
}

const middleOf = (box) => [box.x + box.width / 2, box.y + box.height / 2];
const overlap = (one, other) =>
  one.x < other.x + other.width &&
  other.x < one.x + one.width &&
  one.y < other.y + other.height &&
  other.y < one.y + one.height;

async function swipe(page, [x, from], to) {
  const fingers = await page.context().newCDPSession(page);
  for (const [type, y] of [["touchStart", from], ["touchMove", (from + to) / 2], ["touchMove", to], ["touchEnd"]]) {
    await fingers.send("Input.dispatchTouchEvent", { type, touchPoints: y === undefined ? [] : [{ x, y }] });
    await frames(page, 3);
  }
}

/** Fails if any of the page's buttons lies over that part of the game. */
async function assertUncovered(page, box, what) {
  const covers = await page.$$eval("#touch > div, #bar button", (buttons) =>
    buttons.map((button) => [button.ariaLabel ?? button.innerText, button.getBoundingClientRect().toJSON()]),
  );
  for (const [name, cover] of covers) assert.ok(!overlap(cover, box), `${name} covers ${what}`);
}

async function assertFitsAFinger(page, box, what) {
  const canvas = await page.locator("canvas").boundingBox();
  assert.ok(Math.min(box.width, box.height) >= finger, `${what} is ${box.width} by ${box.height}`);
  assert.ok(box.x >= 0 && box.x + box.width <= canvas.width + 1, `${what} is off the side`);
  assert.ok(box.y >= 0 && box.y + box.height <= canvas.height + 1, `${what} is off the top or the bottom`);
  await assertUncovered(page, box, what);
}

/** The labels of the game's menu, each with its box if that is in view. */
async function targets(page) {
  await page.waitForFunction(() => !window.hangtime.status().playing && document.querySelector(".in-menus"));
  return page.evaluate(() => {
    const boxes = window.hangtime.menuTargets();
    return window.hangtime.menuItems().map(([label], index) => [label, boxes[index].width ? boxes[index] : null]);
  });
}

const choose = async (page, label) => tap(page, ...middleOf(new Map(await targets(page)).get(label)));

async function assertMenuFits(page, withItem) {
  const items = await targets(page);
  assert.ok(new Map(items).get(withItem), `${withItem} among ${items.map(([label]) => label)}`);
  for (const [label, box] of items) if (box) await assertFitsAFinger(page, box, label);
}

async function type(page, text) {
  await page.fill("#typing-text", text);
  await page.tap("#typing [value=done]");
}

for (const [name, device, tabs] of [
  ["upright", upright, { x: 0, y: 229, width: 390, height: 303 }],
  ["sideways", sideways, { x: 504, y: 0, width: 340, height: 340 }],
]) {
  test(`${name}, the menu opens at its top, and the panel is tapped, swiped, typed in and closed`, async () => {
    const page = await visitor(device);
    await play(page, "index.html?level=playground");
    await page.tap("#open-menu");
    const tune = await page.locator("#tune").boundingBox();
    assert.ok(tune.y >= 0 && tune.y + tune.height <= device.viewport.height);
    await page.tap("#tune");
    await page.waitForSelector(".with-panel");
    await frames(page, 6);
    await assertUncovered(page, tabs, "the panel");

    const topOfHeight = tabs.y + (device === upright ? 202 : 198);
    for (const [x, down] of [
      [170, 0],
      [240, finger - 1],
    ]) {
      const before = await web.valueOf(page, "jump.height");
      await tap(page, tabs.x + x, topOfHeight + down);
      assert.notEqual(await web.valueOf(page, "jump.height"), before, `${down} px down the slider`);
    }
    await tap(page, tabs.x + 40, topOfHeight + 17);
    await tap(page, tabs.x + 40, topOfHeight + 55);
    await type(page, "5 tiles");
    await web.valueBecomes(page, "jump.height", 160);

    for (let swipes = 0; swipes < 3; ++swipes) await swipe(page, [tabs.x + 200, tabs.y + 290], tabs.y + 10);
    await tap(page, tabs.x + tabs.width - 45, tabs.y + tabs.height - 60);
    await type(page, "thumbs");
    await web.isUsing(page, "preset", "thumbs");
    assert.equal(await web.valueOf(page, "jump.height"), 160);
    await tap(page, tabs.x + tabs.width - 30, tabs.y + 20);
    assert.equal((await status(page)).panel, false);
    await page.leave();
  });

  test(`${name}, the game's menus and its map fit a finger, with no button over them`, async () => {
    const page = await visitor(device);
    await play(page);
    await assertMenuFits(page, "Options");
    await choose(page, "Options");
    await assertMenuFits(page, "Full screen");
    await touch(page, "pause");

    await choose(page, "Levels");
    const stops = await targets(page);
    await assertFitsAFinger(page, stops.at(-1)[1], "Back");
    await assertFitsAFinger(page, stops[0][1], stops[0][0]);
    const canvas = await page.locator("canvas").boundingBox();
    for (const [label, box] of stops) {
      assert.ok(Math.min(box.width, box.height) >= finger, label);
      // Wherever the map is scrolled to.
      await assertUncovered(page, label === "Back" ? box : { ...box, y: 0, height: canvas.height }, label);
    }
    await tap(page, ...middleOf(stops[0][1]));
    assert.ok((await status(page)).playing);
    assert.doesNotMatch((await status(page)).controls, /stick|Back|Start/i);
    await touch(page, "pause");
    await assertMenuFits(page, "Resume");
    await page.leave();
  });
}

for (const [name, device] of Object.entries({ upright, sideways })) {
  test(`${name}, three dials fit a finger with no button over them, and a tap turns one`, async () => {
    const page = await visitor(device);
    await play(page);
    await web.drop(page, { "room.json": web.room });
    await web.isUsing(page, "level", "room.json");
    await page.waitForSelector("body:not(.in-menus)");
    for (const { label, target } of await web.dials(page)) {
      await assertFitsAFinger(page, { ...target, width: target.width / 2 }, `the left of ${label}`);
      await assertFitsAFinger(page, { ...target, x: middleOf(target)[0], width: target.width / 2 }, label);
      await tap(page, target.x + target.width - 10, middleOf(target)[1]);
      const notches = (await web.dials(page)).map((dial) => dial.notch - (dial.label === label ? 1 : 0));
      assert.deepEqual(notches, [1, 1, 1], `${label} is one notch up, and the others rest`);
    }
    await page.evaluate(() => window.hangtime.touch("right", true));
    await assertMenuFits(page, "Try again");
    await page.leave();
  });
}
