/** A file's code in a dialog, under its name if one is given. */
export function FileText({ name, text }: { name?: string; text: string }) {
  return (
    <>
      {name && (
        <h3>
          <bdi dir="ltr">{name}</bdi>
        </h3>
      )}
      <pre class="code wraps" dir="ltr">
        {text}
      </pre>
    </>
  );
}
