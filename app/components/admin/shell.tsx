import { useLocation } from "@remix-run/react";
import type { ReactNode } from "react";
import { currentTab, type Area } from "./menu";
import { BottomBar, Sidebar, TopBar } from "./navigation";
import styles from "./shell.module.css";

interface Props {
  shopName: string;
  menu: Area[];
  children: ReactNode;
}

export function AdminShell({ shopName, menu, children }: Props) {
  const tab = currentTab(menu, useLocation().pathname);
  const area = menu.find(({ tabs }) => tab && tabs.includes(tab));
  return (
    <div className={styles.shell}>
      <header>
        <Sidebar shopName={shopName} menu={menu} area={area} />
        <TopBar shopName={shopName} area={area} tab={tab} />
        <BottomBar menu={menu} area={area} />
      </header>
      <main id="main" className={styles.main}>
        {children}
      </main>
    </div>
  );
}
