import { expect } from '@playwright/test';
import { listStories, test } from './builtStorybook';

for (const { id, title, name } of listStories()) {
  test(`${title}: ${name}`, async ({ canvas }) => {
    expect(await canvas.show(id), 'renders').toEqual([]);
    expect.soft(await canvas.inspect('dark', 320), 'Pichu at 320 px').toEqual([]);
    expect.soft(await canvas.inspect('light', 1280), 'Buizel at 1280 px').toEqual([]);
  });
}
