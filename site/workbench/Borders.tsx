/** The workbench's borders, which stay where the learner puts them. */

import { t } from "../messages";
import { layout, moveBorder, type Border as Name, USUAL_LAYOUT } from "../storage/layout";
import { Splitter, within } from "../ui/Splitter";

const BORDERS = {
  lesson: { label: t("Width of the lesson"), orientation: "vertical", range: [20, 70] },
  editor: { label: t("Height of the editor"), orientation: "horizontal", range: [15, 82] },
  wideEditor: { label: t("Width of the editor"), orientation: "vertical", range: [30, 80] },
} as const;

/** The percentage of the room that the part before this border has. */
export const shareOf = (name: Name): number => within(layout.value[name], BORDERS[name].range);

export function Border({ name, room }: { name: Name; room(): Element | null }) {
  return (
    <Splitter
      {...BORDERS[name]}
      share={shareOf(name)}
      usual={USUAL_LAYOUT[name]}
      room={room}
      onMove={(to) => moveBorder(name, to)}
    />
  );
}
