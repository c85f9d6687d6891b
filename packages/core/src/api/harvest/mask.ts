import { findPhoneNumbersInText } from 'libphonenumber-js/min';
import validator from 'validator';
import { maskSecrets } from './mask-secrets.ts';

// These only find candidates. The libraries say which of them are real.
const ADDRESS = /[\p{L}\d][\p{L}\d._%+'-]{0,63}@[\p{L}\d.-]{1,253}\.\p{L}{2,}/gu;
const DIGIT_GROUPS = /\d+(?:[\s.\p{Pd}]\d+)*/gu;
const ACCOUNT = /(?<![a-z\d])(?=([a-z]{2}\d\d(?:[\s\p{Pd}]?[a-z\d]){11,30}))/giu;
const CARD_DIGITS = { fewest: 13, most: 19 };

/** Puts `[SECRET]`, `[IBAN]`, `[EMAIL]`, `[CARD]` and `[PHONE]` in the place of what they name. */
export function maskSensitiveData(text: string): string {
  // An IBAN can pass for a key, and its digits for a card or a phone.
  const masked = maskSecrets(maskIbans(text))
    .replace(ADDRESS, (address) => (validator.isEmail(address) ? '[EMAIL]' : address))
    .replace(DIGIT_GROUPS, maskCards);
  // A national number is read as North America writes it or, after a leading 0, as most other countries do.
  return maskPhones(maskPhones(masked, 'US', /^/), 'GB', /^\(?0/);
}

/** An IBAN is written in groups, so the words after it look like more of it. */
function maskIbans(text: string): string {
  let [masked, done] = ['', 0];
  for (const { index: start, 1: run = '' } of text.matchAll(ACCOUNT)) {
    const ends = [...run.matchAll(/[a-z\d]+/gi)].map((group) => group.index + group[0].length);
    const end = ends.find((length) => validator.isIBAN(run.slice(0, length)));
    if (start < done || end === undefined) continue;
    masked += `${text.slice(done, start)}[IBAN]`;
    done = start + end;
  }
  return masked + text.slice(done);
}

/** A card number may stand between other numbers, such as its expiry date. */
function maskCards(run: string): string {
  const groups = [...run.matchAll(/\d+/g)];
  let [masked, done] = ['', 0];
  for (const [first, { index: start }] of groups.entries()) {
    let digits = '';
    for (const group of start < done ? [] : groups.slice(first, first + CARD_DIGITS.most)) {
      digits += group[0];
      if (digits.length < CARD_DIGITS.fewest || digits.length > CARD_DIGITS.most || !validator.isLuhnNumber(digits))
        continue;
      masked += `${run.slice(done, start)}[CARD]`;
      done = group.index + group[0].length;
      break;
    }
  }
  return masked + run.slice(done);
}

function maskPhones(text: string, defaultCountry: 'US' | 'GB', shape: RegExp): string {
  return findPhoneNumbersInText(text, { defaultCountry, extended: true })
    .filter(({ startsAt, endsAt }) => shape.test(text.slice(startsAt, endsAt)))
    .reduceRight((masked, { startsAt, endsAt }) => `${masked.slice(0, startsAt)}[PHONE]${masked.slice(endsAt)}`, text);
}
