// Serves what scripts/package web left, from two sub-folders on loopback, and opens it in Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { basename, delimiter, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { deflateSync, gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

export const project = fileURLToPath(new URL("../..", import.meta.url));
export const site = process.env.HANGTIME_PAGE ?? join(project, "build/packages/web");
export const desktop = { viewport: { width: 1280, height: 720 } };
/** For a test that looks at no picture. With no graphics card, drawing is most of what a test costs. */
export const blind = { viewport: { width: 640, height: 360 }, draws: false };
export const phone = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

/** The colour at the top of the first level. */
export const sky = [0x62, 0xc4, 0xdc, 255];
export const flat = JSON.stringify({ name: "Flat", tiles: ["", "", "", "..P.....G", "##########"] });
/** The same with three dials, each at rest on its second notch. */
export const room = JSON.stringify({
  ...JSON.parse(flat),
  physics: { "jump.height": 96, "run.max_speed": 300, "fall.max_speed": 700, "dash.enabled": true },
  dials: [
    { key: "jump.height", label: "Jump height", notches: [48, 96, 144, 192, 240], lesson: "That is how high." },
    { key: "run.max_speed", label: "Running speed", notches: [200, 300, 400, 500, 600] },
    { key: "fall.max_speed", label: "Falling speed", notches: [400, 700, 1000, 1300, 1600] },
  ],
});
/** What the keys of this copy's storage begin with. */
export const prefix = "hangtime /some/folder/ ";
export const saves = "/libsdl/hangtime";
export const fixture = (name) => JSON.parse(readFileSync(join(project, "tests/web/fixtures", name), "utf8"));

const tiles = deflateSync(new Uint32Array([0, 0, 0, 0, 1, 1])).toString("base64");
export const mapWithArt = {
  "tiles.png": readFileSync(join(project, "examples/tiled/tiles.png")),
  "map.tmx": `<map orientation="orthogonal" width="2" height="3" tilewidth="16" tileheight="16">
    <tileset firstgid="1" name="t" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>
    <layer name="ground" width="2" height="3"><data encoding="base64" compression="zlib">${tiles}</data></layer></map>`,
};

// No more than the plainest server knows.
const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

export async function startServer(folder = site) {
  const server = createServer((request, response) => {
    const [, name] = new URL(request.url, "http://host").pathname.match(/^\/(?:some|other)\/folder\/(.+)/) ?? [];
    if (!name || !existsSync(join(folder, name))) return response.writeHead(404).end();
    response.setHeader("content-type", types[extname(name)] ?? "application/octet-stream");
    response.end(readFileSync(join(folder, name)));
  });
  await new Promise((done) => server.listen(0, "127.0.0.1", done));
  return { server, base: `http://127.0.0.1:${server.address().port}/some/folder/` };
}

export async function startBrowser(folder = site) {
  const { server, base } = await startServer(folder);
  const onPath = process.env.PATH.split(delimiter).map((place) => join(place, "chromium"));
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
    args: ["--disable-quic", "--enable-unsafe-swiftshader", "--autoplay-policy=document-user-activation-required"],
  });

  /**
   * Someone who has never been here. `leave` fails if a script threw, or a file was missing or came from elsewhere.
   * The browser's questions go to `asked`, and are answered with `agrees`.
   */
  async function visitor({ draws = true, ...device } = blind) {
    const context = await browser.newContext({ ...device, baseURL: base });
    context.setDefaultTimeout(60_000);
    if (!draws)
      await context.addInitScript(() =>
        Object.assign(WebGLRenderingContext.prototype, { drawArrays() {}, clear() {}, texSubImage2D() {} }),
      );
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("response", (response) => response.status() >= 400 && faults.push(`no ${response.url()}`));
    context.on("request", (request) => request.url().includes(new URL(base).host) || faults.push(request.url()));
    const leave = async () => {
      await context.close();
      assert.deepEqual(faults, []);
    };
    const newTab = async () => {
      const page = Object.assign(await context.newPage(), { asked: [], agrees: true, faults, newTab, leave });
      return page.on("dialog", (dialog) => {
        page.asked.push(dialog.message() || dialog.type());
        return page.agrees ? dialog.accept() : dialog.dismiss();
      });
    };
    return newTab();
  }

  async function stop() {
    await browser.close();
    server.close();
  }
  return { base, visitor, stop };
}

export async function started(page) {
  await page.waitForFunction(() => "hangtime" in window);
  await frames(page, 3);
}

/** Comes to the page afresh. */
export async function play(page, address = "index.html") {
  await page.goto("about:blank");
  await page.goto(address);
  await started(page);
}

/** The gzipped size of each file that was asked for before the first frame. */
export async function sizesBeforeFirstFrame(page) {
  const fetched = await page.evaluate(() => {
    const [{ startTime }] = performance.getEntriesByName("first frame");
    return performance.getEntriesByType("resource").flatMap((file) => (file.startTime < startTime ? file.name : []));
  });
  return ["index.html", ...new Set(fetched)].map((name) => gzipSync(readFileSync(join(site, basename(name)))).length);
}

/** Gives whether the browser asked first. */
export async function reload(page) {
  page.asked = [];
  await page.reload();
  await started(page);
  return page.asked.includes("beforeunload");
}

