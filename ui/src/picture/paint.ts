// Copies an SVG drawing to a canvas, as it looks in the page. The page may load no SVG as an image.

import type { Box } from '../board/geometry';

type Canvas = CanvasRenderingContext2D;

/** Paints the paths and circles of a mounted, square `svg` into `box`. */
export function paint(canvas: Canvas, svg: SVGSVGElement, box: Box): void {
  const scale = box.width / svg.viewBox.baseVal.width;
  const fromScreen = DOMMatrix.fromMatrix(svg.getScreenCTM() ?? undefined).inverse();
  const toCanvas = new DOMMatrix().translate(box.x, box.y).scale(scale).multiply(fromScreen);
  for (const shape of svg.querySelectorAll<SVGGeometryElement>('path, circle')) {
    const style = getComputedStyle(shape);
    if (style.visibility !== 'visible') continue;
    canvas.save();
    canvas.setTransform(toCanvas.multiply(shape.getScreenCTM() ?? undefined));
    paintShape(canvas, shape, style);
    canvas.restore();
  }
}

function paintShape(canvas: Canvas, shape: SVGGeometryElement, style: CSSStyleDeclaration): void {
  const path = new Path2D(shape.getAttribute('d') ?? '');
  if (shape instanceof SVGCircleElement) {
    path.arc(shape.cx.baseVal.value, shape.cy.baseVal.value, shape.r.baseVal.value, 0, 2 * Math.PI);
  }
  if (style.fill !== 'none') {
    canvas.globalAlpha = Number(style.opacity) * Number(style.fillOpacity);
    canvas.fillStyle = gradientOf(canvas, shape, style.fill) ?? solid(style.fill, style);
    canvas.fill(path, style.fillRule as CanvasFillRule);
  }
  if (style.stroke !== 'none') {
    canvas.globalAlpha = Number(style.opacity) * Number(style.strokeOpacity);
    canvas.strokeStyle = solid(style.stroke, style);
    canvas.lineWidth = parseFloat(style.strokeWidth);
    canvas.lineCap = style.strokeLinecap as CanvasLineCap;
    canvas.lineJoin = style.strokeLinejoin as CanvasLineJoin;
    canvas.stroke(path);
  }
}

function solid(colour: string, style: CSSStyleDeclaration): string {
  return colour.toLowerCase() === 'currentcolor' ? style.color : colour;
}

/** The boards' gradients all run from the top down. */
function gradientOf(
  canvas: Canvas,
  shape: SVGGeometryElement,
  fill: string,
): CanvasGradient | undefined {
  const source = document.getElementById(/#([^")]+)/.exec(fill)?.[1] ?? '');
  if (!source) return undefined;
  const { y, height } = shape.getBBox();
  const gradient = canvas.createLinearGradient(0, y, 0, y + height);
  for (const stop of source.querySelectorAll('stop')) {
    const { stopColor, stopOpacity } = getComputedStyle(stop);
    const colour = stopColor.replace(/^rgb\((.*)\)$/, `rgba($1, ${stopOpacity})`);
    gradient.addColorStop(stop.offset.baseVal, colour);
  }
  return gradient;
}
