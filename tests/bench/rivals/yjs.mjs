// A peer on Yjs and y-websocket: one Y.Map a node, with an undo manager, as an editor would have.
import { createRequire } from 'node:module';
import { nodeFor, say, serve } from './script.mjs';

const require = createRequire(import.meta.url);
const Y = require('yjs');
const { WebsocketProvider } = require('y-websocket');

const link = new URL(process.argv[2]);
const doc = new Y.Doc();
const nodes = doc.getMap('nodes');
const provider = new WebsocketProvider(link.origin, link.pathname.slice(1), doc, {
  WebSocketPolyfill: require('ws'), disableBc: true,
});
let made = 0;

provider.once('synced', () => {
  nodes.toJSON(); // an editor reads every node before it can draw
  new Y.UndoManager(nodes);
  doc.on('update', (_, origin) => origin === provider && say({ event: 'applied', mine: false }));
  serve({
    add(edit) {
      const key = `${doc.clientID}-${made++}`;
      nodes.set(key, new Y.Map(Object.entries(nodeFor(edit))));
      return key;
    },
    place: (key, position) => nodes.get(key).set('position', position),
    transact: (change) => doc.transact(change),
    count: () => nodes.size,
    scene: () => nodes.toJSON(),
  });
});
