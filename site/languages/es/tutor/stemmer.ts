/** Snowball's stemmer, which the builder adds to the script of a page in this language. */

import { stemmer } from "@orama/stemmers/spanish";

globalThis.steplabStemmer = stemmer;
