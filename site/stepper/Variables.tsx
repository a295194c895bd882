/** The calls in progress, from the innermost out, each with its variables. */

import { formatNumber, t, tContext, withParts } from "../messages";
import { type Group, type Moment, Objects, type Variable } from "../state/stepsMoment";
import { Ticked } from "../ui/Prose";
import { brief, plainText } from "./brief";
import { ValueView } from "./ValueView";
import { heading, sameAs } from "./words";

export function Variables({ moment }: { moment: Moment }) {
  const groups = moment.groups.filter(
    ({ variables, waitingAt }, index) => !index || variables.length || waitingAt,
  );
  return (
    <div class="steps-variables">
      {groups.map((group) => (
        <div key={group.key} class="steps-call" data-call={group.isGlobal ? "" : group.call.name}>
          {group.skipped > 0 && (
            <p class="muted">
              {t("Calls not shown: {count}", { count: formatNumber(group.skipped) })}
            </p>
          )}
          <h4>
            <Ticked text={heading(group, groups.length === 1)} />
          </h4>
          {!group.variables.length && group === groups[0] && (
            <p class="muted">{t("No variables yet.")}</p>
          )}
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
            {was
              ? withParts(tContext("a variable", "was {value}"), {
                  value: (
                    <bdi dir="ltr" translate={false}>
                      {plainText(was)}
                    </bdi>
                  ),
                })
              : change === "new"
                ? tContext("a variable", "new")
                : tContext("a variable", "changed")}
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
