import { KnightsElement } from "../base.js";
import { boardPicture } from "../picture.js";

export class KnightsPuzzle extends KnightsElement {
  protected override renderContent(): unknown {
    const board = this.getAttribute("board") ?? "10110/01*11/10111/01001/00000";
    return boardPicture(board, board);
  }
}
