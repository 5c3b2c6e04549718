import type { Address } from "../buying/address";
import type { ContactValue } from "../customers/contacts";
import type { PastLine } from "../customers/customer";
import type { Kobo } from "../money";
import type { Findings } from "./report";

/** Someone in a file of customers or of past orders. */
export interface IncomingPerson {
  name: string;
  contacts: ContactValue[];
  address?: Address;
}

interface Incoming extends Findings {
  line: number;
  person: IncomingPerson;
}

export interface IncomingCustomer extends Incoming {
  tags: string[];
  note: string;
  /** Only a plain yes. It has its time if the file gives one. */
  consent?: { at?: number };
  saysNo?: boolean;
  /** An earlier row of the file is the same person. */
  isRepeat: boolean;
}

export interface IncomingPastOrder extends Incoming {
  number: string;
  placedAt: number;
  isCancelled: boolean;
  total: Kobo;
  spend: Kobo;
  lines: (PastLine & { brand: string })[];
}
