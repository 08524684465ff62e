import type { Offer, VariantView } from '../backend/bindings';

type Choices = Pick<VariantView, 'family' | 'size' | 'options'>;

/** The offer that keeps most of the choices, within the chosen family. */
export function nearestOffer(offers: Offer[], wanted: Choices): Offer | undefined {
  const distance = ({ size, options }: VariantView): number =>
    Number(size !== wanted.size) +
    options.filter((option) => !wanted.options.includes(option)).length +
    wanted.options.filter((option) => !options.includes(option)).length;
  return offers
    .filter(({ variant }) => variant.family === wanted.family)
    .sort((one, other) => distance(one.variant) - distance(other.variant))[0];
}

/** The sizes and options that a family has. */
export function choicesIn(
  offers: Offer[],
  family: VariantView['family'],
): { sizes: number[]; options: VariantView['options'] } {
  const variants = offers.map((offer) => offer.variant).filter((each) => each.family === family);
  return {
    sizes: [...new Set(variants.flatMap(({ size }) => size ?? []))],
    options: [...new Set(variants.flatMap(({ options }) => options))],
  };
}