/** Fills the storage before the first visit. */
export async function arriveWith(page, entries) {
  await page.goto("look.css");
  await page.evaluate(
    (all) => all.forEach(([key, value]) => localStorage.setItem(key, value)),
    Object.entries(entries),
  );
}

/** Leaves no room in the storage for one more character. */
export const fillStorage = (page) =>
  page.evaluate(() => {
    let filler = "";
    for (let more = 1 << 23; more >= 1; more /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(more));
        filler += "x".repeat(more);
      } catch {
        continue;
      }
    }
  });

/** Waits until the page makes a sound. */
export const isHeard = (page) =>
  page.waitForFunction(() => {
    const { audioContext, audio } = window.hangtime.SDL2;
    window.ear ??= audio.scriptProcessorNode.connect(audioContext.createAnalyser());
    const wave = new Float32Array(2048);
    window.ear.getFloatTimeDomainData(wave);
    return wave.some((sample) => Math.abs(sample) > 0.01);
  });

export const status = (page) => page.evaluate(() => window.hangtime.status());
export const valueOf = (page, key) => page.evaluate((name) => window.hangtime.describeKey(name).value, key);
export const valueBecomes = (page, key, value) =>
  page.waitForFunction(([name, wanted]) => window.hangtime.describeKey(name).value === wanted, [key, value]);
export const valuesOf = (page, keys) =>
  page.evaluate((all) => Object.fromEntries(all.map((key) => [key, window.hangtime.describeKey(key)?.value])), keys);
export const everyKey = () => onDesktop((run) => run("keys").match(/^\S+/gm));
export const isUsing = (page, part, name) =>
  page.waitForFunction(([key, end]) => window.hangtime?.status()[key].endsWith(end), [part, name]);
export const unsaved = (page) => page.evaluate(() => window.hangtime.unsaved());
export const menuItems = async (page) => Object.fromEntries(await page.evaluate(() => window.hangtime.menuItems()));
export const dials = (page) => page.evaluate(() => window.hangtime.dials());
export const storage = (page) => page.evaluate(() => ({ ...localStorage }));
/** The files among the entries of this copy, by their paths. */
export const stored = async (page) =>
  Object.fromEntries(
    Object.entries(await storage(page))
      .filter(([key]) => key.startsWith(`${prefix}/`))
      .map(([key, value]) => [key.slice(prefix.length), value]),
  );
export const message = (page, text) => page.locator("#messages p", { hasText: text }).waitFor();

export const frames = (page, count) =>
  page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);

/** The panel looks at the mouse once a frame. */
export async function drag(page, from, to = from) {
  for (const act of [
    () => page.mouse.move(...from),
    () => page.mouse.down(),
    () => page.mouse.move(...to),
    () => page.mouse.up(),
  ]) {
    await act();
    await frames(page, 5);
  }
}

/** As a slider would, with the panel open. */
export async function tune(page, key, value) {
  await page.evaluate(() => window.hangtime.openPanel());
  await frames(page, 3);
  await page.evaluate(([name, to]) => window.hangtime.setKey(name, to), [key, value]);
  await frames(page, 3);
}

/** One stroke, in a `blind` visitor's window. */
export async function paint(page, y = 110) {
  await page.evaluate(() => window.hangtime.openEditor());
  await frames(page, 5);
  await drag(page, [150, y], [210, y]);
  assert.ok((await status(page)).hasStrokes);
}

export async function save(page) {
  await page.keyboard.press("Control+s");
  await frames(page, 5);
}

/** Presses keys with time between for the game's menus to follow. */
export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await frames(page, 2);
  }
}

/** Drops a level that takes a second, and runs to its goal. */
export async function finishALevel(page) {
  await drop(page, { "flat.json": flat });
  await isUsing(page, "level", "flat.json");
  await page.keyboard.down("ArrowRight");
  await page.waitForFunction((file) => {
    const { FS } = window.hangtime;
    return FS.analyzePath(file).exists && FS.readFile(file, { encoding: "utf8" }).includes("flat@");
  }, `${saves}/progress.json`);
  await page.keyboard.up("ArrowRight");
}

export const row = (page, name) => page.locator("#files li.row", { hasText: name });

/** Presses a button of the page's menu: a main one, or one in the row of a file. */
export async function choose(page, button, name) {
  if (!(await page.isVisible("#menu"))) await page.click("#open-menu");
  await (name ? row(page, name) : page.locator("#menu")).getByRole("button", { name: button }).click();
}

export const drop = (page, files) =>
  page.evaluate(
    (entries) => {
      const dataTransfer = new DataTransfer();
      for (const [name, bytes] of entries) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]),
  );

export async function download(page, name, button = "Download") {
  const [file] = await Promise.all([page.waitForEvent("download"), choose(page, button, name)]);
  return readFileSync(await file.path(), "utf8");
}

export async function copyLink(page) {
  await page.click("#copy-link");
  await page.waitForSelector("#link[open]");
  const link = await page.inputValue("#link-text");
  await page.click("#link button");
  return link;
}

/** Runs the desktop program in a folder of its own, which `work` is given too. */
export function onDesktop(work) {
  const folder = mkdtempSync(join(tmpdir(), "hangtime-"));
  const program = process.env.HANGTIME ?? join(project, "build/release/hangtime");
  try {
    return work((...words) => execFileSync(program, words, { cwd: folder, encoding: "utf8" }), folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
