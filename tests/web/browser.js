// Serves what scripts/package web left, from a sub-folder on loopback, and opens it in Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const project = fileURLToPath(new URL("../..", import.meta.url));
export const site = join(project, "build/packages/web");
export const desktop = { viewport: { width: 1280, height: 720 } };
export const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

// No more than the plainest server knows.
const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

export async function startBrowser(folder = site) {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://host");
    const file = join(folder, pathname.replace("/some/folder/", ""));
    if (!pathname.startsWith("/some/folder/") || !existsSync(file)) return response.writeHead(404).end();
    response.setHeader("content-type", types[extname(file)] ?? "application/octet-stream");
    response.end(readFileSync(file));
  });
  await new Promise((done) => server.listen(0, "127.0.0.1", done));
  const base = `http://127.0.0.1:${server.address().port}/some/folder/`;
  const onPath = process.env.PATH.split(delimiter).map((place) => join(place, "chromium"));
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
    args: ["--disable-quic", "--enable-unsafe-swiftshader", "--autoplay-policy=document-user-activation-required"],
  });

  /** Someone who has never been here. `leave` fails if a script threw, or a file was missing or came from elsewhere. */
  async function visitor(device = desktop) {
    const context = await browser.newContext({ ...device, baseURL: base });
    context.setDefaultTimeout(60_000);
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("response", (response) => response.status() >= 400 && faults.push(`no ${response.url()}`));
    context.on("request", (request) => request.url().includes(new URL(base).host) || faults.push(request.url()));
    const page = await context.newPage();
    page.on("dialog", (dialog) => dialog.accept());
    page.leave = async () => {
      await context.close();
      assert.deepEqual(faults, []);
    };
    return page;
  }

  async function stop() {
    await browser.close();
    server.close();
  }
  return { base, visitor, stop };
}

export async function play(page, address = "index.html") {
  await page.goto("about:blank");
  await page.goto(address);
  await page.waitForFunction(() => window.hangtime);
  await frames(page, 3);
}

export const status = (page) => page.evaluate(() => window.hangtime.status());
export const valueOf = (page, key) => page.evaluate((name) => window.hangtime.describeKey(name).value, key);
export const stored = (page) => page.evaluate(() => ({ ...localStorage }));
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

export async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle(
    (entries) => {
      const transfer = new DataTransfer();
      for (const [name, bytes] of entries) transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]),
  );
  await page.dispatchEvent("#canvas", "drop", { dataTransfer });
}

export async function download(page, name) {
  await page.click("#open-menu");
  const button = page.locator("#files li", { hasText: name }).getByText("Download");
  const [file] = await Promise.all([page.waitForEvent("download"), button.click()]);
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
