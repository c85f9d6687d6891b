import { foldText } from '../../base/text/fold.ts';

const CANNOT_SAY =
  /\b(?:(?:do(?:es)?(?: not|n't)|can(?:not|'t)|could(?: not|n't)|did(?: not|n't)|unable to) (?:know|say|tell|answer|find|mention|(?:have|contain) (?:any |enough |that |this |the )?information)|not sure|no (?:relevant )?(?:information|results|documents)|unanswerable)\b/;

const LONGEST_ABSTENTION = 240;

/** Whether the text only says, in English, that the answer is not known. */
export function abstains(text: string): boolean {
  if (text.length > LONGEST_ABSTENTION) return false;
  const plain = foldText(text);
  const goesOn = /\d|\b(?:but|however|probably|usually|typically)\b/.test(plain.replace(/sorry,? but/, ''));
  const isCourtesy = (sentence: string): boolean =>
    /^\W*(?:$|sorry|i'm sorry|i am sorry|please|could you|can you|try)/.test(sentence);
  const sentences = plain.split(/[.!?]\s/);
  return !goesOn && CANNOT_SAY.test(plain) && sentences.every((one) => CANNOT_SAY.test(one) || isCourtesy(one));
}
