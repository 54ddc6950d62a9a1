// Phaser owns the loop and the screen. Each frame it moves the crowd on, and draws people where the crowd has them.
import type { MarketEvent } from 'denizen/market';
import type { Point } from 'denizen/nav';
import * as Phaser from 'phaser';
import type { Panel } from './panel.js';
import type { Town } from './town.js';
import { type Traveler, YOU } from './traveler.js';

const FRAMES = { feet: 14, head: 15, mushroom: 22 };
/** People stand over the walls, in order of y. Keepers stand behind their counters. */
const DEPTHS = { keepers: 1, walls: 2, people: 3, night: 1000, bubbles: 1001 };
const BUBBLE_SECONDS = 3.5;
const SIGN = { font: 'bold 14px sans-serif', color: '#fffaf0', backgroundColor: '#7a5238', padding: { x: 7, y: 3 } };
const BUBBLE = { ...SIGN, font: '15px sans-serif', color: '#3a2e39', backgroundColor: '#fffaf0', align: 'center' };

type Person = Phaser.GameObjects.Container;

export class TownScene extends Phaser.Scene {
  private readonly town: Town;
  private readonly traveler: Traveler;
  private readonly panel: Panel;
  private readonly people = new Map<string, Person>();
  private readonly bubbles = new Map<Person, { text: Phaser.GameObjects.Text; until: number }>();
  private readonly mushrooms = new Map<Point, Phaser.GameObjects.Image>();
  private night!: Phaser.GameObjects.Rectangle;
  private keys?: Phaser.Types.Input.Keyboard.CursorKeys;

  constructor(town: Town, traveler: Traveler, panel: Panel) {
    super('town');
    this.town = town;
    this.traveler = traveler;
    this.panel = panel;
  }

  preload(): void {
    this.load.tilemapTiledJSON('town', 'town.tmj');
    this.load.spritesheet('tiles', 'tiles.svg', { frameWidth: this.town.map.tileWidth });
  }

  create(): void {
    const { market, map } = this.town;
    const tilemap = this.make.tilemap({ key: 'town' });
    tilemap.addTilesetImage('tiles');
    tilemap.createLayer('ground', 'tiles');
    tilemap.createLayer('walls', 'tiles')?.setDepth(DEPTHS.walls);
    this.night = this.add.rectangle(0, 0, this.scale.width, this.scale.height, 0x1c1a4a);
    this.night.setOrigin(0).setAlpha(0).setDepth(DEPTHS.night);
    for (const id of market.shopIds()) {
      const { personality, stall, label } = market.shop(id);
      const sign = this.add.text(...this.pixelOf({ x: stall.at.x, y: stall.at.y - 1.35 }), label, SIGN);
      sign.setOrigin(0.5).setDepth(DEPTHS.walls);
      this.place(this.person(id, personality), { x: stall.at.x, y: stall.at.y - 0.08 }).setDepth(DEPTHS.keepers);
    }
    const hat = [this.add.ellipse(0, -17, 38, 9, 0x3a2e39), this.add.rectangle(0, -23, 20, 13, 0x3a2e39).setRounded(4)];
    this.person(YOU, market.shopper(YOU).personality).add(hat);
    for (const at of this.traveler.mushrooms) {
      this.mushrooms.set(at, this.add.image(...this.pixelOf(at), 'tiles', FRAMES.mushroom));
    }

    market.on('*', (event) => this.speak(event));
    this.keys = this.input.keyboard?.createCursorKeys();
    this.input.keyboard?.removeCapture('SPACE');
    this.input.keyboard?.on('keydown-E', () => this.traveler.greetNearest());
    this.input.on('pointerdown', ({ x, y }: Phaser.Input.Pointer) => {
      const cell = { x: Math.floor(x / map.tileWidth), y: Math.floor(y / map.tileHeight) };
      if (map.grid.contains(cell.x, cell.y)) this.traveler.walkTo(cell);
    });
  }

  update(_time: number, milliseconds: number): void {
    const { town, traveler, keys } = this;
    const seconds = milliseconds / 1000;
    if (keys) traveler.steer(+keys.right.isDown - +keys.left.isDown, +keys.down.isDown - +keys.up.isDown);
    town.crowd.advance(seconds);

    for (const id of town.market.shopperIds()) this.people.get(id)?.setVisible(false);
    for (const { id, x, y, facing, moving } of town.crowd.poses()) {
      const person = this.people.get(id) ?? this.person(id, town.market.shopper(id).personality);
      this.place(person, { x, y }).setVisible(true);
      if (Math.abs(facing.x) > 0.2) person.scaleX = Math.sign(facing.x);
      person.angle = moving ? 6 * Math.sin(town.market.time / 70) : 0;
    }
    for (const [at, image] of this.mushrooms) image.setVisible(traveler.mushrooms.has(at));
    for (const [person, { text, until }] of this.bubbles) {
      text.setPosition(Phaser.Math.Clamp(person.x, text.width / 2, this.scale.width - text.width / 2), person.y - 28);
      text.setVisible(person.visible && town.market.time < until);
    }
    const darkness = town.market.clock().phase === 'night' ? 0.55 : 0;
    this.night.alpha += (darkness - this.night.alpha) * Math.min(1, 2 * seconds);
    this.panel.update();
  }

  /** The crowd puts the center of cell (x, y) at x, y. */
  private pixelOf({ x, y }: Point): [x: number, y: number] {
    return [(x + 0.5) * this.town.map.tileWidth, (y + 0.5) * this.town.map.tileHeight];
  }

  private place(person: Person, at: Point): Person {
    return person.setPosition(...this.pixelOf({ x: at.x, y: at.y - 0.25 })).setDepth(DEPTHS.people + at.y);
  }

  private person(id: string, personality: string): Person {
    const { color } = Phaser.Display.Color.ValueToColor(
      this.town.market.world.personalities[personality].color ?? '#fff',
    );
    const tunic = this.add.rectangle(0, 9, 22, 19, color).setRounded(7).setStrokeStyle(1.5, 0x3a2e39);
    const [feet, head] = [FRAMES.feet, FRAMES.head].map((frame) => this.add.image(0, 0, 'tiles', frame));
    const person = this.add.container(0, 0, [feet, tunic, head]);
    this.people.set(id, person);
    return person;
  }

  /** Any event may carry a line from the world's `speech`. Those that the player is near enough to hear are shown. */
  private speak(event: MarketEvent): void {
    if (event.line === undefined) return;
    const id = 'speaker' in event ? event.speaker : 'shopper' in event ? event.shopper : '';
    const speaker = this.people.get(id);
    if (!speaker || !this.traveler.earshot().includes(id)) return;
    this.bubbles.get(speaker)?.text.destroy();
    const text = this.add.text(0, 0, event.line, BUBBLE).setWordWrapWidth(170);
    text.setOrigin(0.5, 1).setDepth(DEPTHS.bubbles);
    this.bubbles.set(speaker, { text, until: event.time + 1000 * BUBBLE_SECONDS });
  }
}
