// Characters that the built-in font lacks are painted in the system's fonts.

const MEASURED_SIZE = 100;

const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })
);

/**
 * @param {boolean} bold
 * @param {number} size
 */
function setFont(bold, size) {
    context.font = `${bold ? 600 : 500} ${size}px system-ui, sans-serif`;
}

/**
 * As C's glyph_metrics.
 * @param {boolean} bold
 * @param {number} character
 */
export function measureGlyph(bold, character) {
    setFont(bold, MEASURED_SIZE);
    const box = context.measureText(String.fromCodePoint(character));
    return [
        box.width,
        -box.actualBoundingBoxLeft,
        -box.actualBoundingBoxAscent,
        box.actualBoundingBoxRight,
        box.actualBoundingBoxDescent,
    ].map((length) => length / MEASURED_SIZE);
}

/**
 * @param {boolean} bold
 * @param {number} character
 * @param {number} size
 * @param {{x: number, y: number, width: number, height: number, stride: number,
 *          texels: Uint8Array}} bitmap with the pen's place in it
 */
export function paintGlyph(bold, character, size, { x, y, width, height, stride, texels }) {
    Object.assign(context.canvas, { width, height });
    setFont(bold, size);
    context.fillStyle = "white";
    context.fillText(String.fromCodePoint(character), x, y);
    const { data } = context.getImageData(0, 0, width, height);
    for (let pixel = 0; pixel < width * height; pixel++) {
        // An emoji has colours of its own, whose brightness keeps its features.
        const [red, green, blue, alpha] = data.subarray(4 * pixel, 4 * pixel + 4);
        const at = Math.floor(pixel / width) * stride + (pixel % width);
        texels[at] = (Math.max(red, green, blue) * alpha) / 255;
    }
}
