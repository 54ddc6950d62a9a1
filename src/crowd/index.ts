export { crowdBehaviors } from './behaviors.js';
export { createCrowd, restoreCrowd } from './crowd.js';
export { connectMarket } from './market.js';
export type {
  BodyDetails,
  BodyOptions,
  BodyPose,
  BodyStatus,
  BodyTraits,
  Crowd,
  CrowdEvent,
  CrowdOptions,
  FollowOptions,
  GoToOptions,
  HeardNoise,
  LastSeen,
} from './types.js';
