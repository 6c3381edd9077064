import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { arriveWith, blind, desktop, onDesktop, phone, prefix, project, saves, site, startBrowser } from "./browser.js";

const { visitor, stop } = await startBrowser();

const text = readFileSync(join(project, "docs/guide.md"), "utf8");
const commands = text.match(/(?<=`)scripts\/play docs.*(?=`)/g);
const sideways = { ...phone, viewport: { width: 844, height: 340 } };

async function reader(device = desktop, before = async () => {}) {
  const page = await visitor({ ...device, draws: false });
  await before(page);
  await page.goto("guide.html");
  await page.waitForFunction(() => window[0].hangtime);
  return page;
}

/** A start is most of what a test costs, so those that store nothing share one reader. */
const shared = await reader();
after(() => shared.leave().finally(stop));

/** The first thing of this kind after a part's heading. */
const inPart = (page, part, selector) => page.locator(`#${part} ~ ${selector}`).first();

async function press(page, part, label) {
  const button = inPart(page, part, ".try").getByRole("button", { name: label });
  await button.click();
  await page.waitForFunction((pressed) => pressed.ariaPressed === "true", await button.elementHandle());
  return button;
}

const valueOf = (page, key) => page.evaluate((name) => window[0].hangtime.describeKey(name).value, key);
const slider = (page, key) => page.locator(`#sliders input[name="${key}"]`);
const shows = (page, figure) => page.locator("#meters dd").getByText(figure, { exact: true }).waitFor();
const boxOf = (locator) => locator.evaluate((it) => it.getBoundingClientRect().toJSON());

test("every command is a button that gives that place and those numbers, with the part's sliders and meters", async () => {
  const page = shared;
  const seen = await page.evaluate(async () => {
    const all = [];
    const game = window[0].hangtime;
    for (const button of document.querySelectorAll(".try button")) {
      // No tick can pass between the press and the look.
      await button.onclick();
      const sliders = [...document.querySelectorAll("#sliders input")];
      all.push({
        ...game.status(),
        lit: [...document.querySelectorAll('[aria-pressed="true"]')].map((lit) => lit === button),
        sliders: sliders.map((input) => [input.name, input.valueAsNumber, game.describeKey(input.name).value]),
        options: game.options(),
        meters: document.querySelectorAll("#meters dd").length,
      });
    }
    return all;
  });
  assert.equal(seen.length, commands.length);
  for (const [index, game] of seen.entries()) {
    const [, stage, ...words] = commands[index].split(" ");
    const trace = onDesktop((run) => run("simulate", join(project, stage), ...words, "--input", "/dev/null"));
    assert.deepEqual([game.x, game.y], trace.split("\n")[1].split(",").slice(1, 3).map(Number), commands[index]);
    const given = game.options.filter(([name]) => ["preset", "set"].includes(name)).map(([, value]) => value);
    assert.deepEqual(given.sort(), words.filter((word) => !word.startsWith("--")).sort(), commands[index]);
    assert.deepEqual(game.lit, [true]);
    assert.ok(game.sliders.length > 0 && game.meters > 0, commands[index]);
    // The classics' numbers are not round in our pixels.
    for (const [key, shown, value] of words.includes("textbook") ? game.sliders : [])
      assert.equal(shown, value, `${key} in ${commands[index]}`);
  }
  assert.equal(await page.evaluate(() => localStorage.length), 0);
});

test("the meters show the text's numbers", async () => {
  const page = shared;
  await press(page, "terminal-velocity", "Without it");
  await shows(page, "1452 px/s");
  await press(page, "knockback", "Take a hit");
  await shows(page, "209 px");
  await press(page, "a-jump-from-height-and-time", "A flea");
  await page.keyboard.press("Space");
  await shows(page, "0.49 s");
  await shows(page, "93 px");
  await press(page, "the-four-feels", "Drift");
  await page.keyboard.down("ArrowRight");
  await shows(page, "260 px/s");
  await page.keyboard.up("ArrowRight");
  await shows(page, "0 px/s");
  await shows(page, "95 px");
  await press(page, "the-integrator", "Drop the hero");
  await shows(page, "0.57 s");
  await page.click("#restart");
  await page.locator("#meters dd", { hasText: "–" }).first().waitFor();
  await shows(page, "0.57 s");
});

