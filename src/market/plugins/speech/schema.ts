import * as z from 'zod/mini';
import { habits, section, setting } from '../../schema/fields.js';
import { template } from '../../schema/text.js';

const line = template(['speaker', 'listener', 'shop', 'good', 'brand', 'price', 'story', 'name']);

function lines(when: string, ...usual: string[]): z.ZodMiniDefault<z.ZodMiniArray<typeof line>> {
  return setting(when, z.array(line), usual);
}

export const speechSchema = section(
  'Events carry a `line`, drawn from these templates. An empty list keeps people quiet.',
  habits({
    chat: lines('Small talk.', 'Fine weather, {listener}.', 'How have you been?', 'Busy today, is it not?'),
    bother: lines('Being a nuisance.', 'Move along, {listener}!', 'You are in my way.'),
    praiseShop: lines('Passing on good news of a shop.', '{shop} sells good stuff.', 'You should try {shop}.'),
    faultShop: lines('Passing on bad news of a shop.', '{shop} sells rubbish.', 'I would stay away from {shop}.'),
    cheap: lines(
      'Passing on a low price.',
      'Only {price} for {good} at {shop}!',
      '{shop} has {good} at {price}. Hurry!',
      'For cheap {good}, go to {shop}.',
    ),
    dear: lines(
      'Passing on a high price.',
      '{shop} wants {price} for {good}!',
      'Have you seen the price of {good} at {shop}?',
      '{price} for {good}! {shop} has no shame.',
    ),
    praiseBrand: lines(
      'Passing on good news of a brand.',
      'You cannot beat {brand}.',
      'For {good}, it has to be {brand}.',
    ),
    faultBrand: lines('Passing on bad news of a brand.', 'Never buy {brand}.', '{brand} let me down badly.'),
    report: lines('Warning everyone near.', 'Listen, all of you: {shop} sold me bad {good}!'),
    smear: lines('A keeper talking down a rival.', 'Between us, I would not shop at {shop}.'),
    sale: lines(
      'Buying.',
      'I will take the {good}.',
      'That will do nicely.',
      'Just what I came for.',
      'Thank you kindly.',
      '{price}? Done.',
      'The {good}, please.',
      'Wrap it up, would you?',
      'Same again next time.',
    ),
    soldOut: lines('Finding none.', 'No {good} left?'),
    tooDear: lines('Refusing a price.', 'That much for {good}? No.'),
    noCash: lines('Being unable to pay.', 'I cannot afford the {good}.'),
    longQueue: lines('Leaving a queue that is too long.', 'I am not waiting in that.'),
    turnedAway: lines('Being refused by a keeper.', 'Then I will go elsewhere!'),
    lieFound: lines('Finding out a lie.', '{listener} lied to me!'),
    offer: lines('Making an offer.', 'Would you take {price} for the {good}?'),
    greetWarmly: lines(
      'Small talk with somebody well thought of.',
      'Good to see you, {listener}!',
      '{listener}, my friend!',
      'Always a pleasure, {listener}.',
    ),
    greetColdly: lines(
      'Small talk with somebody ill thought of.',
      'Oh. It is you.',
      'I have nothing to say to you, {listener}.',
      'Keep your distance, {listener}.',
    ),
    misdeed: lines(
      'Passing on a bad deed.',
      'Have you heard? {story}!',
      '{story}. Would you believe it?',
      '{story}, they say.',
    ),
    goodDeed: lines('Passing on a good deed.', 'Have you heard? {story}!', '{story}. There is good in people yet.'),
    death: lines('Passing on news of a death.', 'Sad news, {listener}. {story}.'),
    sawMisdeed: lines('Seeing a bad deed.', 'I saw that!', 'Shame on you, {listener}!', 'How could you?'),
    sawGoodDeed: lines('Seeing a good deed.', 'Well done, {listener}!', 'That was kind.'),
    bereaved: lines('Learning that somebody dear has died.', 'Not {name}!', 'Oh, poor {name}.'),
    mourn: lines('Small talk while in mourning.', 'I miss {name}.', 'It is not the same without {name}.'),
  }),
);

export const SPEECH = { name: 'speech', settings: speechSchema } as const;
