// Playing by touch, at a phone's size.

import { expect } from "@playwright/test";
import { newPuzzle } from "./support/command.js";
import { test, type Player } from "./support/player.js";

/** Moves fingers through the given places, each place having a point for every finger. */
async function moveFingers(player: Player, places: { x: number; y: number }[][], restMs = 0) {
  const device = await player.page.context().newCDPSession(player.page);
  for (const [index, place] of places.entries()) {
    const touchPoints = place.map((point, id) => ({ ...point, id }));
    await device.send("Input.dispatchTouchEvent", { type: index === 0 ? "touchStart" : "touchMove", touchPoints });
    await player.page.waitForTimeout(restMs);
  }
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await player.settle();
}

test("a whole game is won, with notes, a change of mind and a hint", async ({ player }) => {
  await player.open();
  await player.tap("Easy");
  const puzzle = await player.puzzle();
  await player.play("a1 Notes 1 2 3 Undo Notes");
  expect((await player.contents())[0]).toBe("Notes 1 and 2");
  await player.play("Erase");

  await player.tap("Hint");
  while (!/[1-4]/.test(await player.digits())) await player.goOn();
  const hinted = await player.digits();
  const at = hinted.search(/[1-4]/);
  expect(hinted[at]).toBe(puzzle.solution[at]);

  await player.solve(puzzle);
  await player.isOn("Solved");
  await player.tap("Review");
  await player.sees("Play again");
});

test("a lesson is read and practised", async ({ player }) => {
  await player.open();
  await player.tap("Learn", "On to Medium", "Matching pair");
  await player.isOn("Lesson");
  const opening = await player.page.locator(".panel").innerText();
  await player.tap("Next");
  expect(await player.page.locator(".panel").innerText()).not.toBe(opening);
  await player.tap("5$");
  await player.sees("That’s it · 2 of 3");
  await player.tap("Next", "Try it", "Hint");
  while (!(await player.control("Another").isVisible())) await player.goOn();
  expect((await player.contents()).join()).toContain("Note");
});

test("a drag selects several squares, a held key notes, and a pinch zooms", async ({ player }) => {
  await player.open(`#${newPuzzle("expert").code}`);
  const [a1, b1, c1] = [await player.middleOf("a1"), await player.middleOf("b1"), await player.middleOf("c1")];
  await moveFingers(player, [[a1], [b1], [c1]]);
  await player.play("7");
  expect((await player.contents()).slice(0, 4)).toEqual(["Note 7", "Note 7", "Note 7", "Empty"]);

  await player.play("a3");
  const key = (await player.control("Enter 5").boundingBox())!;
  await moveFingers(player, [[{ x: key.x + 10, y: key.y + 10 }]], 900);
  expect((await player.contents())[18]).toBe("Note 5");

  const [d5, e5, g5] = [await player.middleOf("d5"), await player.middleOf("e5"), await player.middleOf("g5")];
  await moveFingers(player, [
    [d5, e5],
    [d5, g5],
  ]);
  expect((await player.middleOf("e5")).x - (await player.middleOf("d5")).x).toBeGreaterThan(1.3 * (e5.x - d5.x));
});

test("two thumbs that overlap each press their key", async ({ player }) => {
  await player.open(`#${newPuzzle("expert").code}`);
  await player.play("a1 Notes");
  const keys = [await player.control("Note 1").boundingBox(), await player.control("Note 4").boundingBox()];
  const [left, right] = keys.map((key) => ({ x: key!.x + 10, y: key!.y + 10 }));
  const device = await player.page.context().newCDPSession(player.page);
  const touchPoints = [left, right].map((point, id) => ({ ...point, id }));
  await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(async () => (await player.contents())[0]).toBe("Notes 1 and 4");
});

test("a board that was painted a change at a time looks as it does when it is painted afresh", async ({ player }) => {
  await player.open(`#${newPuzzle("hard").code}`);
  await player.play("a1 Notes 1 2 3 g7 7 6 d4 5 4 Undo Notes b2 3 c2 3 Erase f1 2 Undo e5");
  const pictures = () =>
    player.page.locator(".board canvas").evaluateAll((all: HTMLCanvasElement[]) => all.map((one) => one.toDataURL()));
  const patched = await pictures();
  await player.tap("Back", "Continue");
  if (!(await player.page.getByRole("gridcell", { selected: true }).isVisible())) await player.play("e5");
  expect((await pictures()).map((picture, index) => picture === patched[index])).toEqual([true, true]);
});

test("the tap that opens the ring presses none of its keys", async ({ player }) => {
  await player.open();
  await player.tap("Settings", "Playing", "Ring", "Back", "Back", "Medium");
  await player.play("c3");
  await player.page.waitForTimeout(400);
  await player.tap("Enter 4");
  expect((await player.digits()).replaceAll("0", "")).toBe("4");
});

test("the browser's Back closes a sheet and then each page, and Forward opens nothing", async ({ player, page }) => {
  await player.open();
  await player.tap("Medium", "Tools");
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await player.reload();
  await player.isOn("Medium");
  await page.goBack();
  await player.isOn("Calcudoku");
  await page.goForward();
  await player.isOn("Calcudoku");

  await player.tap("Settings", "About", "Back", "Back");
  await page.waitForFunction(() => !history.state);
  await page.goBack();
  expect(page.url()).toBe("about:blank");
});

test("the page follows the system's theme and its wish for less motion", async ({ player, page }) => {
  const easy = newPuzzle("easy");
  await player.open(`#${easy.code}`);
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(246, 244, 239)");
  await page.evaluate(() => {
    const motions = document.getElementById("motions")!;
    new MutationObserver(() => (motions.title = "moved")).observe(motions, { childList: true });
  });
  await page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(17, 21, 27)");
  await player.solve(easy, 4);
  await expect(page.locator("#motions")).not.toHaveAttribute("title");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await player.solve(easy, 8);
  await expect(page.locator("#motions")).toHaveAttribute("title", "moved");
});

const SETTINGS = {
  de: "Einstellungen",
  nl: "Instellingen",
  fr: "Réglages",
  es: "Ajustes",
  pl: "Ustawienia",
  ja: "設定",
};
for (const [language, settings] of Object.entries(SETTINGS)) {
  test.describe(language, () => {
    test.use({ locale: language });
    test("the game speaks the browser's language", async ({ player, page }) => {
      await player.open();
      await player.tap(settings);
      await player.isOn(settings);
      await expect(page.locator("html")).toHaveAttribute("lang", language);
    });
  });
}
