/** A file that ships, or that a Run wrote: as a table, an image or text. */

import { useSignal } from "@preact/signals";
import { strFromU8 } from "fflate";
import Papa from "papaparse";
import { useEffect, useMemo } from "preact/hooks";
import { t } from "../messages";
import type { Bytes, Tab } from "../state/tabs";
import { download } from "../ui/files";

const MAX_ROWS = 500;
const MAX_COLUMNS = 50;
const MAX_TEXT_BYTES = 200_000;
const IMAGE_TYPES = new Map(
  Object.entries({
    png: "png",
    jpg: "jpeg",
    jpeg: "jpeg",
    gif: "gif",
    webp: "webp",
    avif: "avif",
    bmp: "bmp",
    svg: "svg+xml",
  }),
);

export function FileView({ tab }: { tab: Tab }) {
  const content = useSignal<Bytes | Error | null>(null);
  const asText = useSignal(false);
  useEffect(() => {
    const show = (result: Bytes | Error) => (content.value = result);
    tab.read?.().then(show, show);
  }, [tab]);
  const bytes = content.value instanceof Uint8Array ? content.value : undefined;
  const suffix = tab.name.replace(/.*\./, "").toLowerCase();
  const [isTable, imageType] = [suffix === "csv" || suffix === "tsv", IMAGE_TYPES.get(suffix)];
  const save = (whole: Bytes) =>
    download(tab.name.replace(/.*\//, ""), whole, "application/octet-stream");
  return (
    <div class="file-view">
      <div class="file-view-bar">
        <p class="muted">{tab.kind === "written" ? t("From your last Run") : t("Read only")}</p>
        {bytes && isTable && (
          <button type="button" class="quiet" onClick={() => (asText.value = !asText.value)}>
            {asText.value ? t("Show as a table") : t("Show as text")}
          </button>
        )}
        {bytes && (
          <button type="button" class="quiet" onClick={() => save(bytes)}>
            {t("Download")}
          </button>
        )}
      </div>
      <div class="file-content" tabIndex={0}>
        {content.value instanceof Error && <p>{content.value.message}</p>}
        {bytes &&
          (imageType ? (
            <Image name={tab.name} bytes={bytes} type={imageType} />
          ) : (
            <Text bytes={bytes} asTable={isTable && !asText.value} />
          ))}
      </div>
    </div>
  );
}

/** As an image, an SVG file runs no script and fetches nothing. */
function Image({ name, bytes, type }: { name: string; bytes: Bytes; type: string }) {
  const src = useMemo(
    () => `data:image/${type};base64,${btoa(strFromU8(bytes, true))}`,
    [bytes, type],
  );
  const damaged = useSignal("");
  if (damaged.value === src) return <p>{t("This is not an image that the browser can show.")}</p>;
  return <img src={src} alt={name} onError={() => (damaged.value = src)} />;
}

function Text({ bytes, asTable }: { bytes: Bytes; asTable: boolean }) {
  const text = useMemo(() => new TextDecoder().decode(bytes.subarray(0, MAX_TEXT_BYTES)), [bytes]);
  if (!text) return <p>{t("This file is empty.")}</p>;
  if (text.includes("\0")) return <p>{t("This file is not text. Download it to open it.")}</p>;
  const isCut = bytes.length > MAX_TEXT_BYTES;
  if (asTable) return <Table text={text} isCut={isCut} />;
  return (
    <>
      <pre dir="ltr">{text}</pre>
      {isCut && <CutShort />}
    </>
  );
}

function Table({ text, isCut }: { text: string; isCut: boolean }) {
  const { data } = useMemo(() => Papa.parse<string[]>(text, { skipEmptyLines: true }), [text]);
  const whole = isCut ? data.slice(0, -1) : data;
  const [head = [], ...body] = whole.slice(0, MAX_ROWS + 1).map((row) => row.slice(0, MAX_COLUMNS));
  const hasMore = isCut || data.length > MAX_ROWS + 1 || data.some((r) => r.length > MAX_COLUMNS);
  return (
    <>
      <table dir="ltr">
        <thead>
          <tr>{head.map((cell) => (cell ? <th scope="col">{cell}</th> : <td />))}</tr>
        </thead>
        <tbody>
          {body.map((row) => (
            <tr>
              {row.map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {hasMore && <CutShort />}
    </>
  );
}

const CutShort = () => (
  <p class="muted">{t("This is only the start. Download the file to see it all.")}</p>
);
