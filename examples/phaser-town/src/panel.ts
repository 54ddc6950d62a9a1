// The page beside the game: the clock, the bag, the stall that the player stands at, and a journal of what it hears.
import { DenizenError } from 'denizen';
import type { MarketEvent } from 'denizen/market';
import type { Town } from './town.js';
import { type Traveler, YOU } from './traveler.js';

const MOST_NOTES = 40;

const part = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
const make = <Tag extends keyof HTMLElementTagNameMap>(tag: Tag, textContent: string): HTMLElementTagNameMap[Tag] =>
  Object.assign(document.createElement(tag), { textContent });
const money = (amount: number): string => `$${amount.toFixed(2)}`;

interface Offer {
  readonly text: string;
  readonly isOpen: boolean;
  take(): void;
}

export class Panel {
  private readonly town: Town;
  private readonly traveler: Traveler;
  private readonly heard = new Set<string>();
  private offers: Offer[] = [];
  private shopShown: string | undefined;

  constructor(town: Town, traveler: Traveler) {
    this.town = town;
    this.traveler = traveler;
    town.market.on('*', (event) => this.hear(event));
    this.note('Walk with the arrow keys or a click. Pick mushrooms to sell, and press E near someone to ask for news.');
  }

  update(): void {
    const { market } = this.town;
    const { bag, shop } = this.traveler;
    const { weekday, hour, phase } = market.clock();
    part('clock').textContent = `${weekday}, ${phase === 'night' ? 'night' : `${Math.floor(hour ?? 0)}:00`}`;
    const goods = [...new Set(bag.map(({ good }) => good))];
    const counts = goods.map((good) => `${bag.filter((item) => item.good === good).length} ${good}`);
    part('bag').textContent = [money(market.shopper(YOU).cash), ...counts].join(', ');

    // The buttons last as long as the player stays, so that none changes under a click or loses the focus.
    this.offers = shop === undefined ? [] : this.offersAt(shop);
    if (shop !== this.shopShown) {
      const buttons = this.offers.map((_, i) => Object.assign(make('button', ''), { onclick: () => this.take(i) }));
      part('stall').replaceChildren(...(shop === undefined ? [] : [make('h2', this.nameOf(shop)), ...buttons]));
      this.shopShown = shop;
    }
    part('stall')
      .querySelectorAll('button')
      .forEach((button, i) => {
        if (button.textContent !== this.offers[i].text) button.textContent = this.offers[i].text;
        button.disabled = !this.offers[i].isOpen;
      });
  }

  private offersAt(shop: string): Offer[] {
    const { town, traveler } = this;
    const { asks, pays, refusal } = town.market.quote(YOU, shop);
    const { stock } = town.market.shop(shop);
    const buys = Object.entries(asks).map(([good, price]) => ({
      text: `Buy ${good}, ${money(price)} (${stock[good]} left)`,
      isOpen: !refusal && stock[good] > 0,
      take: () => traveler.buy(shop, good),
    }));
    const sells = Object.entries(pays).map(([good, price]) => {
      const item = traveler.bag.find((each) => each.good === good);
      return {
        text: `Sell ${good}, ${money(price)}`,
        isOpen: !refusal && !!item,
        take: () => item && traveler.sell(shop, item),
      };
    });
    return [...buys, ...sells];
  }

  private take(offer: number): void {
    try {
      this.offers[offer].take();
    } catch (error) {
      // The market refuses what its rules forbid, such as spending more than the player has, and changes nothing.
      if (!(error instanceof DenizenError)) throw error;
      this.note(error.message);
    }
  }

  private hear(event: MarketEvent): void {
    if (event.type === 'talk' && event.line !== undefined) {
      const isNews = event.rumor !== null && !this.heard.has(event.line);
      const isOverheard = isNews && this.traveler.earshot().includes(event.speaker);
      const to = event.listener === YOU ? 'tells you' : `tells ${this.nameOf(event.listener)}`;
      if (event.listener !== YOU && !isOverheard) return;
      this.heard.add(event.line);
      this.note(`${this.nameOf(event.speaker)} ${to}: “${event.line}”`);
    } else if (event.type === 'sale' && event.shopper !== YOU && event.item.id !== null) {
      this.note(`${this.nameOf(event.shopper)} bought your ${event.good} from ${this.nameOf(event.shop)}.`);
    }
  }

  private nameOf(id: string): string {
    const { market } = this.town;
    return (market.shopIds().includes(id) ? market.shop(id) : market.shopper(id)).label;
  }

  private note(text: string): void {
    part('journal').prepend(make('li', text));
    part('journal').children[MOST_NOTES]?.remove();
  }
}
