import { between } from '../../../schema/fields.js';
import { section, setting, share } from '../../schema/fields.js';

export const fadingSchema = section('Relationships with shops fade, so that no shop keeps a customer forever.', {
  rate: setting('The share of a relationship that is lost each night.', share, 0.1),
  most: setting('How far a relationship can get from 0.', between(0, 1_000_000), 4),
});

export const FADING = { name: 'fading', settings: fadingSchema } as const;
