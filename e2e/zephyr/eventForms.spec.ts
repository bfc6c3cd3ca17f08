import { tryForm } from '../support/tryForm';
import { addEvent, joinEvent } from './support/arrange';

tryForm({
  name: "A guest's answers",
  who: 'moderator',
  async arrange(me) {
    const id = await addEvent(me, { questions: [{ label: 'Notes' }] });
    await joinEvent(me, id);
    return id;
  },
  page: (id) => `/zephyr/events/${id}`,
  opener: 'Change Answers',
  field: 'Notes',
  submit: 'Save Answers',
  call: /PATCH .*\/answers/,
  savedAt: (id) => `/zephyr/events/${id}`,
});

tryForm({
  name: 'A message to attendees',
  who: 'moderator',
  arrange: (me) => addEvent(me),
  page: (id) => `/zephyr/events/${id}/messages`,
  field: 'Message to everyone who is coming',
  submit: /^Send to/,
  startsOver: true,
  call: /POST .*\/messages/,
  savedAt: (id) => `/zephyr/events/${id}`,
});
