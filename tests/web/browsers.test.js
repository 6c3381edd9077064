// What may differ from one browser to the next, and what needs a real window, in each of the three.
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import * as web from "./browser.js";
import { browserNames, openWindow } from "./webdriver.js";

const { isHeard, press, started, status } = web;
const { server, base } = await web.startServer();
after(() => server.close());

const soundState = (page) => page.evaluate(() => window.hangtime.SDL2.audioContext.state);
const messages = (page) => page.evaluate(() => document.getElementById("messages").innerText);

async function click(page, selector) {
  const { x, y, width, height } = await page.evaluate((which) => {
    document.querySelector(which).scrollIntoView({ block: "center", behavior: "instant" });
    return document.querySelector(which).getBoundingClientRect().toJSON();
  }, selector);
  await page.mouse.click(x + width / 2, y + height / 2);
}

/** As the screen has it, since a canvas can be drawn on and still show nothing. */
async function colourOfCorner(page) {
  const decode = async (png) => {
    const picture = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
    const paper = document.createElement("canvas").getContext("2d");
    paper.drawImage(picture, 0, 0);
    return [...paper.getImageData(2, 2, 1, 1).data];
  };
  return page.evaluate(decode, await page.screenshot());
}

for (const name of browserNames) {
  describe(name, () => {
    // Firefox plays nothing on a machine with no sound card.
    const hasSound = name !== "Firefox";
    let page;
    const play = (address) => web.play(page, new URL(address, base).href);
    before(async () => (page = await openWindow(name)));
    after(() => page?.close());

    test(`${name} draws the game with WebGL, and is heard once it allows that, although Esc came first`, async () => {
      await play("index.html");
      assert.ok(await page.evaluate(() => document.querySelector("canvas").getContext("webgl") !== null));
      assert.equal(await soundState(page), "suspended");
      await press(page, "Escape", "Enter");
      assert.ok((await status(page)).playing);
      assert.deepEqual(await colourOfCorner(page), web.sky);
      if (hasSound) await isHeard(page);
      assert.equal(await messages(page), "");
    });

    test(`${name} plays a level to its goal, and has the level and the time after a reload`, async () => {
      await play("index.html");
      await web.finishALevel(page);
      const progress = (await web.stored(page))[`${web.saves}/progress.json`];
      assert.match(progress, /flat@.*"best": \d/);
      await page.waitForFunction(() => history.state?.options.includes("flat.json"));
      await page.reload();
      await started(page);
      assert.match((await status(page)).level, /flat.json/);
      const read = (path) => window.hangtime.FS.readFile(path, { encoding: "utf8" });
      assert.equal(await page.evaluate(read, `${web.saves}/progress.json`), progress);
    });

    test(`${name} makes a link and follows it, but not once it is cut short`, async () => {
      await play("index.html?level=playground&set=jump.height=175.36");
      await click(page, "#copy-link");
      const link = await page.waitForFunction(() => document.querySelector("#link[open] input")?.value);
      await play(link);
      assert.equal(await web.valueOf(page, "jump.height"), 175.36);
      await play(link.slice(0, -4));
      assert.match(await messages(page), /cut short/);
    });

    test(`${name} shows the guide, whose buttons set its game up for the keys`, async () => {
      await page.goto(`${base}guide.html`);
      await page.waitForFunction(() => "hangtime" in window[0]);
      await click(page, "#the-four-feels ~ .try button");
      await page.waitForFunction(() => document.querySelector('.try [aria-pressed="true"]') !== null);
      const start = await page.evaluate(() => window[0].hangtime.status().x);
      await page.keyboard.down("ArrowRight");
      await page.waitForFunction((x) => window[0].hangtime.status().x > x + 8, start);
      await page.keyboard.up("ArrowRight");
    });

    if (name === "Chromium") {
      // The only one of the three whose driver has fingers.
      test(`${name} is heard after the first touch`, async () => {
        await play("index.html?level=playground");
        assert.equal(await soundState(page), "suspended");
        await page.touchscreen.tap(300, 200);
        await isHeard(page);
      });
    }

    test(`${name} pauses the game and its sound behind another tab, and writes a rescue copy`, async () => {
      await play("index.html?level=playground");
      await press(page, "Space");
      if (hasSound) await isHeard(page);
      await page.evaluate(() => {
        const game = window.hangtime;
        game.openPanel();
        // At the last moment, so that no frame can have written the copy.
        addEventListener("visibilitychange", () => game.setKey("jump.height", 150), { capture: true, once: true });
        document.addEventListener("visibilitychange", () => {
          localStorage.rescued ??= Object.keys(localStorage).some((key) => key.includes("/rescue/"));
        });
        // The driver cannot look at a tab without showing it.
        setInterval(() => {
          if (document.hidden) localStorage.hidden = `${game.menuItems()[0]?.[0]}, ${game.SDL2.audioContext.state}`;
        }, 100);
      });
      const goBack = await page.newTab();
      await page.goto(`${base}notices.html`);
      await page.waitForFunction(() => localStorage.hidden === "Resume, suspended");
      assert.equal(await page.evaluate(() => localStorage.rescued), "true");
      await goBack();
      if (hasSound) await page.waitForFunction(() => window.hangtime.SDL2.audioContext.state === "running");
      assert.equal((await status(page)).playing, false);
    });
  });
}
