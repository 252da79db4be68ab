// The --html page, used as a reader would use it. With $SCREENSHOTS set to a folder, the layout
// tests also leave their pictures there.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { after, before, test } from "node:test";

import { openBrowser } from "./chromium.mjs";

const folder = mkdtempSync(join(tmpdir(), "intvm-page-"));
let browser;
let pages = 0;

before(async () => (browser = await openBrowser(join(folder, "profile"))));
after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true, maxRetries: 5 });
});

// Writes the page for these arguments, with `input` as standard input, and returns its path.
function writePage(args, { input, status = 0 } = {}) {
  const path = join(folder, `${++pages}.html`);
  const run = spawnSync(process.env.INTVM ?? "build/intvm", ["--html", path, ...args], { input });
  assert.equal(run.status, status, String(run.error ?? run.stderr));
  return path;
}

const openFile = (file, ...options) => browser.open(writePage([...options, file]));
const openText = (input, ...options) => browser.open(writePage([...options, "-"], { input }));
const texts = (selector) =>
  browser.evaluate(
    (wanted) => [...document.querySelectorAll(wanted)].map((found) => found.textContent),
    selector,
  );
const text = async (selector) => (await texts(selector)).join("|");
const step = async () => Number((await text("#position")).match(/\d+/)[0]);

// What the arrows really point at, from where they are drawn: label -> which card, and its value.
const arrowsOf = (side) =>
  browser.evaluate((n) => {
    const memory = document.querySelectorAll(".memory")[n];
    const origin = memory.querySelector("svg").getBoundingClientRect();
    const cards = [...memory.querySelectorAll(".object")];
    const touching = (elements, { x, y }) =>
      elements.find((found) => {
        const { left, right, top, bottom } = found.getBoundingClientRect();
        return (
          x + origin.left > left - 9 &&
          x + origin.left < right + 9 &&
          y + origin.top > top &&
          y + origin.top < bottom
        );
      });
    return Object.fromEntries(
      [...memory.querySelectorAll("path.line")].map((path) => {
        const label = touching([...memory.querySelectorAll(".label")], path.getPointAtLength(0));
        const card = touching(cards, path.getPointAtLength(path.getTotalLength()));
        const name = `${label.parentNode.firstChild.textContent} ${label.textContent}`;
        return [
          name,
          {
            card: cards.indexOf(card),
            text: card.innerText.replace("\n", ": "),
            cached: !!card.closest(".cache"),
          },
        ];
      }),
    );
  }, side);

function pageTest(name, body) {
  test(name, { timeout: 120000 }, async () => {
    await body();
    assert.deepEqual(browser.problems, []);
  });
}

pageTest("the puzzle opens on the check that differs, with both causes", async () => {
  await openFile("examples/puzzle.py");
  assert.equal(await text("#summary"), "Python 2.7: script and REPL differ in 1 of 4 checks");
  assert.equal(await text(".verdict code"), "c is d|c is d");
  assert.equal(await text(".verdict b"), "True|False");
  assert.equal(await text(".cause"), "constant-pool|separate-units");
  assert.match(await text(".row.running code"), /c is d/);
  assert.equal(await text(".row.origin code"), "c = 257|d = 257");
  assert.equal(await text("tr.differs button"), "c is d");
});

pageTest("arrows lead from names and pools to the objects that they share", async () => {
  await openFile("examples/puzzle.py");
  const [script, repl] = [await arrowsOf(0), await arrowsOf(1)];
  assert.equal(script["globals c"].card, script["globals d"].card);
  assert.equal(script["globals c"].card, script["top level 257"].card);
  assert.notEqual(repl["globals c"].card, repl["globals d"].card);
  // Its holders are the pool, e, f and, in a script, the syntax tree.
  assert.match(script["check() e"].text, /^257: 4 refs/);
  assert.match(repl["check() e"].text, /^257: 3 refs/);
  for (const side of [script, repl]) {
    assert.equal(side["check() e"].card, side["check() f"].card);
    assert.notEqual(side["check() e"].card, side["globals c"].card);
    assert.deepEqual([side["globals a"].cached, side["globals c"].cached], [true, false]);
  }
});

