import assert from "node:assert/strict";
import { download, textOf } from "../../browser.js";
import {
  cell,
  click,
  enter,
  hinted,
  marks,
  playToTheEnd,
  reload,
  setNetwork,
  settled,
  textsOf,
  type,
  typeLine,
  valueOf,
} from "./person.js";

const count = (text, letter) => text.split(letter).length - 1;
const NO_GAMES = "You: won 0, lost 0, drawn 0";

export async function three_games(page) {
  assert.match(await textOf(page, "#goal"), /3 in a row/);
  assert.equal(await playToTheEnd(page), "You lose.");

  await enter(page, "connect4", "Connect Four");
  assert.match(await textOf(page, "#goal"), /4 in a row/);
  const skills = await textsOf(page, "#opponent option");
  assert.deepEqual(
    [skills.length, skills[0], skills[10]],
    [11, "Skill 0: First steps", "Skill 100: Expert"],
  );
  await page.select("#opponent", "skill-100");
  await page.hover(cell(2));
  assert.equal((await page.$$(".drops .lane")).length, 6);
  await click(page, cell(2));
  assert.equal((await marks(page))[37], "X");
  assert.equal((await page.$$("#stages li:nth-child(2) .member")).length, 4);
  await page.click("#hints");
  assert.equal(await playToTheEnd(page), "You lose.");
  assert.ok((await page.$$(".cell.line")).length >= 4);

  await enter(page, "othello", "Othello");
  assert.match(await textOf(page, "#marks"), /^Discs: black 2, white 2/);
  await page.keyboard.type("d3");
  await settled(page);
  assert.equal(count(await marks(page), "."), 58);
  assert.match(await textOf(page, "#stages"), /The outlined region/);
  const ending = await playToTheEnd(page);
  const discs = await marks(page);
  const lead = Math.sign(count(discs, "X") - count(discs, "O"));
  assert.equal(ending, ["You lose.", "A draw.", "You win!"][lead + 1]);
}

export async function hints_and_reasons(page) {
  for (const number of [0, 1]) await click(page, cell(number));
  assert.equal(await marks(page), "XXO.O....");
  await hinted(page);
  assert.equal(await textOf(page, `${cell(3)} .verdict`), "loss in 2");
  assert.equal(await textOf(page, `${cell(6)} .verdict`), "draw ");
  assert.doesNotMatch(await textOf(page, "#board"), /[%?]/);
  assert.match(await textOf(page, "#legend"), /the opponent would choose cell 7/);

  const colours = await page.$$eval("#stages span", (units) =>
    ["+1", "\u22121"].map(
      (text) =>
        window.getComputedStyle(units.find((unit) => unit.textContent === text)).backgroundImage,
    ),
  );
  assert.notEqual(colours[0], colours[1]);
  const seen = () => textOf(page, "#stages .units");
  assert.equal(await seen(), "XXO");
  await page.select("#mark", "o");
  assert.deepEqual([await marks(page), await seen()], ["OOX.X....", "OOX"]);

  // Each corner is met by a random move, which the panel must outline whatever the network liked.
  await page.select("#mark", "x");
  await type(page, "#explore", "1");
  let said = "";
  for (const corner of [0, 2, 6, 8]) {
    await click(page, "#new-game");
    await click(page, cell(corner));
    const played = (await marks(page)).indexOf("O");
    assert.ok(await page.$(`#stages li:last-child .played:nth-child(${played + 1})`));
    assert.match(await textOf(page, "#reason"), new RegExp(`played cell ${played + 1}`));
    said += await textOf(page, "#inside");
  }
  assert.match(said, /at random\. Its own choice was cell 5/);
  assert.match(said, /Turned.*mirrored/);
}

export async function a_reload(page) {
  await page.select("#opponent", "heuristic");
  await page.select("#mark", "o");
  await playToTheEnd(page);
  await click(page, "#new-game");
  await click(page, cell(4));
  await type(page, "#explore", "0.25");
  await page.click("#hints");
  await type(page, "[name=hidden]", "7");
  const state = async () => [
    await marks(page),
    await textOf(page, "#tally"),
    await textOf(page, "#reason"),
    await page.$$eval("select, input", (all) => all.map((one) => `${one.value} ${one.checked}`)),
  ];
  const before = await state();
  assert.notEqual(before[1], NO_GAMES);
  await reload(page);
  assert.deepEqual(await state(), before);

  await enter(page, "othello", "Othello");
  await reload(page);
  assert.equal(await textOf(page, "#title"), "Othello");
  await enter(page, "tictactoe", "Tic-tac-toe");
  assert.deepEqual(await state(), before);
}

