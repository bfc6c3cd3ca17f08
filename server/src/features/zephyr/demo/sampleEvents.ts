import type { Schemas } from '../../../platform/plugin/handlers';

export const sampleEvents = {
  pubQuiz: {
    title: 'Video Game Pub Quiz',
    description: 'Six rounds of soundtracks, box art and famous last words. Teams of up to four.',
    location: 'Campus Café',
    startTime: '20:00',
    endTime: '22:30',
    isOpenEvent: true,
  },
  kartCup: {
    title: 'Kart Racing Cup',
    description: 'Four cups, all items on, and a trophy made of a spray-painted banana.',
    location: 'Console Corner',
    startTime: '19:00',
    endTime: '22:00',
    isOpenEvent: true,
  },
  gameNight: {
    title: 'Open Game Night',
    description:
      'Drop in for party games, couch co-op and whatever people bring along. New to the club? This is the easiest evening to start with.',
    location: 'Club Room',
    startTime: '19:30',
    endTime: '23:00',
    isOpenEvent: true,
  },
  clinic: {
    title: 'Coaching Clinic: Replay Review',
    description:
      'Bring a recording of a match you lost, and a captain goes through it with you. The group is small, so that every replay gets its turn.',
    location: 'Training Room',
    startTime: '14:00',
    endTime: '16:30',
    capacity: 6,
    isOpenEvent: false,
  },
  lanParty: {
    title: 'Weekend LAN Party',
    description: `Three days, three tournaments and **one very long network cable**. Friends from outside the club are welcome.

## Programme

| When | What |
|---|---|
| Friday 18:00 | Doors open, pizza at midnight |
| Saturday 13:00 | Brackets |
| Sunday 12:00 | Finals and prizes |

## Bring

- Your own PC or console, and a headset
- A power strip
- A sleeping bag, for the *quiet room*`,
    descriptionFormat: 'markdown',
    host: 'The LAN committee',
    location: 'Main Hall',
    startTime: '18:00',
    endTime: '16:00',
    capacity: 40,
    questions: [
      { label: 'Which pizza?', required: true, choices: ['Margherita', 'Pepperoni', 'Vegan'] },
      { label: 'What do you play on?', required: true, choices: ['PC', 'Console'] },
      { label: 'Anything that others can borrow?' },
    ],
    isOpenEvent: true,
  },
  speedruns: {
    title: 'Charity Speedrun Marathon',
    description:
      'Twelve hours of glitches for a good cause. The runners are still to be confirmed.',
    location: 'Club Room',
    startTime: '10:00',
    endTime: '22:00',
    isOpenEvent: true,
    draft: true,
  },
  assembly: {
    title: "General Members' Meeting",
    description:
      "The board presents next year's budget, and members vote on new equipment. The time follows with the agenda.",
    location: 'Lecture Room 2',
    isOpenEvent: false,
  },
} satisfies Record<string, Omit<Schemas['NewEvent'], 'date'>>;
