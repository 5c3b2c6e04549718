import { IMAGE_ADVICE } from "~/lib/uploads";
import type { FieldAt } from "../../forms/field-at";
import { FieldGroup } from "../../forms/field-group";
import { Field } from "../../forms/fields";
import { Picker } from "../media/picker";
import { Panel } from "../page";
import { Rows } from "../rows";
import styles from "./products.module.css";

const ADVICE = `${IMAGE_ADVICE} Upright photos (4:5) fit best.`;

export function TwoImages({ field }: { field: FieldAt }) {
  return (
    <Panel title="Images">
      <p className="small muted">{ADVICE}</p>
      <FieldGroup field={field("images")} legend="Images">
        <div className={styles.pair}>
          <Picker kind="image" field={field("images[0].url")} noun="Image 1" />
          <Picker kind="image" field={field("images[1].url")} noun="Image 2" />
        </div>
      </FieldGroup>
    </Panel>
  );
}

export function ImageList(props: { field: FieldAt; stored: number; most: number }) {
  const { field, stored, most } = props;
  const blank = Math.max(0, Math.min(2, most - stored));
  return (
    <Panel title="Images">
      <p className="small muted">{`The first is shown in lists. ${ADVICE}`}</p>
      <Rows field={field} name="images" noun="Image" stored={stored} blank={blank}>
        {(own, number) => (
          <>
            <Picker kind="image" field={own("url")} noun={`Image ${number}`} />
            {number <= stored && <Field field={own("altText")} label="Alt text" />}
          </>
        )}
      </Rows>
    </Panel>
  );
}
