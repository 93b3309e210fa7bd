// A position as a PNG, in the board's own geometry and colours. All sizes are in pixels.
import { PIPS } from "../../board/Dice";
import { type Box, Geometry, hasReserves, isPoint, isReserve, isTray, type Point } from "../../board/geometry";
import { hasPin } from "../../board/stacks";
import type { BoardView, CubeView } from "../../worker/messages";

const LARGEST_WIDTH = 1200;
const LARGEST_HEIGHT = 940;
const LIGHT = { body: "#efe2c4", rim: "#8a744a", ink: "#24160b" };
const DARK = { body: "#2b1a15", rim: "#c2a36a", ink: "#f3e9d2" };
const FONT_SIZES = { pointNumber: 18, checkerCount: 32, cube: 34 };
const CORNER_RADII = { frame: 0, field: 4, cube: 10, die: 14 };
const PIP_RADIUS = 6;
/** A taller stack on a point has its height written on it. */
const TALLEST_UNNUMBERED_STACK = 5;
/** A cube at 1 shows this face, as a real one does. */
const UNTURNED_CUBE_FACE = 64;

const themeColour = (name: string) =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

const squareAt = ({ x, y }: Point, size: number): Box => ({
  x: x - size / 2,
  y: y - size / 2,
  width: size,
  height: size,
});

/** Draws the board with White's home at the bottom right, and White's dice if there are any. */
export function positionImage(board: BoardView, dice: number[] | null): Promise<Blob> {
  const painter = new BoardPainter(hasReserves(board.stacks));
  const [whitesNumbers] = board.numbers;
  painter.drawFrameAndFelt();
  for (const [place, stack] of board.stacks.entries()) {
    if (isPoint(place)) painter.drawPoint(place, whitesNumbers[place] ?? 0);
    if (isReserve(place)) painter.drawWell(place);
    if (isTray(place)) painter.drawTray(place, stack);
    else painter.drawStack(place, stack);
  }
  for (const [index, face] of (dice ?? []).entries()) painter.drawDie(index, face);
  if (board.cube) painter.drawCube(board.cube);
  return new Promise((resolve) => painter.canvas.toBlob((blob) => resolve(blob as Blob)));
}

class BoardPainter {
  readonly canvas = document.createElement("canvas");
  private readonly pen = this.canvas.getContext("2d") as CanvasRenderingContext2D;
  private readonly geometry: Geometry;

  constructor(withReserves: boolean) {
    this.geometry = new Geometry(LARGEST_WIDTH, LARGEST_HEIGHT, "bottom_right", true, withReserves);
    this.canvas.width = this.geometry.width;
    this.canvas.height = this.geometry.height;
  }

  drawFrameAndFelt() {
    const { width, height, starts, breadth, lane } = this.geometry;
    this.box({ x: 0, y: 0, width, height }, themeColour("frame"), CORNER_RADII.frame);
    for (const start of [starts.outer, starts.home]) {
      const half = this.geometry.box(start, -breadth / 2, start + 6 * lane, breadth / 2);
      this.box(half, themeColour("felt"), CORNER_RADII.field);
    }
  }

  drawPoint(place: number, number: number) {
    const { geometry } = this;
    const colour = themeColour(place % 2 ? "point-light" : "point-dark");
    this.shape(colour, themeColour("edge"), () => {
      for (const { x, y } of geometry.triangle(place)) this.pen.lineTo(x, y);
    });
    const { u, size, sign } = geometry.laneOf(place);
    const middleOfFrame = (geometry.breadth + geometry.frame + 3) / 2;
    const spot = geometry.at(u + size / 2, sign * middleOfFrame);
    this.number(number, spot, FONT_SIZES.pointNumber, themeColour("cream"));
  }

  /** The hollow in which a tray's or a reserve's checkers lie. */
  drawWell(place: number) {
    this.box(this.geometry.area(place), themeColour("tray"), CORNER_RADII.field);
  }

  /** The checkers that are borne off are drawn as one, with their number on it. */
  drawTray(place: number, stack: string) {
    this.drawWell(place);
    const [side] = stack;
    const clearOfTheWall = this.geometry.slot(place, 2, 3);
    if (side) this.checker(clearOfTheWall, side, stack.length > 1 ? stack.length : undefined);
  }

  drawStack(place: number, stack: string) {
    const isPinning = hasPin(stack);
    const count = isPinning ? stack.length - 1 : stack.length;
    const isNumbered = count > (isPoint(place) ? TALLEST_UNNUMBERED_STACK : 1);
    for (const [height, side] of [...stack].entries()) {
      const centre = this.geometry.slot(place, height, stack.length, isPinning);
      const isTop = height === stack.length - 1;
      this.checker(centre, side, isTop && isNumbered ? count : undefined);
    }
  }

  /** The two dice lie on the bar, on either side of its middle. */
  drawDie(index: number, face: number) {
    const { barMiddle, checker } = this.geometry;
    const centre = this.geometry.at(barMiddle, (index === 0 ? -0.6 : 0.6) * checker);
    this.box(squareAt(centre, checker), LIGHT.body, CORNER_RADII.die);
    const spacing = checker * 0.26;
    for (const cell of [...(PIPS[face] ?? "")].map(Number)) {
      const column = (cell % 3) - 1;
      const row = Math.floor(cell / 3) - 1;
      const pip = { x: centre.x + column * spacing, y: centre.y + row * spacing };
      this.disc(pip, PIP_RADIUS, LIGHT.ink, LIGHT.ink);
    }
  }

  drawCube({ owner, value }: CubeView) {
    const centre = this.geometry.cube(owner);
    const square = squareAt(centre, this.geometry.checker * 0.85);
    this.box(square, themeColour("brass"), CORNER_RADII.cube);
    const face = value === 1 ? UNTURNED_CUBE_FACE : value;
    this.number(face, centre, FONT_SIZES.cube, themeColour("night"));
  }

  private checker(centre: Point, side: string, count: number | undefined) {
    const { body, rim, ink } = side === "0" ? LIGHT : DARK;
    this.disc(centre, this.geometry.checker * 0.47, body, rim);
    if (count) this.number(count, centre, FONT_SIZES.checkerCount, ink);
  }

  private box({ x, y, width, height }: Box, fill: string, radius: number) {
    this.shape(fill, themeColour("brass"), () => this.pen.roundRect(x, y, width, height, radius));
  }

  private disc({ x, y }: Point, radius: number, fill: string, rim: string) {
    this.shape(fill, rim, () => this.pen.arc(x, y, radius, 0, 2 * Math.PI));
  }

  private shape(fill: string, outline: string, trace: () => void) {
    const { pen } = this;
    pen.fillStyle = fill;
    pen.strokeStyle = outline;
    pen.lineWidth = 2;
    pen.beginPath();
    trace();
    pen.fill();
    pen.stroke();
  }

  private number(value: number, { x, y }: Point, fontSize: number, fill: string) {
    const { pen } = this;
    pen.font = `700 ${fontSize}px Karla`;
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    pen.fillStyle = fill;
    pen.fillText(String(value), x, y);
  }
}
