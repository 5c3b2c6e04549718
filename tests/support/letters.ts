import { startLetter } from "~/domain/marketing/letter-sending";
import { addLetter, findLetter } from "~/domain/marketing/letters";

export function aLetter(changes = {}) {
  const usual = { subject: "News", body: "Hello.", productIds: [], code: null, audience: {} };
  return addLetter({ ...usual, ...changes });
}

export const send = (id) => startLetter(id, findLetter(id).mark, null);
