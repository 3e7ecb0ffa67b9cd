// All that is loaded only once a live game opens.
export { BEAT_MS, Conversation } from './conversation.js';
export { Relay } from './relay.js';
