// Shows a page in a real window until it is stopped. Only the page's own server is reached.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const address = process.argv[2];
const onPath = process.env.PATH.split(delimiter).map((place) => join(place, "chromium"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
  headless: false,
  args: ["--disable-quic", "--disable-gpu", "--window-position=0,0", "--window-size=1280,720"],
});
const page = await browser.newPage({ viewport: null });
page.on("pageerror", (error) => console.error(error));
await page.route("**", (route) => (route.request().url().startsWith(address) ? route.continue() : route.abort()));
await page.goto(address);
