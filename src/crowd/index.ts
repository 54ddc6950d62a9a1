export { createCrowd, restoreCrowd } from './crowd.js';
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
