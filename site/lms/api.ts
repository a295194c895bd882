/** The SCORM 1.2 API, which an LMS puts in a window above the content or behind its pop-up. */

/** The standard has strings throughout, but Moodle gives a score back as a number. */
export interface ScormApi {
  LMSInitialize(empty: ""): unknown;
  LMSGetValue(element: string): unknown;
  LMSSetValue(element: string, value: string): unknown;
  LMSCommit(empty: ""): unknown;
  LMSFinish(empty: ""): unknown;
}

export function findApi(start: Window): ScormApi | undefined {
  const searched = new Set<Window>([start]);
  for (const each of searched) {
    try {
      const { API } = each as { API?: ScormApi };
      if (typeof API?.LMSInitialize === "function") return API;
    } catch {} // A window of another origin shows only its parent and its opener.
    for (const next of [each.parent, each.opener]) if (next) searched.add(next);
  }
  return undefined;
}
