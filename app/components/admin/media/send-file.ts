import { mostBytes, tooLargeMessage, type MediaKind } from "~/lib/uploads";
import { patientFetch } from "../../connection/patient-fetch";

/** Uploads a file and answers with its key. An error's message is fit to show. */
export async function sendFile(kind: MediaKind, file: File): Promise<string> {
  if (file.size > mostBytes(kind)) throw new Error(tooLargeMessage(kind));

  const body = new FormData();
  body.set(kind, file);
  const response = await patientFetch(`/admin/uploads?kind=${kind}`, { method: "POST", body });
  if (response.redirected) throw new Error("You are logged out. Log in again in another tab.");

  const answer: { key?: string; message?: string } = await response.json().catch(() => ({}));
  if (!response.ok) {
    throw new Error(answer.message ?? `Upload failed with status ${response.status}`);
  }
  if (!answer.key) throw new Error("No imageUrl returned");
  return answer.key;
}
