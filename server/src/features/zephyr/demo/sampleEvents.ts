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
    title: 'All-Night LAN Party',
    description:
      'Fourteen hours, three tournaments and one very long network cable. Bring your own PC or console, a headset and a power strip; we provide the tables, the network, and pizza at midnight.\n\nThe brackets start at 20:00, and there is a quiet room for anyone who needs a nap. Friends from outside the club are welcome. Fill in the form so that we know what you play and what you eat.',
    location: 'Main Hall',
    startTime: '18:00',
    endTime: '08:00',
    capacity: 40,
    formLink: 'https://example.org/forms/lan-party',
    isOpenEvent: true,
  },
  assembly: {
    title: "General Members' Meeting",
    description:
      "The board presents next year's budget, and members vote on new equipment. The time follows with the agenda.",
    location: 'Lecture Room 2',
    isOpenEvent: false,
  },
} satisfies Record<string, Omit<Schemas['NewEvent'], 'date'>>;
