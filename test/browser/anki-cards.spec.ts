import { expect } from '@playwright/test';
import type { NoteContent } from '../../src/cards/note.ts';
import { basicNote, deckOf } from '../support/study.ts';
import { signIn, test } from './support/fixtures.ts';

/** Twice as wide as it is high, so that a mask turned in a stretched box would be skewed. */
const WIDE_PICTURE = '<img src="data:image/gif;base64,R0lGODlhAgABAIAAAP///wAAACwAAAAAAgABAAACAgQKADs=">';

test('a turned mask and a moved one cover the pixels that they do in Anki', async ({ phone, server }) => {
  const masks = [
    '{{c1::image-occlusion:rect:left=.5:top=.1:angle=2500:width=.4:height=.1}}',
    '{{c1::image-occlusion:polygon:left=.7:top=.6:points=.1,.1 .3,.1 .2,.3}}',
  ];
  const side = '<div style="display: none">{{cloze:Masks}}</div>{{Image}}';
  const templates = [{ name: '', front: side, back: side }];
  const type = { name: 'Occlusion', cloze: true, fieldNames: ['Masks', 'Image'], templates };
  const content: NoteContent = { kind: 'template', type, fields: [masks.join(''), WIDE_PICTURE], ordinals: [0] };
  const learner = await server.guest();
  await signIn(phone, learner);
  await deckOf(server.app, learner.user, [{ content, tags: [] }]);
  await phone.goto('/study/all');
  await phone.locator('.occlusion img').evaluate((image) => image.setAttribute('width', '200'));
  const boxOf = (shape: string) =>
    phone.locator(`.occlusion ${shape}`).evaluate((element) => {
      const [box, frame] = [element, element.closest('.occlusion')!].map((each) => each.getBoundingClientRect());
      return [box.x - frame.x, box.y - frame.y, box.width, box.height].map(Math.round);
    });
  await expect.poll(() => boxOf('rect')).toEqual([90, 10, 10, 80]);
  expect(await boxOf('polygon')).toEqual([140, 60, 40, 20]);
});

test('chemistry is typeset', async ({ page, server }) => {
  const learner = await server.guest();
  await signIn(page, learner);
  await deckOf(server.app, learner.user, [basicNote('\\(\\ce{H2O}\\)', 'water', { format: 'html' })]);
  await page.goto('/study/all');
  await expect(page.locator('.katex msub')).toBeAttached();
});
