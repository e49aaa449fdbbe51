// The page's reader by itself, which needs no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readGame, writeGame } from "../../../../examples/web/text.js";
import { readCases } from "../cases.js";

const GAME = {
  width: 50,
  height: 50,
  first: "alice",
  knight: [4, 5],
  pawns: [
    [6, 7],
    [18, 9],
  ],
};
const [LIST, BRACES] = ["[[6,7],[18,9]]", "{{6, 7}, {18, 9}}"];
const STATEMENT = `kx = 4, ky = 5, positions = ${LIST}`;
const EXPLAINED = `Example 2:\n\nInput: ${STATEMENT}\n\nOutput: 8\n\nExplanation:
Alice picks the pawn at (6, 7) and captures it in two moves: (4, 5) -> (5, 7) -> (6, 7).
Bob picks the pawn at (18, 9). The board is 50 x 50, for Alice and Bob, who take turns.
Constraints:\n0 <= kx, ky <= 49\npositions[i].length == 2\npositions[i] != [kx, ky]`;

const FORMS = [
  STATEMENT,
  EXPLAINED,
  `${STATEMENT}, expected = 3`,
  `positions=${LIST} KY=5 KX=4.`,
  `kx =\n4\nky =\n5\npositions =\n${LIST}`,
  `**Input:** \`${STATEMENT}\`\n**Output:** \`3\``,
  "**Input:** kx \\= 4, ky \\= 5, positions \\= \\[\\[6,7],\\[18,9]]",
  `> - **kx** = 4, **ky** = 5, **positions** = **${LIST}**`,
  `\`\`\`text\n${STATEMENT}\n\`\`\``,
  `<img style="width: 27px" /><p><strong>Input:</strong> <span class="example-io">${STATEMENT}</span></p>`,
  `输入：kx ＝ ４，ky = 5，positions = ${LIST}\n输出：3`,
  `\ufeffkx\u00a0=\u00a04, ky = 5,\u200b positions = ${LIST}`,
  `// Input: ${STATEMENT}\n// Output: 3`,
  `/* ${STATEMENT} */`,
  `{"kx": 4, "ky": 5, "positions": ${LIST}, "expected": 3}`,
  `4\n5\n${LIST}`,
  `4\r\n5\r\n${LIST}\r\n3\r\n`,
  `Input:\n4\n5\n${LIST}\nOutput:\n3`,
  `\`\`\`\n4\n5\n${LIST}\n\`\`\``,
  `4 5 ${LIST}`,
  `[4, 5, ${LIST}]`,
  `maxMoves(4, 5, ${LIST})`,
  `assert Solution().maxMoves(4, 5, [(6, 7), (18, 9)]) == 3`,
  `print(s.maxMoves(kx=4, ky=5, positions=${LIST}))  # 3`,
  `max_moves(4, 5, positions=${LIST})`,
  `expect(maxMoves(\n  4,\n  5,\n  [\n    [6, 7],\n    [18, 9],\n  ],\n)).toBe(3);`,
  `assertEquals(3, new Solution().maxMoves(4, 5, new int[][]${BRACES}));`,
  `MaxMoves(4, 5, new int[][] { new int[] { 6, 7 }, new[] { 18, 9 } })`,
  `EXPECT_EQ(s.maxMoves(4, 5, std::vector<std::vector<int>>${BRACES}), 3);`,
  `int kx = 4, ky = 5;\nvector<vector<int>> positions = ${BRACES};\ncout << s.maxMoves(kx, ky, positions);`,
  `fmt.Println(maxMoves(4, 5, [][]int${BRACES}))`,
  `assert_eq!(Solution::max_moves(4, 5, vec![vec![6, 7], vec![18, 9]]), 3);`,
  `max_moves((4, 5), &[(6, 7), (18, 9)])?`,
  `maxMoves(4, 5, arrayOf(intArrayOf(6, 7), intArrayOf(18, 9)))`,
  `maxMoves(4, 5, List.of(List.of(6, 7), List.of(18, 9)))`,
  `$s->maxMoves(4, 5, array(array(6, 7), array(18, 9)));`,
  `(max-moves 4 5 '((6 7) (18 9)))`,
];

test("the reader finds a game in each of its forms", () => {
  for (const text of FORMS) assert.deepEqual(readGame(text), GAME, text);
  for (const text of [
    `${STATEMENT}, width = 20, height = 10, to_move = bob`,
    `{"to_move": "Bob", "height": 10, "width": 20, "kx": 4, "ky": 5, "positions": ${LIST}}`,
    `Solver(4, 5, ${LIST}, width=20, height=10, to_move=Player.BOB)`,
    `new Solver(4, 5, ${LIST}, { width: 20, height: 10, toMove: "bob" })`,
  ])
    assert.deepEqual(readGame(text), { ...GAME, width: 20, height: 10, first: "bob" }, text);
});

