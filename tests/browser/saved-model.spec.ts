// Plays seeded random actions in two tabs, and compares the site with a model of what it must keep.
import { distance, generate, neighbors, replay, solve } from "../../dist/index.js";
import { GOAL } from "../boards.js";
import { expect, slow, test } from "./fixtures.js";
import { button, expectPosition, fieldsOf, openTool, playSquares, puzzleOf } from "./play-helpers.js";
import { expectListed, linked, statusOf, storedRecords, takeHint } from "./saved-helpers.js";

const STARTS = [2, 2, 3, 3, 4, 4].map((distance, seed) => generate({ distance, seed: `model ${seed}` }));
const GAMES_KEPT = 5;

const positionOf = ({ start, moves }) => (moves ? replay(start, moves).at(-1).board : start);

/** What the player has done. A game is `{ start, moves, isCopied }`, with the squares moved from run together. */
class Model {
  level = 1;
  /** By start, the one last played first. */
  puzzles = [];

  find(start) {
    return this.puzzles.find((puzzle) => puzzle.start === start);
  }

  open(start, moves) {
    const { games = [], unaidedWins = [] } = this.find(start) ?? {};
    return { start, moves, isCopied: !["", ...games, ...unaidedWins].some((own) => own.startsWith(moves)) };
  }

  lastGame() {
    const [last] = this.puzzles;
    return last && this.open(last.start, last.games[0]);
  }

  /** The player changes the moves of `game`. */
  play(game, moves, isHelp = false) {
    const puzzle = this.find(game.start) ?? { start: game.start, games: [], unaidedWins: [], assisted: false };
    const others = puzzle.games.filter((other) => other !== game.moves && !moves.startsWith(other));
    puzzle.games = [moves, ...others].slice(0, GAMES_KEPT);
    puzzle.assisted ||= isHelp || game.isCopied;
    this.puzzles = [puzzle, ...this.puzzles.filter((other) => other !== puzzle)];
    game.moves = moves;
  }

  win({ start, moves }) {
    const puzzle = this.find(start);
    const result = { moves: moves.length / 2, assisted: puzzle.assisted };
    const results = [puzzle.best ?? result, result];
    [puzzle.best] = results.sort((a, b) => a.assisted - b.assisted || a.moves - b.moves);
    puzzle.unaidedWins = puzzle.unaidedWins.filter((win) => win !== moves).concat(result.assisted ? [] : moves);
    if (!result.assisted && result.moves === distance(start)) this.level = Math.max(this.level, result.moves + 1);
  }
}

/** The actions of a player. Each takes a tab, `{ page, game }`, and leaves in it the game that must now be shown. */
function actionsOf(model, site, pick) {
  async function move(tab) {
    const board = positionOf(tab.game);
    if (board === GOAL) return reset(tab);
    const [best] = solve(board).moves;
    const { from, board: next } = pick([best, best, best, pick(neighbors(board))]);
    await playSquares(tab.page, [from]);
    model.play(tab.game, tab.game.moves + from);
    if (next === GOAL) model.win(tab.game);
  }

  async function reset(tab) {
    if (!tab.game.moves) return;
    await button(tab.page, "Reset").click();
    model.play(tab.game, "");
  }

  async function hint(tab) {
    if (positionOf(tab.game) === GOAL) return;
    await takeHint(tab.page);
    model.play(tab.game, tab.game.moves, true);
  }

  async function link(tab) {
    const start = pick(STARTS);
    const moves = pick(["", "", pick(neighbors(start)).from, model.find(start)?.games[0] ?? ""]);
    await tab.page.goto(`${site}#board=${linked(start)}&moves=${moves}`);
    tab.game = model.open(start, moves);
  }

  async function bareAddress(tab) {
    if (!model.lastGame()) return;
    await tab.page.goto(site);
    tab.game = model.lastGame();
  }

  /** The game that the tab's address opens now. */
  function addressedGame({ page }) {
    const { board, moves = "" } = fieldsOf(page);
    return board ? model.open(board.replace("_", "*"), moves) : model.lastGame();
  }

  async function reload(tab) {
    await tab.page.reload();
    tab.game = fieldsOf(tab.page).board ? model.open(tab.game.start, tab.game.moves) : model.lastGame();
  }

  // The model keeps no list of history entries, so it takes the game from the address that Back reaches.
  async function back(tab) {
    const { page } = tab;
    if (!(await page.evaluate(() => navigation.canGoBack))) return;
    await page.goBack();
    await expect(page.getByRole("main")).toBeVisible();
    await page.getByRole("link", { name: "Play", exact: true }).click();
    const game = addressedGame(tab);
    const isSameGame = game.start === tab.game.start && game.moves === tab.game.moves;
    // In these cases the address does not tell whether the view kept its game or opened it again.
    if (!fieldsOf(page).board || (isSameGame && game.isCopied !== tab.game.isCopied)) await page.reload();
    tab.game = game;
  }

  async function switchView({ page }) {
    for (const name of [pick(["Judge", "Search lab"]), "Play"])
      await page.getByRole("link", { name, exact: true }).click();
  }

  async function myPuzzles(tab) {
    if (model.puzzles.length === 0) return;
    const puzzle = pick(model.puzzles);
    await (await openTool(tab.page, "My puzzles")).getByRole("link").nth(model.puzzles.indexOf(puzzle)).click();
    tab.game = model.open(puzzle.start, puzzle.games[0]);
  }

  return [...Array(8).fill(move), link, link, reset, hint, bareAddress, reload, back, switchView, myPuzzles];
}

