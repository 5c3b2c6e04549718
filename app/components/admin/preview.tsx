import { useActionData } from "@remix-run/react";
import { useEffect, useRef, type ReactNode } from "react";
import { Panel } from "./page";

/** Shows what `withPreview` answered, and brings it into view. */
export function Preview<Shown>({ children }: { children: (shown: Shown) => ReactNode }) {
  const shown = (useActionData() as { preview?: Shown } | undefined)?.preview;
  const place = useRef<HTMLParagraphElement>(null);
  useEffect(() => place.current?.focus(), [shown]);
  if (!shown) return null;

  return (
    <Panel title="Preview">
      {/* eslint-disable-next-line jsx-a11y/no-autofocus -- it scrolls here without JavaScript */}
      <p ref={place} className="small muted" tabIndex={-1} autoFocus>
        Nothing is saved until you press Save.
      </p>
      {children(shown)}
    </Panel>
  );
}
