export type Pen = CanvasRenderingContext2D;

export function disc(pen: Pen, x: number, y: number, radius: number, colour: string): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

export function stroke(pen: Pen, line: Path2D, width: number, colour: string): void {
  pen.lineWidth = width;
  pen.strokeStyle = colour;
  pen.stroke(line);
}

export function fill(pen: Pen, shape: Path2D, colour: string): void {
  pen.fillStyle = colour;
  pen.fill(shape);
}
