import type { AddressInfo } from 'node:net';
import { Hall } from './hall.js';
import { battleServer } from './server.js';

const { HOST = '127.0.0.1', PORT = '8080', SAVES = 'saves' } = process.env;

const server = battleServer(new Hall(SAVES));
server.listen(Number(PORT), HOST, () => {
  console.log(`Battles are served at http://${HOST}:${(server.address() as AddressInfo).port}`);
});
