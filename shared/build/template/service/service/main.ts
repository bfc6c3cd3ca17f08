import { buildService } from './app';
import { connectToClub } from './club';
import { openStore } from './store';

const {
  GUILDHALL_URL = 'http://localhost:3000',
  GUILDHALL_TOKEN,
  HOST = '127.0.0.1',
  PORT = '4000',
  DATA_FILE = 'data/starter.json',
} = process.env;

if (!GUILDHALL_TOKEN) console.warn('Without GUILDHALL_TOKEN, no live updates or notifications.');

const service = buildService(connectToClub(GUILDHALL_URL, GUILDHALL_TOKEN), openStore(DATA_FILE));
const address = await service.listen({ host: HOST, port: Number(PORT) });
console.log(`The starter service listens at ${address}, for the club at ${GUILDHALL_URL}`);
