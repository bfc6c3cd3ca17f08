import { Card, IconButton, ProgressBar, Sprite } from '@guildhall/ui';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useRescuedFocus } from '../news/useNews';
import { Stage } from '../partner/Stage';
import { GenderIcon, Traits } from '../partner/Traits';
import styles from './OfferCarousel.module.css';
import { type Offer, spriteOf } from './offers';

interface OfferCarouselProps {
  offers: Offer[];
  /** Whether they replace the button that asked for them. */
  isNews?: boolean;
  /** The buttons that act on the offer being shown. */
  actions(shown: Offer): ReactNode;
}

export function OfferCarousel({ offers, isNews = false, actions }: OfferCarouselProps): ReactNode {
  // The choice is held by name, so a new set of offers starts again at its first.
  const [shownName, setShownName] = useState<string>();
  const heading = useRescuedFocus(isNews);
  const found = offers.findIndex((offer) => offer.pokemon_name === shownName);
  const index = Math.max(found, 0);
  const shown = offers[index];
  if (!shown) return null;

  function step(by: number): void {
    setShownName(offers.at((index + by) % offers.length)?.pokemon_name);
  }

  return (
    <Card as="section" aria-label="Partner options" className={styles.carousel}>
      <Stage sprite={spriteOf(shown)} name="" type={shown.type1} className={styles.stage}>
        <div className={styles.arrows}>
          <IconButton
            label="Previous option"
            variant="secondary"
            icon={<ChevronLeft />}
            onClick={() => step(-1)}
          />
          <IconButton
            label="Next option"
            variant="secondary"
            icon={<ChevronRight />}
            onClick={() => step(1)}
          />
        </div>
      </Stage>

      <div className={styles.details}>
        <ProgressBar
          label="Option"
          value={index + 1}
          max={offers.length}
          valueText={`${index + 1} of ${offers.length}`}
          segmented
        />
        <div aria-live="polite" className={styles.identity}>
          <h2 translate="no" ref={heading} tabIndex={-1}>
            {shown.pokemon_name} <GenderIcon gender={shown.gender} />
          </h2>
          <Traits types={[shown.type1, shown.type2]} nature={shown.nature} shiny={shown.shiny} />
          {shown.evolves_at !== undefined && (
            <p>{shown.evolves_at ? `Evolves from level ${shown.evolves_at}` : 'Does not evolve'}</p>
          )}
        </div>
        <div className={styles.thumbnails}>
          {offers.map((offer) => (
            <button
              key={offer.pokemon_name}
              type="button"
              aria-pressed={offer === shown}
              onClick={() => setShownName(offer.pokemon_name)}
            >
              <Sprite src={spriteOf(offer)} alt="" size={48} />
              <span translate="no">{offer.pokemon_name}</span>
            </button>
          ))}
        </div>
        <div className={styles.actions}>{actions(shown)}</div>
      </div>
    </Card>
  );
}
