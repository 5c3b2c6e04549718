import { useRevalidator } from "@remix-run/react";
import { useEffect } from "react";
import { SECOND } from "~/lib/clock";
import type { Problem } from "~/lib/importing/report";
import { plural } from "~/lib/text";
import { ButtonLink } from "../../ui/button";
import { Panel } from "../page";
import styles from "./importing.module.css";
import { Problems } from "./tables";

/** Keeps itself up to date. Without JavaScript it has a link for that. */
function Bar({ done, total, words }: { done: number; total: number; words: string }) {
  const { revalidate, state } = useRevalidator();
  useEffect(() => {
    if (state !== "idle") return undefined;
    const timer = setInterval(revalidate, SECOND);
    return () => clearInterval(timer);
  }, [revalidate, state]);

  return (
    <>
      <progress className={styles.bar} value={done} max={total || 1} aria-label="Progress" />
      <p>{words} You can leave this page meanwhile.</p>
      <div className="no-js-only">
        <ButtonLink variant="secondary" small to="." reloadDocument>
          Check progress
        </ButtonLink>
      </div>
    </>
  );
}

export function Progress({ done, total, noun }: { done: number; total: number; noun: string }) {
  const words = total === 0 ? "Reading the file." : `${done} of ${plural(total, noun)} done.`;
  return (
    <Panel title="Importing">
      <noscript>
        <meta httpEquiv="refresh" content="2" />
      </noscript>
      <Bar done={done} total={total} words={words} />
    </Panel>
  );
}

interface Images {
  waiting: number;
  stored: number;
  failed: number;
  problems: Problem[];
}

export function ImageProgress({ waiting, stored, failed, problems }: Images) {
  const total = waiting + stored + failed;
  if (total === 0) return null;
  const words = `${stored} of ${plural(total, "image")} downloaded${failed > 0 ? `, ${failed} failed` : ""}.`;

  return (
    <Panel title="Images">
      {waiting > 0 ? <Bar done={stored + failed} total={total} words={words} /> : <p>{words}</p>}
      {failed > 0 && <Problems problems={problems.map((one) => ({ ...one, isError: true }))} />}
    </Panel>
  );
}
