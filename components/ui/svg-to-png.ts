// Sharp on a slide, and on a dense screen.
const SCALE = 2;

export async function svgToPng(svg: Blob): Promise<Blob> {
  const image = new Image();
  // The pages' security policy allows no `blob:` image.
  image.src = `data:image/svg+xml,${encodeURIComponent(await svg.text())}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * SCALE, image.height * SCALE);
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
