import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { desktop, onDesktop, phone, project, site, startBrowser } from "./browser.js";

const { visitor, stop } = await startBrowser();
after(stop);

const text = readFileSync(join(project, "docs/guide.md"), "utf8");
const commands = text.match(/^scripts\/play .*/gm);

/** Presses it, and looks at the game before a tick can pass. */
const pressAndLook = (button) =>
  button.evaluate(async (pressed) => {
    await pressed.onclick();
    const game = document.querySelector("iframe").contentWindow.hangtime;
    const keys = [...document.querySelectorAll("#sliders code")].map((code) => code.textContent);
    return { ...game.status(), keys };
  });

test("every command is a button that gives that place and those numbers, with the part's sliders", async () => {
  const page = await visitor({ ...desktop, draws: false });
  await page.goto("guide.html");
  const buttons = await page.locator(".try button").all();
  assert.equal(buttons.length, commands.length);
  for (const [index, button] of buttons.entries()) {
    const words = commands[index].split("#")[0].trim().split(" ").slice(1);
    await button.click();
    await page.waitForFunction((pressed) => pressed.ariaPressed === "true", await button.elementHandle());
    const game = await pressAndLook(button);
    const [, x, y] = onDesktop((run) =>
      run("simulate", ...words, "--input", "/dev/null")
        .split("\n")[1]
        .split(","),
    );
    assert.deepEqual([game.x, game.y], [Number(x), Number(y)], commands[index]);
    assert.equal(game.preset, words[words.indexOf("--preset") + 1]);
    assert.ok(game.keys.length > 0 && game.keys.length <= 4, commands[index]);
    for (const [key, value] of words.filter((word) => word.includes("=")).map((word) => word.split("="))) {
      const now = await page.evaluate((name) => window[0].hangtime.describeKey(name), key);
      const expected = { true: "on", false: "off" }[value] ?? value;
      assert.equal(now.choices[now.value] ?? String(now.value), expected, commands[index]);
    }
  }
  assert.deepEqual(await page.evaluate(() => localStorage.length), 0);
  await page.leave();
});

for (const [name, device] of Object.entries({ desktop, phone })) {
  test(`on a ${name} the game stays in view, and takes the keys and the sliders`, async () => {
    const page = await visitor(device);
    await page.goto("guide.html");
    await page.getByText("a flea", { exact: true }).click();
    const slider = page.locator("#sliders input").first();
    await slider.fill("0.5");
    const height = await page.evaluate(() => window[0].hangtime.describeKey("jump.height").value);
    assert.notEqual(height, 96);
    assert.equal(await page.locator("#sliders output").first().textContent(), `${height} px`);

    await page.getByText("Try it").last().click();
    const { top, bottom } = await page.evaluate(() =>
      document.querySelector("iframe").getBoundingClientRect().toJSON(),
    );
    assert.ok(top >= 0 && bottom > 200 && bottom <= device.viewport.height);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    const [x, scrolled] = await page.evaluate(() => [window[0].hangtime.status().x, scrollY]);
    await page.keyboard.down("ArrowLeft");
    await page.keyboard.press("Space");
    await page.waitForFunction((start) => window[0].hangtime.status().x < start - 8, x);
    assert.equal(await page.evaluate(() => scrollY), scrolled);
    await page.leave();
  });
}

test("with scripts off it is the whole article", async () => {
  const page = await visitor({ ...desktop, javaScriptEnabled: false });
  await page.goto("guide.html");
  const shown = await page.innerText("body");
  for (const line of [...commands, ...text.match(/(?<=^## ).*/gm)])
    assert.ok(shown.includes(line.split("  ")[0]), line);
  assert.equal(await page.locator("article img").count(), text.match(/!\[/g).length);
  assert.equal(await page.locator("button:visible, iframe:visible").count(), 0);
  await page.leave();
});

test("every link on every page leads somewhere", () => {
  for (const name of readdirSync(site).filter((file) => file.endsWith(".html"))) {
    const page = readFileSync(join(site, name), "utf8");
    for (const [, file, anchor] of page.matchAll(/<\w+ [^>]*?(?:href|src)="(?!https:)([^"#]*)#?([^"]*)"/g)) {
      const target = join(site, file || name);
      assert.ok(existsSync(target), `${file} in ${name}`);
      assert.ok(!anchor || readFileSync(target, "utf8").includes(`id="${anchor}"`), `${file}#${anchor} in ${name}`);
    }
  }
});
