// Just enough of the DevTools protocol to drive headless Chromium over a pipe, with no packages.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { pathToFileURL } from "node:url";

const FLAGS = [
  "--headless",
  "--remote-debugging-pipe",
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--hide-scrollbars",
];

// Starts $CHROMIUM, or else the chromium on PATH, with one tab and a new profile in `folder`.
export async function openBrowser(folder) {
  const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const child = spawn(
    process.env.CHROMIUM ?? "chromium",
    [...FLAGS, ...asRoot, `--user-data-dir=${folder}`, "about:blank"],
    { stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"] },
  );
  await once(child, "spawn");

  const waiting = new Map(); // by a command's id or an event's name
  const problems = [];
  let unread = "";
  child.stdio[4].setEncoding("utf8").on("data", (chunk) => {
    const messages = (unread + chunk).split("\0");
    unread = messages.pop();
    for (const message of messages.map((text) => JSON.parse(text))) {
      const { id, method, params } = message;
      if (method === "Runtime.exceptionThrown")
        problems.push(params.exceptionDetails.exception.description);
      if (method === "Log.entryAdded") problems.push(params.entry.text);
      if (method === "Network.requestWillBeSent" && params.type !== "Document")
        problems.push(params.request.url);
      waiting.get(id ?? method)?.(message);
    }
  });
  child.on("exit", () =>
    waiting.forEach((wake) => wake({ error: { message: "Chromium has ended" } })),
  );

  let lastId = 0;
  let sessionId;
  const arrival = (key) => new Promise((resolve) => waiting.set(key, resolve));
  async function send(method, params = {}) {
    const id = ++lastId;
    child.stdio[3].write(JSON.stringify({ id, method, params, sessionId }) + "\0");
    const { result, error } = await arrival(id);
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  }

  const { targetId } = await send("Target.createTarget", { url: "about:blank" });
  ({ sessionId } = await send("Target.attachToTarget", { targetId, flatten: true }));
  for (const domain of ["Page", "Runtime", "Log", "Network"]) await send(`${domain}.enable`);

  // Runs a function in the page and returns its result.
  async function evaluate(code, ...values) {
    const expression = `(${code})(...${JSON.stringify(values)})`;
    const reply = await send("Runtime.evaluate", {
      expression,
      returnByValue: true,
      awaitPromise: true,
    });
    if (reply.exceptionDetails) throw new Error(reply.exceptionDetails.exception.description);
    return reply.result.value;
  }

  return {
    evaluate,
    problems, // exceptions, logged errors and requests, since the page was opened

    async open(path, { width = 1280, height = 720, scheme = "light" } = {}) {
      problems.length = 0;
      await send("Emulation.setDeviceMetricsOverride", {
        width,
        height,
        deviceScaleFactor: 1,
        mobile: width < 700,
      });
      await send("Emulation.setEmulatedMedia", {
        features: [{ name: "prefers-color-scheme", value: scheme }],
      });
      await Promise.all([
        arrival("Page.loadEventFired"),
        send("Page.navigate", { url: pathToFileURL(path).href }),
      ]);
    },

    // Presses the mouse on an element, `across` of the way from its left edge.
    async click(selector, across = 0.5) {
      const { x, y, width, height } = await evaluate((wanted) => {
        const target = document.querySelector(wanted);
        target.scrollIntoView({ block: "center" });
        return target.getBoundingClientRect().toJSON();
      }, selector);
      for (const type of ["mousePressed", "mouseReleased"]) {
        await send("Input.dispatchMouseEvent", {
          type,
          x: x + width * across,
          y: y + height / 2,
          button: "left",
          clickCount: 1,
        });
      }
    },

    async press(key) {
      for (const type of ["keyDown", "keyUp"]) await send("Input.dispatchKeyEvent", { type, key });
    },

    // A PNG of the whole page.
    async screenshot() {
      const { data } = await send("Page.captureScreenshot", { captureBeyondViewport: true });
      return Buffer.from(data, "base64");
    },

    async close() {
      child.stdio[3].end(); // Chromium quits when its pipe closes
      await once(child, "exit");
    },
  };
}
