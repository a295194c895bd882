/** A value in brief, which opens into its items. All of it is the learner's, so it is only text. */

import { useState } from "preact/hooks";
import { formatNumber, t, tContext } from "../messages";
import type { Value } from "../protocol/steps";
import type { Moment } from "../state/stepsMoment";
import { attributeName, type Brief, brief, type Entry, entriesOf, lacksEnd } from "./brief";
import { extent } from "./words";

const ROOM = 48;

export function BriefView({ of, labels }: { of: Brief; labels?: Map<Value, string> }) {
  const Tag = of.isFresh ? "mark" : "span";
  return (
    <Tag data-label={of.object === undefined ? undefined : labels?.get(of.object)}>
      {of.parts.map((part) =>
        typeof part === "string" ? part : <BriefView of={part} labels={labels} />,
      )}
    </Tag>
  );
}

interface Props {
  moment: Moment;
  value: Value;
  /** Of the variable, if it is one's. */
  name?: string;
  isFresh?: boolean;
}

export function ValueView({ moment, value, name, isFresh }: Props) {
  const [isWanted, setWanted] = useState(false);
  const short = brief(moment, value, ROOM);
  const [object, contents] = [moment.get(value), moment.contents(value)];
  const canOpen = short.isCut && (!object || !!contents);
  const isOpen = isWanted && canOpen;
  return (
    <>
      <samp data-variable={name}>
        {isOpen && !object ? (
          value
        ) : (
          <BriefView of={{ ...short, isFresh }} labels={moment.labels} />
        )}
      </samp>
      {canOpen && object && contents && <small>{extent(object, contents.size)}</small>}
      {canOpen && (
        <button
          type="button"
          class="link"
          aria-expanded={isOpen}
          onClick={() => setWanted(!isOpen)}
        >
          {isOpen ? tContext("a long value", "Fold") : tContext("a long value", "Open")}
        </button>
      )}
      {object && object.form !== "opaque" && !contents && (
        <small>{t("too much data to record")}</small>
      )}
      {isOpen && <Items moment={moment} value={value} />}
    </>
  );
}

function Items({ moment, value }: Props) {
  const [object, contents] = [moment.get(value), moment.contents(value)];
  if (!object || !contents) return null;
  const entries = entriesOf(object, contents);
  const keyOf = ({ key }: Entry) => {
    if (object.form === "object") return attributeName(key);
    return key === undefined ? "" : <BriefView of={brief(moment, key, 20)} />;
  };
  const note = (text: string) => (
    <tr>
      <td />
      <td colSpan={object.columns || 1}>
        <small>{text}</small>
      </td>
    </tr>
  );
  return (
    <div class="steps-items" tabIndex={0}>
      <table>
        <tbody>
          {entries.map((entry) => (
            <>
              {entry.gap > 0 &&
                note(
                  t("Items that were not recorded: {count}", { count: formatNumber(entry.gap) }),
                )}
              <tr>
                <th scope="row">{keyOf(entry)}</th>
                {entry.cells.map((cell, at) => (
                  <td>
                    <ValueView moment={moment} value={cell} isFresh={entry.fresh[at]} />
                  </td>
                ))}
                {object.columns > 0 && object.columns < (object.shape[1] ?? 0) && <td>…</td>}
              </tr>
            </>
          ))}
          {lacksEnd(object, contents.size, entries) && note(t("The rest was not recorded."))}
        </tbody>
      </table>
    </div>
  );
}