test("the sliders and the lit button follow the game, and a slider with nothing to do is dimmed", async () => {
  const page = shared;
  const dimmed = () => page.locator("#sliders .idle input").evaluateAll((all) => all.map((input) => input.name));
  await press(page, "wind", "Rising air");
  assert.deepEqual(await dimmed(), ["wind.drag", "wind.ground_drag"]);
  await press(page, "variable-height", "The other way");
  assert.deepEqual(await dimmed(), ["jump.release_cut"]);
  await press(page, "apex-hang", "Without it");
  assert.deepEqual(await dimmed(), ["jump.apex_speed"]);
  await slider(page, "jump.apex_gravity_scale").fill("0.5");
  await page.locator("#sliders .idle").waitFor({ state: "detached" });

  const button = await press(page, "a-jump-from-height-and-time", "Our jump");
  await page.keyboard.press("p");
  await page.waitForFunction((lit) => lit.ariaPressed === "false", await button.elementHandle());
  assert.notEqual(await valueOf(page, "jump.height"), 96);
  assert.equal(Number(await slider(page, "jump.height").inputValue()), await valueOf(page, "jump.height"));
});

test("each press starts clean of the visitor's assists, and of what the panel saved", async () => {
  const settings = JSON.stringify({ version: 1, extra_air_jump: true });
  const page = await reader(blind, (tab) => arriveWith(tab, { [`${prefix}${saves}/settings.json`]: settings }));
  await press(page, "jump-buffer", "Without it");
  // The launch of a jump is 475 px/s by the end of its first tick.
  const jumps = () => page.evaluate(() => window[0].hangtime.ticksAfter(-1).filter((tick) => tick.vy < -470).length);
  await page.evaluate(async () => {
    const game = window[0].hangtime;
    game.setKey("fall.max_speed", 1);
    for (const down of [true, false, true, false]) {
      game.touch("jump", down);
      for (let frames = 0; frames < 3; ++frames) await new Promise(requestAnimationFrame);
    }
  });
  assert.equal(await jumps(), 1);

  const saved = await page.evaluate(() => {
    const game = window[0].hangtime;
    game.openPanel();
    for (const key of ["jump.height", "fall.max_speed", "run.air_control"]) game.setKey(key, 50);
    return game.saveAll();
  });
  assert.ok(saved);
  await press(page, "jump-buffer", "With it");
  assert.deepEqual([await valueOf(page, "jump.height"), await valueOf(page, "fall.max_speed")], [96, 900]);
  assert.deepEqual(await page.evaluate(() => Object.values(localStorage).filter((it) => it.includes("50"))), []);
  await page.leave();
});

test("all the code follows one choice of language, and so does a download, with the reader's numbers", async () => {
  const page = await visitor(blind);
  await page.goto("guide.html");
  await inPart(page, "falling", ".code select").selectOption("Lua");
  await page.reload();
  const blocks = await page.locator(".code pre:visible").allTextContents();
  const expected = readFileSync(join(project, "docs/languages/lua.md"), "utf8").match(/(?<=```\w+\n)[^]*?(?=```\n)/g);
  const bare = (code) => code.replace(/^[-+](?= |$)|\s/gm, "");
  assert.deepEqual(blocks.map(bare), expected.map(bare));

  await press(page, "a-jump-from-height-and-time", "On the moon");
  await slider(page, "jump.height").fill("150");
  await press(page, "the-four-feels", "Drift");
  await slider(page, "run.max_speed").fill("300");
  assert.equal(await valueOf(page, "run.max_speed"), 300);
  const unzip = "import sys, zipfile; sys.stdout.buffer.write(zipfile.ZipFile(sys.argv[1]).read('player.lua'))";
  const playerOf = async (part) => {
    const [file] = await Promise.all([page.waitForEvent("download"), inPart(page, part, ".take button").click()]);
    return execFileSync("python3", ["-c", unzip, await file.path()], { encoding: "utf8" });
  };
  const numbers = ["jump.height=150", "run.max_speed=300", "run.acceleration=6000", "run.friction=350"];
  const native = onDesktop((run, folder) => {
    const options = ["--preset", "textbook", "--part", "the-four-feels", ...numbers.flatMap((each) => ["--set", each])];
    run("export", "love", join(project, "docs/stages/run.json"), ...options, "--output", "it");
    return readFileSync(join(folder, "it/player.lua"), "utf8");
  });
  assert.equal(await playerOf("the-four-feels"), native);

  // A slider on show counts as it stands, whatever an earlier part made of it, and so does the button's stage.
  await press(page, "terminal-velocity", "With it");
  await slider(page, "fall.max_speed").fill("500");
  await press(page, "wind", "Rising air");
  assert.match(await playerOf("wind"), /JUMP_HEIGHT = 150\n[^]*MAX_FALL_SPEED = 125\n/);
  await press(page, "three-classics", "The hedgehog");
  await slider(page, "jump.height").fill("100");
  assert.match(await playerOf("three-classics"), /(?=[^]*JUMP_HEIGHT = 100 )[^]*TOP_SPEED = 720 /);
  await page.leave();
});

