// What the generator needs from the source, in one module so that each schema is loaded once.
export { hostData } from '../../src/market/schema/fields.js';
export { DECLARATIONS, OPTIONAL_SYSTEMS } from '../../src/market/systems.js';
export { marketSchema } from '../../src/market/world.js';
export { anyStateSchema, conditionSchema, mindSchema, statesSchema } from '../../src/schema/mind.js';
export { battleSchema } from '../../src/tactics/schema.js';
