/** The worked solution. The page asks for its file only when the learner does. */

import { useSignal } from "@preact/signals";
import { loadText } from "../state/assets";
import type { Session } from "../state/exercise";
import { Dialog } from "../ui/Dialog";
import { Prose } from "../ui/Prose";

export function SolutionOffer({ session }: { session: Session }) {
  const html = useSignal("");
  const failure = useSignal("");
  const { solution, criteria } = session.lab;
  const outOfHints = criteria.some(
    (c) => c.hints.length && session.hintsSeen(c) === c.hints.length,
  );
  if (!solution || !(outOfHints || session.work.pass)) return null;
  const show = async () => {
    try {
      html.value = await loadText(solution);
      failure.value = "";
    } catch (error) {
      failure.value = (error as Error).message;
    }
  };
  return (
    <div class="solution-offer">
      <button type="button" onClick={show}>
        Show the worked solution
      </button>{" "}
      <span role="status">{failure}</span>
      {html.value && (
        <Dialog title="A worked solution" onClose={() => (html.value = "")}>
          <p>This is one right answer among many. Your own code is untouched.</p>
          <Prose html={html.value} />
        </Dialog>
      )}
    </div>
  );
}
