/** The script of a SCORM package's launch page: holds the session, with the lessons in a frame. */

import { findApi } from "../lms/api";
import { Connection } from "../lms/connection";
import type { PackageData } from "../protocol/lms";

const data: PackageData = JSON.parse(document.getElementById("package-data")?.textContent ?? "");
const api = findApi(window);
const connection = api && Connection.open(api, data);

if (connection) {
  window.steplabLms = connection;
  addEventListener("online", () => connection.retry());
  // A page that the browser keeps for Back comes back with its session still open.
  addEventListener("pagehide", ({ persisted }) => persisted || connection.close());
  document.querySelector("iframe")?.setAttribute("src", data.start);
} else {
  location.replace(data.start);
}
