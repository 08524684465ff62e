/** Makes a catalogue's plural helper: `plural(3, '# game', '# games')` gives "3 games". */
export function pluralIn(language: string): (count: number, one: string, other: string) => string {
  // Made on first use: they load the locale's data, which the first board does not need.
  let rules: Intl.PluralRules | undefined;
  let numbers: Intl.NumberFormat | undefined;
  return (count, one, other) => {
    rules ??= new Intl.PluralRules(language);
    numbers ??= new Intl.NumberFormat(language);
    return (rules.select(count) === 'one' ? one : other).replace('#', numbers.format(count));
  };
}