/** What the page shows meanwhile. logic/match.js tests what becomes of the game. */
export async function slow_and_failed_answers(page) {
  await setNetwork(page, "hold");
  await page.click(cell(0));
  assert.deepEqual(
    [await marks(page), await textOf(page, "#status")],
    ["X........", "Thinking\u2026"],
  );

  // Hints come afterwards, and play does not wait for them.
  await setNetwork(page, "hold", "hints");
  await settled(page);
  assert.deepEqual(await textsOf(page, ".verdict"), []);
  assert.equal(await textOf(page, "#status"), "Your move (X)");
  await setNetwork(page, "pass");
  await page.waitForSelector(".verdict");

  await setNetwork(page, "fail");
  await click(page, "#new-game");
  assert.match(await textOf(page, "#error:not([hidden])"), /does not answer/);
  assert.equal(await marks(page), "X...O....");
  await page.select("#game", "othello");
  await page.waitForSelector("#game [value=tictactoe]:checked");

  await setNetwork(page, "fail", "position");
  await enter(page, "othello", "Othello");
  assert.equal(await textOf(page, "#status"), "Press New game to try again");
  await enter(page, "tictactoe", "Tic-tac-toe");
  assert.equal(await marks(page), "X...O....");
}

export async function keys_names_and_layout(page) {
  assert.match(await textOf(page, "#keys"), /1\u20139.*N is a new game, U is undo/);
  await page.focus("#opponent");
  await page.select("#opponent", "skill-100");
  await page.keyboard.press("5");
  await settled(page);
  assert.equal((await marks(page))[4], "X");
  await page.keyboard.press("u");
  await settled(page);
  assert.deepEqual(
    [await marks(page), await valueOf(page, "#opponent")],
    [".........", "skill-100"],
  );
  await page.select("#opponent", "given");

  // Enter after a typed move presses nothing that had the focus, be it a button or a cell.
  for (const focused of ["#new-game", "#undo", cell(8)]) {
    await click(page, "#new-game");
    await click(page, cell(0));
    await page.focus(focused);
    await typeLine(page, "2");
    assert.equal(await marks(page), "XXO.O....");
  }
  await page.focus("#new-game");
  await page.keyboard.press("Enter");
  await settled(page);
  assert.equal(await marks(page), ".........");

  const controls = "button, select, input, summary";
  for (const [game, title] of [
    ["connect4", "Connect Four"],
    ["othello", "Othello"],
    ["tictactoe", "Tic-tac-toe"],
  ]) {
    await enter(page, game, title);
    await hinted(page);
    const faults = await page.$$eval(`${controls}, #keys, #legend`, (all) =>
      all
        .filter((one) => one.checkVisibility())
        .filter((one) => {
          const { right, bottom } = one.getBoundingClientRect();
          const name = one.ariaLabel ?? (one.labels?.[0] ?? one).textContent.trim();
          const small = parseFloat(window.getComputedStyle(one).fontSize) < 13;
          return !name || small || right > 1280 || bottom > 720;
        })
        .map((one) => one.outerHTML),
    );
    assert.deepEqual(faults, []);
  }

  await page.setViewport({ width: 360, height: 640 });
  const place = () =>
    page.$eval("#board", (board) => board.getBoundingClientRect().top + window.scrollY);
  const places = new Set([await place()]);
  for (const number of [0, 1, 3]) {
    await setNetwork(page, "hold");
    await page.click(cell(number));
    places.add(await place());
    await setNetwork(page, "pass");
    await settled(page);
    places.add(await place());
  }
  await setNetwork(page, "fail");
  await click(page, "#new-game");
  places.add(await place());
  assert.equal(places.size, 1);
  assert.ok(await page.evaluate("document.documentElement.scrollWidth <= 360"));
}

/** For a server of 4x4k4, whose player has markup for a name. */
export async function another_board(page) {
  assert.equal(await textOf(page, "#opponent :checked"), "<img src=x onerror=alert(1)>");
  await page.keyboard.type("13");
  await page.waitForSelector(`${cell(12)} .mark`);
  await settled(page);
  assert.equal(count(await marks(page), "."), 14);
  // 1 could begin 10 to 16, so it waits for another digit or for Enter.
  await click(page, "#new-game");
  await typeLine(page, "1");
  assert.equal((await marks(page))[0], "X");
  await page.select("#starter", "alternate");
  const openings = [];
  for (let game = 0; game < 4; ++game) {
    await settled(page);
    openings.push(count(await marks(page), "O"));
    await page.click("#new-game");
  }
  assert.deepEqual(openings, [1, 0, 1, 0]);
}

/** For a server of Chase, where side 2 starts and the cells have numbers for names. */
export async function a_rules_file(page) {
  assert.equal(await textOf(page, "#status"), "Your move (white)");
  await page.select("#opponent", "skill-40");
  await click(page, ".target");
  assert.equal(await textOf(page, `${cell(7)} .mark`), "h");
  assert.match(await textOf(page, "#reason"), /^It played \d-\d, after looking \d moves/);
  await hinted(page);
  assert.match(
    await textOf(page, "#legend"),
    /^\u2605 .* likes 8-\d+ here, though it might play another move\.$/,
  );
  const shown = await marks(page);
  await reload(page);
  assert.equal(await marks(page), shown);

  await page.click("#inside summary");
  assert.match(await download(page, "[data-format=html]"), /<title>Chase</);
  await enter(page, "connect4", "Connect Four");
  assert.equal((await page.$$(".cell")).length, 42);
}

/** The top skill takes a first stone in the middle for itself. */
export async function a_swap(page) {
  await enter(page, "hex", "Hex");
  await page.select("#opponent", "skill-100");
  await click(page, cell(60));
  assert.equal(await textOf(page, "#status"), "It chose swap. Your move (black)");
}
