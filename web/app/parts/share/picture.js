const PNG_PIXELS = 1024;

/** @param {string} svg */
export const svgAddress = (svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/** @type {(svg: string) => Promise<Blob>} rejects if the browser will not draw it */
export async function toPng(svg) {
  const image = new Image();
  image.src = svgAddress(svg);
  await image.decode();
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = PNG_PIXELS;
  canvas.getContext('2d')?.drawImage(image, 0, 0, PNG_PIXELS, PNG_PIXELS);
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error('no PNG was made')))),
  );
}
