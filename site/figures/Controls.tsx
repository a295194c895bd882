import { courseLanguage } from "../messages";
import { withMinus } from "./lettering";
import type { Control } from "./schema";
import { useUniqueId } from "./useUniqueId";

type OnChange = (label: string, value: number | string) => void;

interface ControlsProps {
  controls: readonly Control[];
  /** By label. A control that is not here shows the value Python declared. */
  values: Readonly<Record<string, unknown>>;
  onChange: OnChange;
}

interface FieldProps<Kind> {
  control: Extract<Control, { kind: Kind }>;
  value: unknown;
  onChange: OnChange;
}

export function Controls({ controls, values, onChange }: ControlsProps) {
  const visible = controls.filter((control) => control.kind !== "cell");
  if (visible.length === 0) return null;
  return (
    <div class="fig-controls" {...courseLanguage}>
      {visible.map((control) => {
        const shared = { value: values[control.label], onChange };
        return control.kind === "slider" ? (
          <Slider key={control.label} control={control} {...shared} />
        ) : (
          <ChoiceControl key={control.label} control={control} {...shared} />
        );
      })}
    </div>
  );
}

function Slider({ control, value, onChange }: FieldProps<"slider">) {
  const id = useUniqueId();
  const { label, low, high, step } = control;
  const current = typeof value === "number" ? Math.min(Math.max(value, low), high) : control.value;
  return (
    <div class="fig-slider">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="range"
        dir="ltr"
        min={low}
        max={high}
        step={step}
        value={current}
        onInput={(event) => onChange(label, event.currentTarget.valueAsNumber)}
      />
      <span class="fig-reading" dir="ltr" aria-hidden="true">
        {withMinus(String(Number(current.toPrecision(10))))}
      </span>
    </div>
  );
}

function ChoiceControl({ control, value, onChange }: FieldProps<"choice">) {
  const { label, options } = control;
  return (
    <Choice
      label={label}
      options={options.map((option) => [option, option])}
      chosen={options.find((option) => option === value) ?? control.value}
      onChoose={(option) => onChange(label, option)}
    />
  );
}

interface ChoiceProps {
  label: string;
  options: [id: string, name: string][];
  chosen: string;
  onChoose(id: string): void;
}

export function Choice({ label, options, chosen, onChoose }: ChoiceProps) {
  const id = useUniqueId();
  return (
    <div class="fig-choice" role="radiogroup" aria-labelledby={id}>
      <span id={id}>{label}</span>
      {options.map(([option, name]) => (
        <label key={option}>
          <input
            type="radio"
            name={id}
            checked={option === chosen}
            onChange={() => onChoose(option)}
          />
          {name}
        </label>
      ))}
    </div>
  );
}
