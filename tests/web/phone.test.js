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
  await web.listen(page);
  const settings = '{"version": 1, "buttons": {"down": ["a"], "jump": ["dpdown"]}}';
  await web.arriveWith(page, { [`${web.prefix}${web.saves}/settings.json`]: settings });
  await play(page, "index.html?level=playground&preset=plumber");
  await page.waitForSelector("[data-button=run]");
  const start = await status(page);
  const rises = page.waitForFunction(({ y }) => window.hangtime.status().y < y, start);
  await touch(page, "jump");
  await rises;
  await web.isHeard(page);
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

for (const [name, device, saveAs] of [
  ["upright", upright, [366, 28]],
  ["sideways", sideways, [812, 37]],
]) {
  test(`${name}, the menu opens at its top, and the panel is typed in and closed`, async () => {
    const page = await visitor(device);
    await play(page, "index.html?level=playground");
    await page.tap("#open-menu");
    const tune = await page.locator("#tune").boundingBox();
    assert.ok(tune.y >= 0 && tune.y + tune.height <= device.viewport.height);
    await page.tap("#tune");
    await page.waitForSelector(".with-panel");

    const canvas = await page.locator("canvas").boundingBox();
    const panelsLeft = (await status(page)).levelWidth * canvas.width;
    for (const button of await page.locator("#touch > div:visible").all()) {
      const box = await button.boundingBox();
      assert.ok(box.x + box.width <= panelsLeft || box.y >= canvas.height, await button.innerText());
    }
    await page.touchscreen.tap(...saveAs);
    await page.fill("#typing-text", "thumbs");
    await page.tap("#typing [value=done]");
    await web.isUsing(page, "preset", "thumbs");
    await touch(page, "panel");
    assert.equal((await status(page)).panel, false);
    await page.leave();
  });

  test(`${name}, the rows of the game's menus fit a finger`, async () => {
    const page = await visitor(device);
    await play(page, "index.html?level=playground");
    await touch(page, "pause");
    // Down the screen, a tap that lands on Resume goes back to the game. So does one on the row below, which is recorded.
    const hits = [];
    for (let y = 20; hits.length < 5; y += 7) {
      assert.ok(y < 300);
      await page.touchscreen.tap(device.viewport.width / 2, y);
      await frames(page, 2);
      if (!(await status(page)).playing) continue;
      hits.push(y);
      await touch(page, "pause");
    }
    assert.doesNotMatch(await page.evaluate(() => window.hangtime.recording()), /give_up/, `${hits}`);
    await page.leave();
  });
}
