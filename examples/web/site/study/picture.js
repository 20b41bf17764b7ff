/** Saves the board as a picture, which the library draws. */

/** @import { App } from "./app.js" */

import { sentence } from "./messages.js";
import { offerDownload } from "./save.js";
import { defaultSettings } from "./tree/nodes.js";

const PNG_PIXELS = 1200;

/** @param {Blob} svg */
async function toPng(svg) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = PNG_PIXELS / Math.max(image.width, image.height);
  const [width, height] = [image.width, image.height].map((side) => Math.round(side * scale));
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  return canvas.convertToBlob();
}

/**
 * @param {App} app
 * @param {"svg" | "png"} format
 */
export async function savePicture(app, format) {
  const { study, visible } = app;
  const { coordinates, numbers } = visible;
  try {
    const options = { settings: defaultSettings(), coordinates, numbers };
    const svg = new Blob([study.record.diagram(study.node, options)], { type: "image/svg+xml" });
    app.showNotice(offerDownload(study, format === "png" ? await toPng(svg) : svg, `.${format}`));
  } catch (error) {
    app.showNotice(sentence(`no picture is saved: ${/** @type {Error} */ (error).message}`));
  }
}
