// Paints a crowd and its level on a canvas whose transform is already that of the scene.

/** @type {(context: CanvasRenderingContext2D, name: string) => string} */
const colour = (context, name) => getComputedStyle(context.canvas).getPropertyValue(name);

/** @type {(context: CanvasRenderingContext2D, x: number, y: number, r: number) => void} */
function outline(context, x, y, r) {
  context.beginPath();
  context.arc(x, y, r, 0, 2 * Math.PI);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {{ x: Float64Array, y: Float64Array, r: Float64Array }} circles
 * @param {Uint8Array} lit
 * @param {string} unlit The name of the colour of those that are not lit.
 */
export function paintCircles(context, { x, y, r }, lit, unlit) {
  const toScene = context.getTransform().inverse();
  const { x: left, y: top } = toScene.transformPoint({ x: 0, y: 0 });
  const { width, height } = context.canvas;
  const { x: right, y: bottom } = toScene.transformPoint({ x: width, y: height });
  // So that overlaps show.
  context.globalAlpha = 0.8;
  [unlit, "--lit"].forEach((name, layer) => {
    context.fillStyle = colour(context, name);
    for (let i = 0; i < lit.length; i++) {
      if (lit[i] !== layer) continue;
      if (x[i] + r[i] < left || x[i] - r[i] > right) continue;
      if (y[i] + r[i] < top || y[i] - r[i] > bottom) continue;
      outline(context, x[i], y[i], r[i]);
      context.fill();
    }
  });
  context.globalAlpha = 1;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {import("carom").SolidCopy | null} solid
 */
export function paintSolid(context, solid) {
  context.fillStyle = context.strokeStyle = colour(context, "--faint");
  context.beginPath();
  if (solid?.type === "ring") {
    context.lineWidth = 0.4;
    outline(context, solid.x, solid.y, solid.r);
    context.stroke();
    return;
  }
  if (solid?.type === "box") {
    context.rect(solid.x0, solid.y0, solid.x1 - solid.x0, solid.y1 - solid.y0);
  } else if (solid?.type === "polygon") {
    for (const { x, y } of solid.corners) context.lineTo(x, y);
  } else if (solid?.type === "tiles") {
    const { grid, columns, size, origin } = solid;
    grid.forEach((tile, i) => {
      const [column, row] = [i % columns, Math.floor(i / columns)];
      if (tile) context.rect(origin.x + column * size, origin.y + row * size, size, size);
    });
  }
  // As one path, tiles show no seams.
  context.fill();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {import("carom").Vec2} target
 */
export function paintTarget(context, { x, y }) {
  context.fillStyle = colour(context, "--ink");
  context.strokeStyle = colour(context, "--card");
  context.lineWidth = 0.7;
  outline(context, x, y, 1.8);
  context.fill();
  context.stroke();
}
