/** Tells the site's own files from whatever else a host or a filter may send under their names. */

/** pylib/steplab/builder/offline.py writes it. */
export interface SiteFile {
  url: string;
  revision: string | null;
  /** Without one, the file is a page that must hold its revision. */
  sha256?: string;
}

const CARRIAGE_RETURN = 13;

export async function isGenuine(file: SiteFile, response: Response): Promise<boolean> {
  if (!response.ok) return false;
  if (!file.sha256) return (await response.clone().text()).includes(`${file.revision}`);
  const bytes = new Uint8Array(await response.clone().arrayBuffer());
  // Git and FTP may convert the line ends of text.
  const content = bytes.includes(0) ? bytes : bytes.filter((byte) => byte !== CARRIAGE_RETURN);
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("") === file.sha256;
}
