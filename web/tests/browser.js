// The tests' headless browsers. A test runs in Chromium, and one of `testInBoth` again in the stock Firefox, over
// WebDriver BiDi. With BROWSER=firefox, all run in Firefox.
//
// CHROMIUM and FIREFOX name their programs, if those are not on the PATH. Chromium's headless shell takes half the
// time of the whole browser to open a page.
// playwright-core stays at 1.64: later ones open each context with a command that Firefox ESR 153 does not know.

import { AsyncLocalStorage } from "node:async_hooks";
import { execSync } from "node:child_process";
import { after, test } from "node:test";

import { chromium, firefox } from "playwright-core";

export const isOnlyFirefox = process.env.BROWSER === "firefox";
/** In milliseconds. No test depends on the machine's speed, so this only ends one that hangs. */
const PATIENCE = Number(process.env.PATIENCE ?? 300_000);

/** Options for a test that needs fingers. */
export const NEEDS_TOUCH = { skip: isOnlyFirefox && "Playwright cannot touch Firefox's screen" };

/** Returns a function that puts fingers at points, `time` seconds into the test. With no points they are lifted. */
export async function fingersOn(page) {
  const [devtools, start] = [await page.context().newCDPSession(page), Date.now() / 1000];
  return (type, points = [], time = 0) => {
    const touchPoints = points.map((point, id) => ({ ...point, id }));
    return devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + time });
  };
}

/** The first of these programs that is installed. */
const onPath = (...names) => String(execSync(names.map((name) => `command -v ${name}`).join(" || "))).trim();

const launchChromium = () =>
  chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath("chromium-headless-shell", "chromium"),
    args: ["--disable-gpu", "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });

const launchFirefox = () =>
  firefox.launch({
    channel: "moz-firefox",
    executablePath: process.env.FIREFOX ?? onPath("firefox-esr"),
    firefoxUserPrefs: { "network.dns.disabled": true, "network.proxy.type": 0, "network.trr.mode": 5 },
  });

/** How to launch the running test's browser. */
const launcher = new AsyncLocalStorage();
const launched = new Map();
after(() => Promise.all([...launched.values()].map(async (browser) => (await browser).close())));

/** The running test's browser, which it shares with the others. It resolves no names, so it reaches no network. */
export function launch() {
  const start = launcher.getStore() ?? (isOnlyFirefox ? launchFirefox : launchChromium);
  if (!launched.has(start)) launched.set(start, start());
  return launched.get(start);
}

/** A window with storage of its own. */
export async function newContext(options) {
  const browser = await launch();
  const context = await browser.newContext({ viewport: { width: 1280, height: 900 }, locale: "en-US", ...options });
  context.setDefaultTimeout(PATIENCE);
  return context;
}

/** Declares a test of what browsers may do differently: events, layout, storage, workers, or running a program. */
export function testInBoth(name, body) {
  test(name, body);
  if (!isOnlyFirefox) test(`${name}, in Firefox`, (t) => launcher.run(launchFirefox, body, t));
}