pageTest("a script is one unit, and each typed input is one", async () => {
  await openFile("examples/puzzle.py");
  assert.equal((await texts(".gutter.opens:nth-child(1)")).length, 1);
  assert.equal((await texts(".gutter.opens:nth-child(2)")).length, 6);
  await openText("a = 5000; b = 5000\nprint(a is b)\n", "--python", "3.14", "--mode", "ipython");
  assert.equal(await text(".gutter.opens.closes:nth-child(2)"), "\u00d72|\u25b6");
  assert.match(await text(".story h2"), /\|IPython/);
  assert.match(await text(".heap h3"), /^No block list/);
});

pageTest("buttons, keys and the slider all step, and going back restores the picture", async () => {
  await openFile("examples/puzzle.py");
  const [start, picture] = [await step(), await text(".side")];
  await browser.click("#next");
  assert.equal(await step(), start + 1);
  assert.match(await text(".output"), /c is d: True\n\|.*c is d: False\n$/s);
  await browser.press("ArrowLeft");
  assert.equal(await text(".side"), picture);
  await browser.press("Home");
  await browser.press("ArrowLeft");
  assert.deepEqual([await step(), await text(".output")], [1, "|"]);
  await browser.press("ArrowRight");
  await browser.click("#back");
  assert.equal(await step(), 1);
  await browser.click("#difference");
  assert.equal(await step(), start);
  await browser.press("End");
  const count = await step();
  await browser.click("#slider", 0.5);
  assert.ok(Math.abs((await step()) - count / 2) <= 1.5);
  await browser.press("d");
  assert.equal(await step(), start);
  await browser.click("#checks tr:last-child button");
  assert.equal(await text(".verdict code"), "e is f|e is f");
});

pageTest("a released slot heads the free list, and is then used again", async () => {
  await openText("def f(n):\n    a = n + 1\n    del a\n    b = n + 2\n    return\n\nf(5000)\n");
  assert.equal(await text("#difference:disabled"), "\u2260 First difference");
  await browser.press("Home");
  const script = (selector) => text(`.side:nth-of-type(1) ${selector}`);
  while (!(await script(".events")).includes("5001 leaves") && (await step()) < 9)
    await browser.press("ArrowRight");
  const [, slot] = (await script(".events")).match(/5001 leaves (\S+)/);
  assert.match(await script(".chain:last-child"), new RegExp(`^free_list \u2192\\s${slot} `));
  assert.match(await script(".slot.next"), /freed$/);
  await browser.press("ArrowRight");
  assert.equal(await script(".events"), `slot reused 5002 goes in ${slot}`);
  assert.equal(await script(".slot.changed"), `5002${slot.split(":")[1]} reused`);
});

pageTest("each time that one check runs, it has the cause of that time", async () => {
  await openText(
    "def same(x, y):\n    return x == y, x is y\n\nn = 5000\nsame(7, int('7'))\nsame(n, n)\n" +
      "same(id(n), id(n))\nsame(7, int('7'))\n",
  );
  const causes = [];
  await browser.press("Home");
  while (!(await text("#next:disabled"))) {
    await browser.press("ArrowRight");
    causes.push(...(await texts(".side:nth-of-type(1) .cause")));
  }
  assert.deepEqual(causes, ["small-int", "same-object", "same-object", "computed", "small-int"]);
});

pageTest("a check with one result is no difference, however often it runs", async () => {
  await openText(
    "a = 5\nb = 5\nfor i in range(1 + (a is b)):\n    i is None\n",
    "--without",
    "small-ints",
  );
  assert.equal(
    await text("#summary"),
    "Python 2.7 without small-ints: script and REPL differ in 1 of 2 checks",
  );
});

pageTest("runs that take different branches meet again", async () => {
  await openText(
    "a = 300\nb = 300\nif a is b:\n    a += 1\n    a += 1\nelse:\n    a = 0\n\nprint(b is b)\n",
  );
  await browser.click("#checks tr:last-child button");
  assert.equal(await text(".verdict code"), "b is b|b is b");
});

pageTest("an exception ends the script, and the REPL goes on", async () => {
  await openText("a = 1\nb = missing\nprint(a)\n");
  await browser.press("End");
  const error = "NameError: name 'missing' is not defined\n";
  assert.deepEqual(await texts(".output"), [error, error + "1\n"]);
  assert.match(await text(".story h2"), /^Script has ended/);
});

