import { createContext, useState, type ComponentProps } from "react";
import { ShopForm } from "../../forms/shop-form";
import { SubmitButton } from "../../ui/button";
import styles from "./upload-form.module.css";

/** A picker calls this with 1 as an upload starts, and with -1 as it ends. */
export const CountUpload = createContext<(change: number) => void>(() => undefined);

type Props<Values extends Record<string, unknown>> = ComponentProps<typeof ShopForm<Values>> & {
  submitLabel: string;
  previews?: boolean;
};

/** A form with pickers, which cannot be sent while a file is on its way. */
export function UploadForm<Values extends Record<string, unknown>>({
  submitLabel,
  previews,
  children,
  ...rest
}: Props<Values>) {
  const [running, setRunning] = useState(0);
  return (
    <CountUpload.Provider value={(change) => setRunning((count) => count + change)}>
      <ShopForm encType="multipart/form-data" {...rest}>
        {children}
        <div className={styles.bar}>
          <SubmitButton disabled={running > 0} busyLabel="Saving...">
            {running > 0 ? "Uploading..." : submitLabel}
          </SubmitButton>
          {previews && (
            <SubmitButton variant="secondary" name="intent" value="preview" disabled={running > 0}>
              Preview
            </SubmitButton>
          )}
        </div>
      </ShopForm>
    </CountUpload.Provider>
  );
}
