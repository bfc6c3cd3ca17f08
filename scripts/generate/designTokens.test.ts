import { expect, test } from 'vitest';
import { toDesignTokens } from './designTokens';

const CSS = `:root {
  --color-shadow: light-dark(#ff000080, #000000);
  --on-type-fire: #ffffff;
  --shadow-card: 0 3px 0 var(--color-shadow), 0 20px 48px -8px var(--color-shadow);
  --font-body: Nunito, "Nunito Fallback";
  --text-2xl: clamp(1.5rem, 1.35rem + 0.7vw, 1.875rem);
  --border: 2px;
  --duration-fast: 120ms;
  --ease-out: cubic-bezier(0.2, 0.8, 0.3, 1);
}`;

function px(value: number): object {
  return { value, unit: 'px' };
}

test('each kind of token takes its shape in the design-token format', () => {
  expect(toDesignTokens(CSS, 'light')).toMatchObject({
    color: {
      shadow: {
        $type: 'color',
        $value: { colorSpace: 'srgb', components: [1, 0, 0], alpha: 0.502, hex: '#ff0000' },
      },
    },
    'on-type': { fire: { $type: 'color' } },
    shadow: {
      card: {
        $value: [
          { color: '{color.shadow}', offsetX: px(0), offsetY: px(3), blur: px(0), spread: px(0) },
          { blur: px(48), spread: px(-8) },
        ],
      },
    },
    font: { body: { $type: 'fontFamily', $value: ['Nunito', 'Nunito Fallback'] } },
    text: { '2xl': { $type: 'dimension', $value: { value: 1.5, unit: 'rem' } } },
    border: { $type: 'dimension', $value: px(2) },
    duration: { fast: { $type: 'duration', $value: { value: 120, unit: 'ms' } } },
    ease: { out: { $type: 'cubicBezier', $value: [0.2, 0.8, 0.3, 1] } },
  });
});

test('each theme has its own colours', () => {
  expect(toDesignTokens(CSS, 'dark').color).toMatchObject({
    shadow: { $value: { hex: '#000000' } },
  });
});

test('a value that the format cannot hold is named, not dropped', () => {
  expect(() => toDesignTokens('--page-width: 90vw;', 'light')).toThrow('no unit for 90vw');
});
