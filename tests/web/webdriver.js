// Debian's Chromium, Firefox and WebKit, each in a real window under Xvfb. Playwright drives only its own builds of the
// last two. It also keeps every tab in view, and makes each script count as a click, where WebDriver does neither.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** Asks until the answer is a true one, for half a minute at most. */
async function until(ask, what) {
  const deadline = Date.now() + 30_000;
  for (let failure; ; await sleep(50)) {
    const answer = await ask().catch((error) => void (failure = error));
    if (answer) return answer;
    if (Date.now() > deadline) throw new Error(`gave up waiting for ${what}`, { cause: failure });
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** WebDriver's commands, by Firefox's names for them. */
const routes = {
  Navigate: "POST /url",
  Refresh: "POST /refresh",
  ExecuteScript: "POST /execute/sync",
  PerformActions: "POST /actions",
  TakeScreenshot: "GET /screenshot",
  SetWindowRect: "POST /window/rect",
  GetWindowHandle: "GET /window",
  NewWindow: "POST /window/new",
  SwitchToWindow: "POST /window",
};

/** Gives a function that sends a command. */
async function sessionOverHttp(port, alwaysMatch) {
  const request = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  await until(() => request("GET", "/status"), "the driver");
  const { sessionId } = await request("POST", "/session", { capabilities: { alwaysMatch } });
  return (name, body = {}) => {
    const [method, path] = routes[name].split(" ");
    return request(method, `/session/${sessionId}${path}`, method === "GET" ? undefined : body);
  };
}

/** The same for Firefox, which has no driver in Debian but takes the commands itself, each as LENGTH:JSON. */
async function sessionOverMarionette(port) {
  const socket = await until(async () => {
    const attempt = connect(port, "127.0.0.1");
    return once(attempt, "connect").then(() => attempt);
  }, "Firefox");
  const parts = socket[Symbol.asyncIterator]();
  let unread = Buffer.alloc(0);
  const receive = async () => {
    for (; ; unread = Buffer.concat([unread, (await parts.next()).value])) {
      const start = unread.indexOf(":") + 1;
      const end = start + Number(unread.toString("ascii", 0, start - 1));
      if (start === 0 || unread.length < end) continue;
      const message = JSON.parse(unread.subarray(start, end));
      unread = unread.subarray(end);
      return message;
    }
  };
  const send = async (name, body = {}) => {
    const message = JSON.stringify([0, 0, `WebDriver:${name}`, body]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , failure, result] = await receive();
    if (failure) throw new Error(`${failure.error}: ${failure.message}`);
    return result && "value" in result ? result.value : result;
  };
  await receive(); // Its greeting.
  await send("NewSession");
  return send;
}

/** Each starts a browser with `run`, and gives its session. None may look a name up, so none calls home. */
const starters = {
  Chromium(run, port) {
    run("chromedriver", `--port=${port}`);
    const args = [
      "--no-sandbox",
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      "--autoplay-policy=document-user-activation-required",
    ];
    args.push("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
    const excludeSwitches = ["enable-automation"];
    return sessionOverHttp(port, { "goog:chromeOptions": { args, excludeSwitches } });
  },
  Firefox(run, port, home) {
    const settings = { "marionette.port": port, "network.dns.disabled": true, "webgl.force-enabled": true };
    const lines = Object.entries(settings).map(([name, value]) => `user_pref("${name}", ${value});\n`);
    writeFileSync(join(home, "user.js"), lines.join(""));
    run("firefox-esr", "--marionette", "--no-remote", "--profile", home);
    return sessionOverMarionette(port);
  },
  WebKit(run, port) {
    run("WebKitWebDriver", `--port=${port}`);
    const binary = readdirSync("/usr/lib")
      .map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`)
      .find(existsSync);
    return sessionOverHttp(port, { "webkitgtk:browserOptions": { binary, args: ["--automation"] } });
  },
};

export const browserNames = Object.keys(starters);
const keys = { Enter: "\ue006", Escape: "\ue00c", Space: " ", ArrowRight: "\ue014" };

/** Its functions have the names of Playwright's. */
export async function openWindow(name) {
  const home = mkdtempSync(join(tmpdir(), "hangtime-"));
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home, LIBGL_ALWAYS_SOFTWARE: "1" };
  const children = [];
  const run = (program, ...words) => {
    children.unshift(spawn(program, words, { env, detached: true, stdio: ["ignore", "ignore", "ignore", "pipe"] }));
    return children[0];
  };
  // Each is the leader of a group, with all that it has started.
  const close = () => {
    for (const { pid, exitCode } of children.splice(0)) if (pid && exitCode === null) process.kill(-pid);
  };
  process.on("exit", () => {
    close();
    rmSync(home, { recursive: true, maxRetries: 10 });
  });
  const screen = run("Xvfb", "-displayfd", "3", "-screen", "0", "1000x700x24", "-nolisten", "tcp");
  env.DISPLAY = `:${parseInt(await once(screen.stdio[3], "data"))}`;
  const send = await starters[name](run, await freePort(), home).catch((error) => {
    close();
    throw error;
  });
  await send("SetWindowRect", { width: 640, height: 440 });

  const evaluate = (work, argument = null) =>
    send("ExecuteScript", { script: `return (${work})(arguments[0])`, args: [argument] });
  const act = (source, ...actions) => send("PerformActions", { actions: [{ ...source, actions }] });
  const key = (type) => (value) => act({ type: "key", id: "keyboard" }, { type, value: keys[value] });
  const [down, up] = [key("keyDown"), key("keyUp")];
  const pointer = (pointerType) => (x, y) =>
    act(
      { type: "pointer", id: pointerType, parameters: { pointerType } },
      { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    );
  // WebKit's driver leaves the first tab in front, so there its label is clicked.
  const showTab = async (handle, x) => {
    await send("SwitchToWindow", { handle });
    if (name === "WebKit") await once(run("xdotool", "mousemove", x, "56", "click", "1"), "exit");
  };
  return {
    close,
    evaluate,
    goto: (url) => send("Navigate", { url }),
    reload: () => send("Refresh"),
    waitForFunction: (work, argument) => until(() => evaluate(work, argument), work),
    keyboard: { down, up, press: (value) => down(value).then(() => up(value)) },
    mouse: { click: pointer("mouse") },
    touchscreen: { tap: pointer("touch") },
    /** A PNG in base 64. */
    screenshot: () => send("TakeScreenshot", { full: false }),
    /** Brings a second tab to the front, and gives a function that goes back. */
    async newTab() {
      const first = await send("GetWindowHandle");
      await showTab((await send("NewWindow", { type: "tab" })).handle, "480");
      return () => showTab(first, "150");
    },
  };
}
