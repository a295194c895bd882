import { courseLanguage } from "../messages";
import { withMinus } from "./lettering";
import type { TableFigure, ViewProps } from "./schema";

const ROWS_IN_VIEW = 10;
const NUMBER = /^[-+]?\d[\d.]*(e[-+]\d+)?$/;

export function Table({ figure, width }: ViewProps<TableFigure>) {
  const { header, rows } = figure;
  const highlighted = new Set(figure.highlight);
  const alignment = (rows[0] ?? header ?? []).map((_, col) =>
    rows.every((row) => !row[col] || NUMBER.test(row[col])) ? "fig-numeric" : undefined,
  );
  const tight = width < 80 * alignment.length;
  const table = (
    <table
      class={tight ? "fig-table fig-tight" : "fig-table"}
      aria-label={figure.title}
      lang={courseLanguage.lang}
    >
      {header && (
        <thead>
          <tr>
            {header.map((name, col) =>
              name ? (
                <th key={col} scope="col" class={alignment[col]}>
                  {name}
                </th>
              ) : (
                <td key={col} />
              ),
            )}
          </tr>
        </thead>
      )}
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            {row.map((given, col) => {
              const text = NUMBER.test(given) ? withMinus(given) : given;
              return (
                <td key={col} class={alignment[col]}>
                  {highlighted.has(index * row.length + col) ? <mark>{text}</mark> : text}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
  if (rows.length <= ROWS_IN_VIEW) return table;
  return (
    <div class="fig-scroll" tabIndex={0}>
      {table}
    </div>
  );
}
