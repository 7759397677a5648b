import { useRef, useState } from "preact/hooks";
import { Icon } from "./Icon";

type Field = HTMLInputElement & HTMLTextAreaElement;

/** Pages on plain HTTP have no clipboard API, but may still copy a selection. */
async function copy(field: Field): Promise<boolean> {
  field.select();
  if (document.execCommand("copy")) return true;
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return false;
  }
}

/** A text with a button that copies it. */
export function CopyField({
  label,
  value,
  lines,
}: {
  label: string;
  value: string;
  lines?: number;
}) {
  const field = useRef<Field>(null);
  const [copied, setCopied] = useState<boolean | null>(null);
  const shown = {
    ref: field,
    class: "ui-input",
    "aria-label": label,
    readOnly: true,
    value,
    onFocus: () => field.current?.select(),
  };
  return (
    <>
      <div class="with-button">
        {lines ? <textarea rows={lines} {...shown} /> : <input {...shown} />}
        <button
          type="button"
          class="btn solid"
          aria-live="polite"
          disabled={!value}
          onClick={async () => field.current && setCopied(await copy(field.current))}
        >
          <Icon name={copied ? "check" : "link"} />
          {copied ? "Copied" : "Copy"}
        </button>
      </div>
      {copied === false && <p class="refusal">This browser will not copy. Copy it by hand.</p>}
    </>
  );
}
