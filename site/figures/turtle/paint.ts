/** Paints marks and turtles on a canvas, which is fitted round the drawing. */
import { type Box, LINE_HEIGHT, type Mark, PIXELS_PER_POINT, type Pose } from "./timeline";

const PADDING = 14;
const LEAST_HEIGHT = 110;
const MOST_WIDTH = 560;
/** A browser slows down on a long path that crosses itself. */
const LINES_PER_PATH = 32;

export interface View {
  /** In CSS pixels. */
  width: number;
  height: number;
  zoom: number;
  /** The place in the middle. */
  x: number;
  y: number;
}

/** A drawing is shrunk to fit, and never enlarged. */
export function viewOf([left, low, right, high]: Box, room: number, mostHeight: number): View {
  const width = Math.max(3 * PADDING, Math.min(room, MOST_WIDTH));
  const [across, up] = [right - left, high - low];
  const zoom = Math.min(1, (width - 2 * PADDING) / across, (mostHeight - 2 * PADDING) / up);
  const height = Math.max(LEAST_HEIGHT, Math.round(up * zoom + 2 * PADDING));
  return { width, height, zoom, x: (left + right) / 2, y: (low + high) / 2 };
}

export class Surface {
  readonly context: CanvasRenderingContext2D;

  constructor(
    readonly view: View,
    readonly canvas = document.createElement("canvas"),
  ) {
    const density = Math.min(devicePixelRatio, 2);
    canvas.width = Math.round(view.width * density);
    canvas.height = Math.round(view.height * density);
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    const scale = view.zoom * density;
    const x = Math.round(canvas.width / 2 - view.x * scale);
    const y = Math.round(canvas.height / 2 + view.y * scale);
    const sharp = density === 1 ? 0.5 : 0; // A thin line is otherwise spread over two pixels.
    context.setTransform(scale, 0, 0, -scale, x + sharp, y + sharp);
    context.lineCap = context.lineJoin = "round";
    this.context = context;
  }

  /** Without a colour, it is left transparent. */
  clear(color?: string): void {
    this.inPixels(({ canvas: { width, height } }) => {
      this.context.clearRect(0, 0, width, height);
      this.context.fillStyle = color || "transparent";
      this.context.fillRect(0, 0, width, height);
    });
  }

  cover(other: Surface, opacity = 1): void {
    this.inPixels((context) => {
      context.globalAlpha = opacity;
      context.drawImage(other.canvas, 0, 0);
    });
  }

  /** `bolder` is added to each line's width, in CSS pixels. */
  paint(marks: Pick<Mark, "shown">[], bolder = 0): void {
    const { context } = this;
    let [lines, color, width] = [0, "", 0];
    for (const { shown } of marks) {
      const joins = shown[0] === "segment" && shown[5] === color && shown[6] === width;
      if (lines && (!joins || lines === LINES_PER_PATH)) {
        this.stroke(color, width, bolder);
        lines = 0;
      }
      if (!lines) context.beginPath();
      if (shown[0] === "segment") {
        [lines, color, width] = [lines + 1, shown[5], shown[6]];
        context.moveTo(shown[1], shown[2]);
        context.lineTo(shown[3], shown[4]);
      } else if (shown[0] === "dot") {
        context.arc(shown[1], shown[2], Math.max(shown[3], 1 / this.view.zoom) / 2, 0, 2 * Math.PI);
        this.fill(shown[4]);
      } else if (shown[0] === "polygon") this.polygon(shown[5], shown[2], shown[3], shown[4]);
      else this.write(shown);
    }
    if (lines) this.stroke(color, width, bolder);
  }

  turtle({ x, y, heading, pen, shape }: Pose): void {
    if (!shape[3].length) return;
    const { context } = this;
    context.save();
    context.translate(x, y);
    context.rotate((heading * Math.PI) / 180);
    context.beginPath();
    this.polygon(shape[3], pen[3], pen[2], shape[2]);
    context.restore();
  }

  /** Marks a place so that it shows on any colour. */
  ring(x: number, y: number, color: string): void {
    this.context.beginPath();
    this.context.arc(x, y, 11 / this.view.zoom, 0, 2 * Math.PI);
    this.stroke("#fff", 0, 3.5);
    this.stroke(color, 0, 1);
  }

  private polygon(points: number[], fill: string, outline: string, width: number): void {
    for (let at = 1; at < points.length; at += 2) {
      this.context.lineTo(points[at - 1] as number, points[at] as number);
    }
    this.context.closePath();
    this.fill(fill);
    this.stroke(outline, width, 0);
  }

  private write(shown: Extract<Mark["shown"], ["text", ...unknown[]]>): void {
    const [, x, y, text, color, align, family, points, style] = shown;
    const { context } = this;
    const [lines, size] = [text.split("\n"), points * PIXELS_PER_POINT];
    const name = family.replace(/[^\p{L}\d -]/gu, "");
    const usual = /courier|mono/i.test(name) ? "monospace" : /times/i.test(name) ? "serif" : "";
    context.save();
    context.font = `${style} ${size}px "${name}", ${usual || "sans-serif"}`;
    context.fillStyle = color;
    context.textBaseline = "bottom";
    const width = Math.max(...lines.map((line) => context.measureText(line).width));
    context.translate(x - width * { left: 0, center: 0.5, right: 1 }[align], y);
    context.scale(1, -1);
    for (const [row, line] of lines.entries()) {
      context.fillText(line, 0, (row + 1 - lines.length) * size * LINE_HEIGHT);
    }
    context.restore();
  }

  private fill(color: string): void {
    if (!color) return;
    this.context.fillStyle = color;
    this.context.fill("evenodd");
  }

  private stroke(color: string, width: number, bolder: number): void {
    if (!color) return;
    const { context, view } = this;
    context.strokeStyle = color;
    context.lineWidth =
      (Math.max(width * view.zoom, Math.max(view.zoom, 0.6)) + bolder) / view.zoom;
    context.stroke();
  }

  private inPixels(draw: (context: CanvasRenderingContext2D) => void): void {
    this.context.save();
    this.context.resetTransform();
    draw(this.context);
    this.context.restore();
  }
}
