import * as Phaser from 'phaser';
import { Panel } from './panel.js';
import { TownScene } from './scene.js';
import { loadTown } from './town.js';
import { Traveler } from './traveler.js';

const seed = new URLSearchParams(location.search).get('seed');
const town = await loadTown(seed === null ? undefined : Number(seed));
const traveler = new Traveler(town);
const { width, height, tileWidth, tileHeight } = town.map;

const game = new Phaser.Game({
  type: Phaser.CANVAS,
  parent: 'game',
  width: width * tileWidth,
  height: height * tileHeight,
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
  audio: { noAudio: true },
  scene: new TownScene(town, traveler, new Panel(town, traveler)),
});

// For the browser's console: try `market.explain('ada')` or `crowd.explain('ada')`.
Object.assign(window, { game, market: town.market, crowd: town.crowd, traveler });
