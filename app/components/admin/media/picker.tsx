import { useContext, useState, type ChangeEvent } from "react";
import { pictureFile } from "~/lib/media";
import { capitalise } from "~/lib/text";
import { pickerName, UPLOADS, type MediaKind } from "~/lib/uploads";
import { Field, typed, type FieldState } from "../../forms/fields";
import { MediaUrl } from "../../ui/picture";
import { useToast } from "../../ui/toasts";
import styles from "./picker.module.css";
import { sendFile } from "./send-file";
import { CountUpload } from "./upload-form";

interface Props {
  kind: MediaKind;
  /** Holds the key of the stored file. */
  field: FieldState;
  /** "Image 1" gives the label "Upload Image 1" and the toast "Image 1 uploaded". */
  noun: string;
  hint?: string;
}

function Preview({ kind, fileKey, noun }: { kind: MediaKind; fileKey: string; noun: string }) {
  const mediaUrl = useContext(MediaUrl);
  return kind === "image" ? (
    <img src={`${mediaUrl}/${pictureFile(fileKey, 160)}`} alt={`${noun} preview`} />
  ) : (
    <video src={`${mediaUrl}/${fileKey}#t=0.1`} preload="metadata" muted aria-hidden />
  );
}

/** With JavaScript a file is sent as soon as it is chosen. Without, it goes with its form. */
export function Picker({ kind, field, noun, hint }: Props) {
  const [fileKey, setFileKey] = useState(typed(field) ?? "");
  const [attempt, setAttempt] = useState<{ running?: boolean; errors?: string[] }>();
  const countUpload = useContext(CountUpload);
  const showToast = useToast();

  async function upload({ currentTarget: input }: ChangeEvent<HTMLInputElement>) {
    const file = input.files?.[0];
    if (!file) return;
    setAttempt({ running: true });
    countUpload(1);
    try {
      setFileKey(await sendFile(kind, file));
      setAttempt({});
      showToast({ id: field.id, type: "success", message: `${capitalise(noun)} uploaded` });
    } catch (error) {
      setAttempt({ errors: [(error as Error).message] });
      showToast({ id: field.id, type: "error", message: `${capitalise(kind)} upload failed` });
    } finally {
      // Or the form would send the file a second time.
      input.value = "";
      countUpload(-1);
    }
  }

  return (
    <div className={styles.picker}>
      <div className={styles.preview} aria-busy={attempt?.running}>
        {fileKey ? <Preview kind={kind} fileKey={fileKey} noun={noun} /> : `No ${kind}`}
      </div>
      <input type="hidden" name={field.name} value={fileKey} />
      <Field
        field={{
          id: field.id,
          name: pickerName(kind, field.name),
          errors: attempt?.errors ?? field.errors,
        }}
        label={`Upload ${noun}`}
        hint={fileKey ? "Uploaded. Choose another to replace it." : hint}
        type="file"
        accept={UPLOADS[kind].accept}
        className={styles.input}
        // A second file could otherwise be overtaken by the first.
        onClick={(event) => attempt?.running && event.preventDefault()}
        onChange={upload}
      />
    </div>
  );
}