pageTest("a syntax error, a refusal and an empty program each get a page", async () => {
  await openText("a = = 1\n");
  assert.match(await text(".output"), /^SyntaxError.*\|SyntaxError/s);
  await browser.open(writePage(["-c", "import ctypes"], { status: 3 }));
  assert.match(await text("#notices"), /Script was stopped: .*ctypes/);
  await openText("");
  assert.equal(await step(), 1);
});

pageTest("markup and stray bytes in a program stay text", async () => {
  const markup = "</script><!--<script><img src=x id=made> {{data}} &amp;";
  const file = join(folder, "<b id=made>.py");
  writeFileSync(
    file,
    Buffer.concat([
      Buffer.from(
        `s = '${markup}'\nprint(s + '\\xff\\x00')\nd = {s: 1000}\ns is '${markup}'\nconstructor = 300 # \u4e2d`,
      ),
      Buffer.from([0xff]),
      Buffer.from("\nraise ValueError(s)\n"),
    ]),
  );
  await openFile(file);
  await browser.press("End");
  assert.deepEqual(await texts("#made"), []);
  assert.equal(await text("#name"), file);
  const lines = await texts(".row code");
  assert.deepEqual([lines[0], lines[4]], [`s = '${markup}'`, "constructor = 300 # \u4e2d\ufffd"]);
  assert.equal((await texts(".output"))[0], `${markup}\ufffd\0\nValueError: ${markup}\n`);
  assert.match((await arrowsOf(0))["globals constructor"].text, /^300/);
});

pageTest("a long run keeps its first 10,000 steps and says so", async () => {
  const path = writePage(["-"], {
    input: "total = 0\nfor i in range(100000):\n    total += i\n\nprint(total is total)\n",
  });
  assert.ok(statSync(path).size < 6e6, `${statSync(path).size} bytes`);
  await browser.open(path);
  assert.match(
    await text("#notices"),
    /Script: only the first 10,000 steps.*REPL: only the first 10,000 steps/,
  );
  assert.equal(await text("#checks button:disabled"), "total is total");
  await browser.press("End");
  assert.match((await arrowsOf(0))["globals i"].text, /^499\d: /);
});

// The lowest contrast between any text and the colour behind it, as WCAG 2 measures it.
function lowestContrast() {
  const luminance = (colour) => {
    const [r, g, b] = colour.match(/[\d.]+/g).map((part) => ((part / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const behind = (found) => {
    const colour = getComputedStyle(found).backgroundColor;
    return colour === "rgba(0, 0, 0, 0)" ? behind(found.parentElement) : colour;
  };
  return Math.min(
    ...[...document.querySelectorAll("body *")]
      .filter((found) => found.innerText)
      .map((found) => {
        const ratio = luminance(getComputedStyle(found).color) / luminance(behind(found));
        return Math.max(ratio, 1 / ratio);
      }),
  );
}

for (const file of [
  "examples/puzzle.py",
  "examples/free_list.py",
  "tests/browser/fifty_lines.py",
]) {
  pageTest(`${file} is legible on a projector and a phone, in light and dark`, async () => {
    const path = writePage([file]);
    assert.doesNotMatch(readFileSync(path, "utf8"), /\b(src|href)=/);
    for (const [width, height] of [
      [1280, 720],
      [1920, 1080],
      [1024, 768],
      [375, 720],
    ]) {
      for (const scheme of ["light", "dark"]) {
        await browser.open(path, { width, height, scheme });
        if (process.env.SCREENSHOTS) {
          const name = `${basename(file, ".py")}-${width}-${scheme}.png`;
          writeFileSync(join(process.env.SCREENSHOTS, name), await browser.screenshot());
        }
        assert.equal(await browser.evaluate(() => document.documentElement.scrollWidth), width);
        assert.equal(
          await browser.evaluate(() => getComputedStyle(document.body).colorScheme),
          scheme,
        );
        const contrast = await browser.evaluate(lowestContrast);
        assert.ok(contrast >= 4.5, `a contrast of ${contrast}`);
      }
    }
  });
}