test("the wheel over the game scrolls, Space jumps from the article, and Tab keeps the reader's place", async () => {
  const page = shared;
  const button = await press(page, "falling", "With it");
  const scrolled = await page.evaluate(() => scrollY);
  await page.keyboard.press("Tab");
  assert.ok(await button.evaluate((it) => it === document.activeElement));
  await button.blur();
  await page.keyboard.down("Space");
  await shows(page, "96 px");
  await page.keyboard.up("Space");
  assert.equal(await page.evaluate(() => scrollY), scrolled);
  await page.hover("#game");
  await page.mouse.wheel(0, 300);
  await page.waitForFunction((before) => scrollY > before + 200, scrolled);
});

for (const [name, device] of Object.entries({ desktop, phone, "phone held sideways": sideways })) {
  test(`on a ${name} nothing is cut off or too small, and the game stays in view`, async () => {
    const page = device === desktop ? shared : await reader(device);
    for (const language of ["GDScript", "C#", "JavaScript", "Lua", "C++"]) {
      await page.locator("#first-language select").selectOption(language);
      const isCutOff = (all) => all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.textContent);
      assert.deepEqual(await page.locator("html, pre, table").evaluateAll(isCutOff), []);
    }
    // The smallest letters of a figure are 12 px in 760.
    assert.ok((await boxOf(page.locator(".figure img").first())).width >= 630);

    const button = await press(page, "three-classics", "The plumber");
    const [game, under, lit] = await Promise.all(
      [page.locator("#game"), page.locator("#under-game"), button].map(boxOf),
    );
    assert.ok(game.top >= 0 && game.height > 230 && under.bottom <= device.viewport.height);
    assert.ok(lit.top >= under.bottom || lit.right <= game.left, "the game hides the button");
    if (device.hasTouch) await page.frameLocator("#game").getByText("Run", { exact: true }).waitFor();

    await slider(page, "jump.height").fill("50");
    const { x } = await page.evaluate(() => window[0].hangtime.status());
    await page.evaluate(() => window[0].hangtime.touch("right", true));
    await page.waitForFunction((start) => window[0].hangtime.status().x > start + 8, x);
    await page.evaluate(() => window[0].hangtime.touch("right", false));
    await page.click("#restart");
    await page.waitForFunction((start) => window[0].hangtime.status().x === start, x);
    assert.equal(await valueOf(page, "jump.height"), 50);
    if (page !== shared) await page.leave();
  });
}

test("with scripts off it is the whole article, in C++", async () => {
  const page = await visitor({ ...desktop, javaScriptEnabled: false });
  await page.goto("guide.html");
  const shown = await page.innerText("body");
  const code = text.match(/(?<=^\+ ).*\S/gm).map((line) => line.trim());
  for (const line of [...commands, ...code, ...text.match(/(?<=^## ).*/gm)]) assert.ok(shown.includes(line), line);
  assert.equal(await page.locator("article img").count(), text.match(/!\[/g).length);
  assert.equal(await page.locator("button:visible, iframe:visible, select:visible").count(), 0);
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
