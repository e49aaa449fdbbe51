// The field that picks one of a text's several games.
/** @import { Game } from "./game.js" */
import { element, hide, write } from "./dom.js";
import { Refusal } from "./game.js";
import { sameGame } from "./text.js";

const field = element("game-number");

/** @type {{ text: string, index: number, game: Game } | undefined} The last game that was loaded from such a text. */
let picked;
/** Whether the field was last set to that game's number. Only a change is written, which spares any typing. */
let showsNumber = false;

/** @type {(text: string, index: number, count: number, game: Game) => void} */
export function offerGames(text, index, count, game) {
  picked = count > 1 ? { text, index, game } : undefined;
  showsNumber = false;
  hide("games", !picked);
  field.max = String(count);
  write(element("game-count"), String(count));
}

/**
 * The field is blank while another game is on the board.
 * @param {Game} game
 */
export function showPicker(game) {
  if (!picked || sameGame(game, picked.game) === showsNumber) return;
  showsNumber = !showsNumber;
  field.value = showsNumber ? String(picked.index + 1) : "";
}

/** @returns {{ text: string, index: number }} */
export function chosenGame() {
  if (!picked || !field.validity.valid) throw new Refusal(`The text has games 1 to ${field.max}.`);
  return { text: picked.text, index: field.valueAsNumber - 1 };
}
