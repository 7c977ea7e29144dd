// A walk through every page of the game.

import { readFileSync } from "node:fs";
import { newPuzzle, ROOT } from "./command.js";
import { pictureOf } from "./pictures.js";
import type { Player } from "./player.js";

type Visit = (name: string) => Promise<void>;

export async function tour(player: Player, visit: Visit) {
  await player.open();
  await visit("home-first");
  const parts = [tourLearning, tourOwnPuzzles, tourAGame, tourProgress, tourSettings, tourTheDaysPractice];
  for (const part of parts) await part(player, visit);
  await visit("home");
}

/** Takes turns to press controls and to visit what they open. */
async function walk(player: Player, visit: Visit, stops: Record<string, string[]>) {
  for (const [name, controls] of Object.entries(stops)) {
    await player.tap(...controls);
    await visit(name);
  }
}

async function tourLearning(player: Player, visit: Visit) {
  await walk(player, visit, {
    tutorial: ["Show me how"],
    learn: ["Skip", "Learn"],
    chapter: ["On to Medium"],
    lesson: ["Matching pair", "Next"],
    practice: ["5$", "Next", "Try it"],
    quiz: ["Back", "Back", "Back", "Bigger grids", "Sets for a big cage", "Practise"],
    help: ["Back", "Back", "Back", "How to play"],
    custom: ["Back", "Back", "Custom"],
    print: ["Print"],
  });
  await player.tap("Back", "Back");
}

async function tourOwnPuzzles(player: Player, visit: Visit) {
  const medium = newPuzzle("medium");
  const twoPuzzles = await pictureOf(player, medium, { width: 2400, height: 1600, copies: 2 });
  await player.solve(medium, 2);
  await walk(player, visit, {
    share: ["Menu", "Share"],
    "own-puzzle": ["Close", "Back", "Your own"],
    editor: ["Copy in a 6"],
  });
  await player.bring("drop", twoPuzzles, "image/jpeg");
  await player.control("Puzzle 1").waitFor();
  await visit("which-puzzle");
  await walk(player, visit, { scan: ["Puzzle 1"], "already-begun": ["Play"] });
  await player.tap("Cancel");
  await player.open("#4:broken");
  await visit("notice");
  await player.tap("OK");
  // Home lists eight unfinished games besides the latest, and the others have a page.
  for (let seed = 10; seed < 20; seed++) {
    await player.open(`#${newPuzzle("easy", seed).code}`);
    await player.play("a1 1");
  }
  await walk(player, visit, { unfinished: ["Back", "Unfinished games"] });
  await player.tap("Back");
}

async function tourAGame(player: Player, visit: Visit) {
  await player.tap("Easy, 4");
  await player.solve(await player.puzzle());
  // A hint asks first only while the best time can still be beaten, so this comes before the slow visits.
  await walk(player, visit, { record: ["Another Easy", "Hint"] });
  await player.tap("Take the hint", "Close");
  const puzzle = await player.puzzle();
  await player.play(`a1 ${puzzle.solution[1]} c3 Notes 1 2 4 Notes`);
  await visit("play");
  await walk(player, visit, { menu: ["Menu"], confirm: ["New puzzle"], paused: ["Keep playing", "Pause"] });
  await walk(player, visit, { hint: ["Continue", "Hint", "Show me"] });
  await player.tap("Close");
  await player.solve(puzzle);
  await player.isOn("Solved");
  await visit("win");
  await walk(player, visit, { review: ["Review"], moment: ["First mistake"] });
  await player.open(`#${newPuzzle("expert").code}`);
  await walk(player, visit, { "hint-question": ["Hint"], "hint-step": ["Show me|Fill it in"] });
  if (await player.control("Close").isVisible()) await player.tap("Close");
  await walk(player, visit, { tools: ["Tools"], "play-expert": ["Fill notes on"] });
  await player.play("e5");
  await walk(player, visit, { "digit-sets": ["Tools", "Digit sets"] });
  await player.tap("Back");
}

async function tourProgress(player: Player, visit: Visit) {
  await walk(player, visit, {
    daily: ["Calendar"],
    statistics: ["Back", "Statistics"],
    history: ["History"],
    reset: ["Back", "Reset statistics"],
    skills: ["Keep them", "Back", "Learn", "Your skills"],
    "keep-safe": ["Back", "Back", "Keep your games safe"],
  });
  await player.tap("Close");
}

async function tourSettings(player: Player, visit: Visit) {
  await walk(player, visit, {
    settings: ["Settings"],
    "settings-look": ["Look and feel"],
    "settings-playing": ["Back", "Playing"],
    about: ["Back", "About"],
    privacy: ["Privacy"],
    licence: ["Back", "Apache"],
  });
  await player.tap("Back", "Back", "Back");
  await player.bring("drop", readFileSync(`${ROOT}/tests/saves/2/backup.json`), "application/json");
  await player.control("Add it").waitFor();
  await visit("add-backup");
  await player.tap("Cancel");
}

/** The day's practice is offered once a lesson is finished, which takes three exercises in a row. */
async function tourTheDaysPractice(player: Player, visit: Visit) {
  await player.tap("Learn", "First steps", "One digit left");
  for (const wayIn of ["Practise", "Another", "Another"]) {
    await player.tap(wayIn);
    await player.control("Enter 1").waitFor();
    await enterTheOnlyDigitLeft(player);
  }
  await player.open();
  await walk(player, visit, { "five-minutes": ["Five minutes of practice"] });
  await player.tap("Back");
}

/** Fills a square of a 4×4 whose row and column leave it one digit. */
async function enterTheOnlyDigitLeft(player: Player) {
  const contents = await player.contents();
  const digitsLeft = (at: number) => {
    const inLine = contents.filter((_, other) => other % 4 === at % 4 || Math.floor(other / 4) === Math.floor(at / 4));
    return ["1", "2", "3", "4"].filter((digit) => !inLine.includes(digit));
  };
  // The first exercises select the square, and later ones leave it to be found.
  let at = await player.squares.evaluateAll((all) => all.findIndex((square) => square.ariaSelected === "true"));
  if (at < 0) {
    at = contents.findIndex((content, square) => content === "Empty" && digitsLeft(square).length === 1);
    await player.play("abcd"[at % 4] + (Math.floor(at / 4) + 1));
  }
  await player.play(digitsLeft(at)[0]);
}
