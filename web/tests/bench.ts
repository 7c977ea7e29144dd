// The browser's rows of `make bench`. docs/performance.md has the method.

import { chromium, type Page } from "@playwright/test";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { LAUNCH, PHONE } from "./support/browser.js";
import { newPuzzle } from "./support/command.js";
import { Host } from "./support/host.js";
import { pictureOf } from "./support/pictures.js";
import { Player } from "./support/player.js";
import { timeInWorker, timeOf, timeOfOpening, watchTheTime } from "./support/stopwatch.js";

const SLOWDOWN = 4;

async function repeat<T>(count: number, measure: (index: number) => Promise<T>) {
  const results = [];
  for (let index = 0; index < count; index++) results.push(await measure(index));
  return results;
}

function report(work: string, times: number[]) {
  const mean = times.reduce((sum, time) => sum + time) / times.length;
  const tail = times.toSorted((one, other) => one - other)[Math.ceil(0.95 * times.length) - 1];
  console.log(`| ${work} | ${times.length} | ${mean.toFixed(1)} | ${tail.toFixed(1)} |`);
}

/**
 * Chromium slows only a page's own thread, and keeps a core busy to do so. So a second row also slows the worker, by
 * multiplying its part of a run at full speed.
 */
async function reportSlowed(
  page: Page,
  [work, workerPart]: [string, "open" | "act"],
  count: number,
  measure: (index: number) => Promise<number>,
) {
  const measureParts = async (index: number) => {
    const whole = await measure(index);
    const inWorker = await timeInWorker(page, workerPart);
    return { inWorker, onPage: whole - inWorker };
  };
  const atFullSpeed = await repeat(count, measureParts);
  const device = await page.context().newCDPSession(page);
  await device.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const slowed = await repeat(count, measureParts);
  await device.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  const times = slowed.map(({ onPage }, index) => onPage + SLOWDOWN * atFullSpeed[index].inWorker);
  report(
    `${work}, with the page slowed`,
    slowed.map(({ onPage, inWorker }) => onPage + inWorker),
  );
  report("The same, with the worker slowed too", times);
}

async function writeEveryNote(player: Player) {
  const { keyboard } = player.page;
  await player.play("a1 Notes");
  for (let row = 0; row < 9; row++) {
    for (let step = 0; step < 9; step++) {
      await keyboard.type("123456789");
      await keyboard.press(step === 8 ? "ArrowDown" : row % 2 === 1 ? "ArrowLeft" : "ArrowRight");
    }
  }
  await player.play("e5");
  const notes = (await player.contents()).join("").replace(/\D/g, "");
  if (notes.length !== 729) throw new Error(`The board has ${notes.length} notes`);
}

async function timeAFullBoard(player: Player) {
  const { page } = player;
  await player.open(`#${newPuzzle("expert", 1).code}`);
  await writeEveryNote(player);
  const key = (await player.control("Note 5").boundingBox())!;
  const tapKey = () => timeOf(page, () => page.touchscreen.tap(key.x + 10, key.y + 10));
  await reportSlowed(page, ["Tap a key on a 9×9 full of notes", "act"], 100, tapKey);
  const squares = [await player.middleOf("b2"), await player.middleOf("h7"), await player.middleOf("e4")];
  const tapSquare = (index: number) =>
    timeOf(page, () => page.touchscreen.tap(squares[index % 3].x, squares[index % 3].y));
  await reportSlowed(page, ["Tap a square there", "act"], 99, tapSquare);
  await reportSlowed(page, ["Return visit, to that board", "open"], 10, () => timeOfOpening(page, player.site));
}

async function timeSlowWork(player: Player) {
  const { page } = player;
  const timeTap = (label: string) => timeOf(page, () => player.control(label).tap());
  const timeHint = async () => {
    const time = await timeTap("Hint");
    const before = await player.digits();
    while ((await player.digits()) === before) await player.goOn();
    if (await player.control("Close").isVisible()) await player.tap("Close");
    return time;
  };
  const timeNewPuzzle = async () => {
    await page.waitForTimeout(1000);
    await player.tap("Menu");
    return timeTap("New puzzle");
  };
  await player.tap("Back", "Master, 8");
  report("New Master, after a second", await repeat(20, timeNewPuzzle));
  await player.tap("Back", "Expert, 9");
  report("New Expert, after a second", await repeat(20, timeNewPuzzle));
  report("A hint on an Expert", await repeat(20, timeHint));

  const photo = await pictureOf(player, newPuzzle("expert"), { width: 4000, height: 3000, degrees: 6 });
  const timePhoto = async () => {
    await player.tap("Back", "Your own");
    await player.pick("Take a photo", "photo.jpg", photo, "image/jpeg");
    const start = performance.now();
    await page.waitForFunction(() => document.querySelector("[data-id*=scan]"));
    const time = performance.now() - start;
    await player.tap("Play");
    return time;
  };
  report("A 12-megapixel photo, from the file", await repeat(3, timePhoto));
  report("A hint after that photo", await repeat(20, timeHint));
}

const host = await new Host().start();
// A profile on the disk, since a browser with none keeps its storage in memory.
const profile = mkdtempSync(join(tmpdir(), "calcudoku-"));
const browser = await chromium.launchPersistentContext(profile, { ...LAUNCH, ...PHONE });
try {
  await watchTheTime(browser);
  const player = await new Player(browser.pages()[0], host.address).open();
  await player.awaitOffline();
  console.log(`\nThe first visit downloads ${(host.bytesSent / 1e6).toFixed(2)} MB.\n`);
  console.log("| In Chromium | Count | Mean, ms | 95th percentile |\n| --- | --- | --- | --- |");
  await timeAFullBoard(player);
  await timeSlowWork(player);
} finally {
  await browser.close();
  host.stop();
  rmSync(profile, { recursive: true });
}
