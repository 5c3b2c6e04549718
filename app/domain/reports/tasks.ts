import type { Task } from "~/lib/reports/dashboard";
import { countBatchesWithin } from "../batches/expiry";
import { flaggedOrders } from "../batches/flagged";
import { countFailedJobs } from "../jobs";
import { countToPack } from "../orders/fulfilling/packing";
import { countOrders } from "../orders/list";
import { countStaleOrders } from "../orders/placing/stale";
import { countFailedChecks, countPaymentProblems } from "../payments/problems";
import { cashWithRiders } from "../payments/rider-cash";
import { countWaitingCounts } from "../stock/counting";
import { countUnplaced } from "../stock/unplaced";
import { claimedTransfers, shortPayments } from "./money-owed";

/** What waits for the owner, money first. */
export function openTasks(): Task[] {
  const tasks: Task[] = [
    {
      label: "Payment problems",
      to: "/admin/payments",
      count: countPaymentProblems(),
      urgent: true,
    },
    {
      label: "Transfers to confirm",
      to: "/admin/payments/transfers",
      count: claimedTransfers().count,
      urgent: true,
    },
    {
      label: "Unpaid orders holding stock",
      to: "/admin/payments",
      count: countStaleOrders(),
      urgent: true,
    },
    {
      label: "Refunds due",
      to: "/admin/orders?payment=refund-due",
      count: countOrders({ payment: "refund-due" }),
      urgent: true,
    },
    {
      label: "Payments that could not be checked",
      to: "/admin/payments",
      count: countFailedChecks(),
      urgent: true,
    },
    {
      label: "Emails that could not be sent",
      to: "/admin/outbox",
      count: countFailedJobs(["send-mail", "send-bulk-mail"]),
      urgent: true,
    },
    {
      label: "Orders with a recalled or expired batch",
      to: "/admin/packing?queue=waiting",
      count: flaggedOrders().length,
      urgent: true,
    },
    {
      label: "Products with units to place",
      to: "/admin/stock",
      count: countUnplaced(),
      urgent: true,
    },
    { label: "Short payments", to: "/admin/payments", count: shortPayments().count },
    { label: "Riders holding cash", to: "/admin/payments", count: cashWithRiders().length },
    {
      label: "Orders to pack",
      to: "/admin/packing",
      count: countToPack("ready"),
    },
    { label: "Counts to approve", to: "/admin/stock/differences", count: countWaitingCounts() },
    {
      label: "Batches that expire within 30 days",
      to: "/admin/batches?within=30",
      count: countBatchesWithin("30"),
    },
    {
      label: "Batches that cannot be sold",
      to: "/admin/batches?within=stopped",
      count: countBatchesWithin("stopped"),
    },
  ];
  return tasks.filter((task) => task.count > 0);
}

export function menuCounts() {
  return {
    toPack: countToPack("ready"),
    claims: claimedTransfers().count,
    problems: countPaymentProblems(),
  };
}
