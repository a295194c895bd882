import type { ImageFigure, ViewProps } from "./schema";

export function Image({ figure }: ViewProps<ImageFigure>) {
  const { png, width, height, alt } = figure;
  return (
    <img
      class="fig-image"
      src={`data:image/png;base64,${png}`}
      width={width}
      height={height}
      alt={alt}
    />
  );
}
