// A peer on Loro over relay.mjs: one map a node. The first peer in a room serves snapshots.
import { LoroDoc, LoroMap, UndoManager } from 'loro-crdt';
import WebSocket from 'ws';
import { nodeFor, say, serve } from './script.mjs';

const [HELLO, SNAPSHOT, UPDATE] = [0, 1, 2];
const doc = new LoroDoc();
const nodes = doc.getMap('nodes');
const socket = new WebSocket(process.argv[2], { maxPayload: 1 << 30 });
const send = (type, bytes = []) => socket.send(Buffer.concat([Buffer.of(type), Buffer.from(bytes)]));
let first = false;
let ready = false;
let made = 0;

function start() {
  ready = true;
  nodes.toJSON(); // an editor reads every node before it can draw
  globalThis.undo = new UndoManager(doc, {});
  doc.subscribeLocalUpdates((update) => send(UPDATE, update));
  serve({
    add(edit) {
      const key = `${doc.peerIdStr}-${made++}`;
      const node = nodes.setContainer(key, new LoroMap());
      for (const [field, value] of Object.entries(nodeFor(edit))) node.set(field, value);
      return key;
    },
    place: (key, position) => nodes.get(key).set('position', position),
    transact(change) { change(); doc.commit(); },
    count: () => nodes.size,
    scene: () => nodes.toJSON(),
  });
}

socket.on('message', (data, binary) => {
  if (!binary) return (first = data.toString() === 'first') ? start() : send(HELLO);
  if (data[0] === HELLO && first) send(SNAPSHOT, doc.export({ mode: 'snapshot' }));
  if (data[0] === SNAPSHOT && !ready) { doc.import(data.subarray(1)); start(); }
  if (data[0] === UPDATE) { doc.import(data.subarray(1)); say({ event: 'applied', mine: false }); }
});
