import { Form, Link, useSubmit } from "@remix-run/react";
import { useContext, useState, type FormEvent, type ReactNode } from "react";
import { MOST_PHOTOS, type PhotoOutcome } from "~/lib/catalogue/photos";
import { pictureFile } from "~/lib/media";
import { plural } from "~/lib/text";
import { IMAGE_ADVICE, UPLOADS } from "~/lib/uploads";
import { Field } from "../../forms/fields";
import { SubmitButton } from "../../ui/button";
import { Callout } from "../../ui/callout";
import { MediaUrl } from "../../ui/picture";
import { sendFile } from "../media/send-file";
import { AdminPage, Panel } from "../page";
import { Sections } from "../sections";
import { BACK_TO_PRODUCTS } from "./product-page";
import styles from "./products.module.css";

export function PhotosPage({ waiting, children }: { waiting: number; children: ReactNode }) {
  const links = [
    { to: "/admin/photos", label: "Many at once" },
    { to: "/admin/photos/queue", label: `One by one (${waiting})` },
  ];
  return (
    <AdminPage title="Photos" back={BACK_TO_PRODUCTS} narrow>
      <Sections label="Photos" links={links} />
      {children}
    </AdminPage>
  );
}

/** With JavaScript each file goes by itself, so that a lost connection loses only that one. */
export function ManyPhotos() {
  const submit = useSubmit();
  const [progress, setProgress] = useState("");
  const [failures, setFailures] = useState<string[]>([]);

  async function sendEach(event: FormEvent<HTMLFormElement>) {
    const form = event.currentTarget;
    const files = (new FormData(form).getAll("files") as File[]).filter(({ size }) => size > 0);
    if (files.length === 0) return;
    event.preventDefault();

    const stored: [string, string][] = [];
    setFailures([]);
    for (const [index, file] of files.slice(0, MOST_PHOTOS).entries()) {
      setProgress(`Uploading ${index + 1} of ${files.length}...`);
      try {
        const row = `photos[${stored.length / 2}]`;
        stored.push([`${row}.key`, await sendFile("image", file)], [`${row}.name`, file.name]);
      } catch (error) {
        setFailures((earlier) => [...earlier, `${file.name}: ${(error as Error).message}`]);
      }
    }
    if (files.length > MOST_PHOTOS)
      setFailures((earlier) => [...earlier, `Only the first ${MOST_PHOTOS} were sent.`]);
    setProgress("");
    form.reset();
    if (stored.length > 0) submit(new URLSearchParams(stored), { method: "post" });
  }

  return (
    <Panel>
      <Form
        method="post"
        encType="multipart/form-data"
        className="stack"
        onSubmit={(event) => void sendEach(event)}
      >
        <Field
          field={{ id: "files", name: "files" }}
          label="Photos"
          hint={`Name each file with a SKU, a barcode or a product's name, such as "Shea Butter 2.jpg". ${IMAGE_ADVICE}`}
          type="file"
          accept={UPLOADS.image.accept}
          multiple
        />
        <p className="no-js-only small muted">
          Send at most 128 MB at a time: about 25 photos from a phone.
        </p>
        <div>
          <SubmitButton disabled={progress !== ""} busyLabel="Saving...">
            {progress || "Add the photos"}
          </SubmitButton>
        </div>
      </Form>
      {failures.map((failure) => (
        <Callout key={failure} tone="bad">
          {failure}
        </Callout>
      ))}
    </Panel>
  );
}

function Thumbnail({ fileKey }: { fileKey: string }) {
  return (
    <img
      src={`${useContext(MediaUrl)}/${pictureFile(fileKey, 160)}`}
      alt=""
      width={64}
      height={80}
    />
  );
}

export function PhotoOutcomes({ photos }: { photos: PhotoOutcome[] }) {
  const added = photos.filter(({ addedTo }) => addedTo);
  const unmatched = photos.filter(({ key, addedTo }) => key && !addedTo);
  return (
    <>
      {photos
        .filter(({ key }) => !key)
        .map(({ name, problem }, index) => (
          <Callout key={index} tone="bad">{`${name}: ${problem}`}</Callout>
        ))}
      {unmatched.length > 0 && (
        <Panel title={`${plural(unmatched.length, "photo")} to match`}>
          <Form method="post" className="stack" key={unmatched.map(({ key }) => key).join()}>
            {unmatched.map(({ key = "", name, problem }, index) => (
              <div key={index} className={styles.photo}>
                <Thumbnail fileKey={key} />
                <input type="hidden" name={`photos[${index}].key`} value={key} />
                <Field
                  field={{ id: `photo-${index}`, name: `photos[${index}].name` }}
                  label={`Name or SKU for ${name}`}
                  hint={problem}
                  autoComplete="off"
                />
              </div>
            ))}
            <p className="small muted">A photo that you leave empty is not kept.</p>
            <div>
              <SubmitButton variant="secondary">Match them</SubmitButton>
            </div>
          </Form>
        </Panel>
      )}
      {added.length > 0 && (
        <Panel title={`${plural(added.length, "photo")} added`}>
          <ul className="stack small">
            {added.map(({ key = "", addedTo }, index) => (
              <li key={index} className={styles.photo}>
                <Thumbnail fileKey={key} />
                <Link to={`/admin/products/${addedTo?.productId}/edit`}>{addedTo?.name}</Link>
              </li>
            ))}
          </ul>
        </Panel>
      )}
    </>
  );
}
