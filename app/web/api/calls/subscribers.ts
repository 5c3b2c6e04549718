import { z } from "zod";
import { listSubscribers, subscribe } from "~/domain/users/subscribers";
import { emailSchema } from "~/lib/schemas/account";
import { call } from "../call";
import { list, listQuery } from "../lists";
import { messageShape, timeShape, toTime } from "../shapes/common";

export const subscriberCalls = [
  call({
    method: "POST",
    path: "/subscribe",
    summary: "Join the newsletter; joining again is harmless",
    access: "anyone",
    input: emailSchema,
    output: messageShape,
    status: 201,
    run({ input, from }) {
      subscribe(input.email, from);
      return { message: "Subscription successful!" };
    },
  }),
  call({
    method: "GET",
    path: "/subscribe",
    summary: "List subscribers, newest first",
    access: "admin",
    input: listQuery.extend({ search: z.string().optional() }),
    output: z.array(z.object({ _id: z.string(), email: z.string(), createdAt: timeShape })),
    run: (asking) =>
      list(asking, (paging) => listSubscribers(asking.input, paging)).map(
        ({ id, email, createdAt }) => ({ _id: String(id), email, createdAt: toTime(createdAt) }),
      ),
  }),
];
