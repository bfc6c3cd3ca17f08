import type { Schemas } from '../api/api';

export type Offer = Schemas['PartnerOffer'];

export function spriteOf(offer: Offer): string {
  const standard = offer.shiny ? offer.sprite_front_shiny_default : offer.sprite_front_default;
  const female = offer.shiny ? offer.sprite_front_shiny_female : offer.sprite_front_female;
  return (offer.gender === 'female' && female) || standard;
}

export function choiceOf({ pokemon_name, gender, nature, shiny }: Offer): Schemas['PartnerChoice'] {
  return { pokemon_name, gender, nature, shiny };
}
