/** The calls in progress, from the innermost out, each with its variables. */

import { type Group, type Moment, Objects, type Variable } from "../state/stepsMoment";
import { Ticked } from "../ui/Prose";
import { brief, plainText } from "./brief";
import { ValueView } from "./ValueView";
import { counted, heading, sameAs } from "./words";

export function Variables({ moment }: { moment: Moment }) {
  const groups = moment.groups.filter(
    ({ variables, waitingAt }, index) => !index || variables.length || waitingAt,
  );
  return (
    <div class="steps-variables">
      {groups.map((group) => (
        <div key={group.key} class="steps-call" data-call={group.isGlobal ? "" : group.call.name}>
          {group.skipped > 0 && <p class="muted">Calls not shown: {counted(group.skipped)}</p>}
          <h4>
            <Ticked text={heading(group, groups.length === 1)} />
          </h4>
          {!group.variables.length && group === groups[0] && <p class="muted">No variables yet.</p>}
          <dl>
            {group.variables.map((variable) => (
              <Row key={variable.name} moment={moment} group={group} variable={variable} />
            ))}
          </dl>
        </div>
      ))}
    </div>
  );
}

function Row({ moment, group, variable }: { moment: Moment; group: Group; variable: Variable }) {
  const { name, value, change, former } = variable;
  const object = moment.get(value);
  const was = former !== undefined && brief(new Objects(moment.trace, moment.at - 1), former, 24);
  return (
    <div data-change={change}>
      <dt>{name}</dt>
      <dd>
        {change && (
          <small class="steps-change">
            {was ? `was ${plainText(was)}` : change === "new" ? "new" : "changed"}
          </small>
        )}
        <ValueView moment={moment} value={value} name={name} />
        {variable.sameAs && object && object.form !== "tuple" && (
          <small>
            <Ticked text={sameAs(variable, group, object.name)} />
          </small>
        )}
      </dd>
    </div>
  );
}
