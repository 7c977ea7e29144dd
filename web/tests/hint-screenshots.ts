// `make hint-screenshots`: every screen of a sample of hints, each from the first half of a game of its own.

import { chromium } from "@playwright/test";
import { LAUNCH, PHONE } from "./support/browser.js";
import { command, newPuzzle, ROOT, type Puzzle } from "./support/command.js";
import { Host } from "./support/host.js";
import { Player } from "./support/player.js";

const HINTS = 60;
const KINDS = ["plain", "filled", "several"];
const LEVELS = ["medium", "hard", "easy", "expert", "hard", "medium", "hard", "master", "medium", "expert"];
/** How much of the board is full before each hint is looked for. */
const FILLED = [0, 0.25, 0.1, 0.4, 0.05, 0.3, 0.15];

/** Enters the first digits that `explain` finds. */
async function begin(player: Player, puzzle: Puzzle, share: number) {
  const size = Math.sqrt(puzzle.solution.length);
  const steps: { places: [number, number][] }[] = command(["explain", puzzle.code]).steps;
  const places = steps.flatMap((step) => step.places).slice(0, share * size * size);
  await player.open(`#${puzzle.code}`);
  for (const [square, digit] of places) {
    await player.play(String.fromCharCode(97 + (square % size)) + (Math.floor(square / size) + 1));
    await player.page.keyboard.press(String(digit));
  }
}

/** Takes hints until one has several steps. Returns whether there is one in the first half of the game. */
async function openHintOfSeveralSteps(player: Player) {
  for (;;) {
    const digits = await player.digits();
    if (2 * digits.replaceAll("0", "").length > digits.length) return false;
    await player.goOn();
    if (
      await player.page
        .getByText(/It takes \d+ steps/)
        .first()
        .isVisible()
    )
      return true;
    while ((await player.digits()) === digits) await player.goOn();
  }
}

async function shootHint(player: Player, name: string) {
  const { page } = player;
  let screens = 0;
  const shoot = () => page.screenshot({ path: `${ROOT}/dist/hints/${name}-${++screens}.png`, animations: "disabled" });
  await shoot();
  const isObvious = await player.control("Fill it in").isVisible();
  // An obvious digit's reason comes after the move.
  do {
    await player.goOn();
    await shoot();
  } while (!isObvious && (await player.control("Next").isVisible()));
}

const host = await new Host().start();
const browser = await chromium.launch(LAUNCH);
try {
  let games = 0;
  for (let hints = 0; hints < HINTS; games++) {
    const [kind, level] = [KINDS[hints % KINDS.length], LEVELS[games % LEVELS.length]];
    const context = await browser.newContext({ ...PHONE, colorScheme: hints % 7 === 6 ? "dark" : "light" });
    const player = new Player(await context.newPage(), host.address);
    await begin(player, newPuzzle(level, 1000 * Number(process.argv[2]) + games), FILLED[games % FILLED.length]);
    if (kind === "filled") await player.tap("Tools", "Fill notes on the whole board");
    if (kind !== "several") await player.goOn();
    if (kind !== "several" || (await openHintOfSeveralSteps(player))) {
      await shootHint(player, `${String(++hints).padStart(2, "0")}-${kind}-${level}`);
    }
    await context.close();
  }
} finally {
  await browser.close();
  host.stop();
}