async function expectToMatch({ page, game }, model) {
  await expectPosition(puzzleOf(page), positionOf(game));
  const saved = async () =>
    Object.values(await storedRecords(page))
      .map((text) => JSON.parse(text))
      .sort((a, b) => b.played - a.played)
      .map(({ start, games, assisted, best }) => ({ start, games: games.map(({ moves }) => moves), assisted, best }));
  await expect.poll(saved).toEqual(model.puzzles.map(({ unaidedWins, ...puzzle }) => puzzle));
  await expect(page.getByText(`Level ${model.level}`).first()).toBeVisible();

  const { games = [], unaidedWins = [] } = model.find(game.start) ?? {};
  const others = games.filter((moves) => moves && moves !== game.moves);
  await expect(page.getByRole("button", { name: /^Resume saved game/ })).toHaveCount(others.length);
  if (positionOf(game) !== GOAL) return;
  await expect(statusOf(page)).toContainText("Goal reached");
  await expect(statusOf(page).getByText("with help")).toHaveCount(unaidedWins.includes(game.moves) ? 0 : 1);
}

for (const [seed, steps, options] of [
  [1, 40, {}],
  [2, 120, slow],
  [3, 120, slow],
]) {
  test(
    `random actions in two tabs lose no game and change no result (seed ${seed})`,
    options,
    async ({ context, page, server }) => {
      test.slow();
      let state = 7919 * seed;
      const pick = (items) => {
        state = (state * 48271) % 2147483647;
        return items[state % items.length];
      };
      const model = new Model();
      const actions = actionsOf(model, server.site, pick);
      const tabs = [page, await context.newPage()].map((page) => ({ page, game: model.open(STARTS[0], "") }));
      await context.addInitScript(() => {
        if (location.protocol === "http:") localStorage["knights-puzzle-distance"] ??= "1";
      });
      for (const { page } of tabs) await page.goto(`${server.site}#board=${linked(STARTS[0])}`);

      let [tab] = tabs;
      for (let step = 0; step < steps; step++) {
        tab = pick([tab, tab, pick(tabs)]);
        const action = pick(actions);
        await test.step(`${step}: ${action.name} in tab ${tabs.indexOf(tab)}`, async () => {
          await action(tab);
          for (const each of tabs) await expectToMatch(each, model);
        });
      }
      expect(model.puzzles.filter(({ best }) => best).length, "the run includes wins").toBeGreaterThan(0);
      const resultOf = ({ best }) =>
        best ? `Solved in ${best.moves} moves(?${best.assisted ? "=" : "!"} with help)` : "so far";
      await expectListed(
        page,
        model.puzzles.map((puzzle) => new RegExp(resultOf(puzzle))),
      );
    },
  );
}