test("the reader refuses what it could misread, and points at it", () => {
  // The fault is between « and ».
  for (const [marked, why] of [
    ["«hello»", "not a game"],
    [`«kx = 4, positions = ${LIST}»`, "no “ky =”"],
    [`«Example 4\n5»`, "not a game"],
    [`kx = «4.5», ky = 5, positions = ${LIST}`, "whole number"],
    [`kx = «010», ky = 5, positions = ${LIST}`, "whole number"],
    [`kx = «2**2», ky = 5, positions = ${LIST}`, "whole number"],
    [`kx = «n», ky = 5, positions = ${LIST}`, "whole number"],
    [`kx = «4 + 1», ky = 5, positions = ${LIST}`, "one plain number"],
    [`kx = «4 * n», ky = 5, positions = ${LIST}`, "one plain number"],
    [`kx = «4,5», ky = 5, positions = ${LIST}`, "one plain number"],
    [`kx = 4, «ky = -5», positions = ${LIST}`, "knight at (4, -5) is off the board"],
    ["4\n5\n[[6,7],\n[«1e1»,9]]", "Line 4"],
    ["4\n5\n[[6,7],«[18,9,1]»]", "two numbers"],
    ["4\n5\n[[6,7],[18,9]«»", "closing bracket"],
    ["4\n5\n[[6,7],«...,[18,9]]»", "needs a pawn"],
    ["4\n5\n[[6,7],\n«// [1,1],»\n[18,9]]", "needs a pawn"],
    ["4\n5\n[[6,7]],«[18,9]]»", "outside the game"],
    ["4\n5\n[[6,7],«[50,9]»]", "pawn at (50, 9) is off the board"],
    ["4\n5\n[[6,7],«[6,7]»]", "Two pawns cannot share (6, 7)"],
    ["4\n5\n[«[4,5]»]", "with the knight"],
    [`30\n30\n[${Array.from({ length: 24 }, (_, x) => `[${x},0]`)},«[1,1]»]`, "at most 24"],
    [`3\n«4\n5\n»${LIST}`, "not clear"],
    [`3, «4, 5, »${LIST}`, "not clear"],
    [`Example «4\n5\n»${LIST}`, "not clear"],
    [`maxMoves(n - «4, 5, »${LIST})`, "not clear"],
    [`«maxMoves(x, 5, ${LIST})»`, "two plain numbers"],
    [`«maxMoves(4, 5, pawns)»`, "two plain numbers"],
    [`${STATEMENT}\n«maxMoves(ky, kx, positions)»`, "two plain numbers"],
    [`${STATEMENT} «+ more»`, "not code"],
    [`${STATEMENT}«[:1]»`, "not code"],
    [`${STATEMENT}\n«positions.append((1, 1))»`, "not code"],
    [`${STATEMENT}\n«kx = 1», ky = 1, positions = [[0,0]]`, "second game"],
    [`4\n5\n${LIST}\n3\n\nmaxMoves(«1, 1», [[0,0]])`, "second game"],
    [`${STATEMENT}\nExplanation: one hop.\nInput «5 5 2» 6 7 8 8`, "outside the game"],
    [`Solver(4, 5, ${LIST}, «20, 10»)`, "outside the game"],
    [`${STATEMENT}, «width = 4»`, "5 to 50"],
    [`${STATEMENT}, «widht =» 20`, "parts are"],
    [`${STATEMENT}\n«width 20»`, "width = 8"],
    [`{"player": "«bob»", "kx": 4, "ky": 5, "positions": ${LIST}}`, "to_move = bob"],
    [`${STATEMENT}, to_move = «carol»`, "alice or bob"],
    [`--board «20x20» '${STATEMENT}'`, "width = 8"],
    [`--«bob-first» '${STATEMENT}'`, "to_move = bob"],
    [`${STATEMENT}, first = «bob»`, "to_move = bob"],
  ]) {
    const span = [marked.indexOf("«"), marked.indexOf("»") - 1];
    assert.throws(
      () => readGame(marked.replace(/[«»]/g, "")),
      (error) => (
        assert.deepEqual(error.span, span, `${marked}: ${error.message}`),
        error.message.includes(why)
      ),
      marked,
    );
  }
  assert.throws(() => readGame(STATEMENT.padEnd(10_001)), /at most 10000/);
});

test("a text that is cut short is the whole game or a refusal", () => {
  for (const text of FORMS)
    for (let end = 0; end < text.length; end++) {
      let game;
      try {
        game = readGame(text.slice(0, end));
      } catch (error) {
        assert.ok(error.span, error);
        continue;
      }
      assert.deepEqual(game, GAME, text.slice(0, end));
    }
});

test("a written game reads back, and names only what is not the default", () => {
  for (const { kx, ky, pawns, options } of [...readCases("boards.txt"), ...readCases("large.txt")]) {
    const game = {
      width: options.width,
      height: options.height,
      first: options.toMove,
      knight: [kx, ky],
      pawns,
    };
    for (const each of [game, { ...game, pawns: [] }]) assert.deepEqual(readGame(writeGame(each)), each);
  }
  assert.equal(writeGame(GAME), STATEMENT);
  assert.equal(writeGame({ ...GAME, first: "bob" }), `${STATEMENT}, to_move = bob`);
});
