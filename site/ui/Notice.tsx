interface Props {
  text: string;
  actions?: Record<string, () => void>;
}

/** Something that the learner should know before going on, and what they can do about it. */
export function Notice({ text, actions = {} }: Props) {
  return (
    <div class="notice" role="alert">
      <p>{text}</p>
      {Object.entries(actions).map(([label, act]) => (
        <button type="button" key={label} onClick={() => act()}>
          {label}
        </button>
      ))}
    </div>
  );
}
