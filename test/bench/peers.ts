import { AhoCorasick as Monyone } from '@monyone/aho-corasick/fast';
import Modern from 'modern-ahocorasick';

/** Each builds an index of the keys, and returns a function that reports their matches in a text. */
export const PEERS = {
  '@monyone/aho-corasick': (keys) => {
    const index = new Monyone(keys);
    return (text, report) => index.matchInText(text).forEach(({ keyword, begin }) => report(keyword, begin));
  },
  'modern-ahocorasick': (keys) => {
    const index = new Modern(keys);
    return (text, report) => index.search(text).forEach(({ pattern, start }) => report(pattern, start));
  },
};
