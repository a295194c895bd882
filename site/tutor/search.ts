/** Finds the course's own answer to a typed question, or none. */

import MiniSearch from "minisearch";

export interface Entry {
  kind: "term" | "question" | "section";
  title: string;
  text: string;
  html: string;
  anchor: string;
  lab: string;
  lesson: string;
}

const FILLER = new Set(
  `a about again all am an and any are as at be been but by can could define definition did do does
  doing dont explain for from get got had has have help how i if im in into is isnt it its just me
  mean meaning means my need not of on or please should so tell than that the their them then there
  these they this to understand us want was we were what whats when where which who why will with
  would you your`.split(/\s+/),
);
const KIND_WEIGHT = { term: 1.5, question: 1.3, section: 0.7 };

function stem(word: string): string | null {
  const lower = word.toLowerCase();
  if (!lower || FILLER.has(lower)) return null;
  const single = lower.replace(/ies$/, "y").replace(/(?<=...)([^s])s$/, "$1");
  return single.replace(/(?<=...)(ing|ed|e)$/, "");
}

const tokenize = (text: string) => text.replace(/['’]/g, "").split(/[^\p{L}\p{N}]+/u);
const terms = (text: string) => new Set(tokenize(text).flatMap((word) => stem(word) ?? []));

export function searcher(entries: Entry[], lab: string): (question: string) => Entry[] {
  const index = new MiniSearch({ fields: ["title", "text"], tokenize, processTerm: stem });
  index.addAll(entries.map((entry, id) => ({ ...entry, id })));
  return (question) => {
    const asked = terms(question);
    const hits = index.search(question, {
      boost: { title: 5 },
      fuzzy: (term) => (term.length > 5 ? 1 : 0),
    });
    const scored = hits.flatMap((hit) => {
      const entry = entries[hit.id] as Entry;
      const covered = hit.queryTerms.length / asked.size;
      const inTitle = Object.values(hit.match).some((fields) => fields.includes("title"));
      // A word or two in common is chance. Most of the question must be there.
      if (covered <= 0.5 || (!inTitle && covered < 0.75)) return [];
      const title = terms(entry.title);
      const shared = [...title].filter((term) => asked.has(term)).length;
      const likeness = shared / (title.size + asked.size - shared);
      const weight = KIND_WEIGHT[entry.kind] * (entry.lab === lab ? 1.3 : 1) * (1 + 3 * likeness);
      return [{ entry, score: hit.score * weight }];
    });
    return scored
      .sort((a, b) => b.score - a.score)
      .slice(0, 3)
      .map(({ entry }) => entry);
  };
}
