import type { Area } from "./menu";
import { isInBottomBar, MenuLink, WaysOut } from "./navigation";
import { Panel } from "./page";
import styles from "./whole-menu.module.css";

/** Every page that a phone's bottom bar has no room for. */
export function WholeMenu({ menu }: { menu: Area[] }) {
  const areas = menu.filter((area) => !isInBottomBar(area));
  return (
    <>
      {areas.map(({ label, tabs }) => (
        <Panel key={label} title={label}>
          <div className={styles.links}>
            {tabs.map((tab) => (
              <MenuLink key={tab.path} tab={tab} />
            ))}
          </div>
        </Panel>
      ))}
      <WaysOut />
    </>
  );
}
