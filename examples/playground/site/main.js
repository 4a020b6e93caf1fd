// Loads Carom, and shows the view that the address names.

import { byId, markCurrent, write } from "./dom.js";
import { isPool } from "./pool-address.js";

try {
  // Imported here, so that a browser which cannot load Carom is told so.
  const [{ showPair }, { showCrowd, hideCrowd }, { showPool, hidePool }] = await Promise.all([
    import("./pair.js"),
    import("./crowd.js"),
    import("./pool.js"),
  ]);
  const views = { pair: showPair, crowd: showCrowd, table: showPool };
  const route = () => {
    const isCrowd = ["#crowd", "#chase"].includes(location.hash);
    const current = isCrowd ? "crowd" : isPool(location.hash) ? "table" : "pair";
    for (const view of Object.keys(views)) {
      byId(view, HTMLElement).hidden = view !== current;
      markCurrent(byId(`to-${view}`, HTMLElement), view === current);
    }
    write("notice", "");
    hideCrowd();
    hidePool();
    views[current]();
  };
  addEventListener("hashchange", route);
  route();
} catch (error) {
  write("notice", `The playground could not start: ${String(error)}`);
  throw error;
}
