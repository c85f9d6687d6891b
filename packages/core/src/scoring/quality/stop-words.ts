const ENGLISH = `a about above after again all also am an and any are as at be because been before being below between
  both but by can could did do does doing down during each few for from further had has have having he her here hers
  herself him himself his how i if in into is it its itself just may me might more most must my myself no nor not of off
  on once only or other our ours out over own same shall she should so some such than that the their theirs them
  themselves then there these they this those through to too under until up us very was we were what when where which
  while who whom whose why will with would you your yours yourself cannot however therefore additionally please`;

/** Only the commonest function words, and none that is a content word in English. */
const OTHERS = `el la los las un una de del al y en que es se por para su sus lo como qué cuál cómo
  le les une des du et est sont dans au aux ce qui sur avec quel quelle
  der das den dem ein eine einen und ist sind im zu von mit für auf wie
  il di che è della um uma os em não é
  и в на с по не что это как к у о из за для
  的 了 是 在 和 与 有 也 都 就 吗 呢 什么 多少 可以`;

const STOP_WORDS = new Set(`${ENGLISH} ${OTHERS}`.split(/\s+/));

/** Japanese writes its particles and endings in hiragana, and its content words mostly not. */
export function isStopWord(word: string): boolean {
  return STOP_WORDS.has(word) || /^\p{sc=Hiragana}{1,3}$/u.test(word);
}
