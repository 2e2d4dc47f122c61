// The part of docs/scripting.md that the benchmark uses, over any engine.
import { createInterface } from 'node:readline';

export const say = (event) => process.stdout.write(JSON.stringify(event) + '\n');

export const nodeFor = ({ kind, name, position }) => ({
  kind, name, position, rotation: [0, 0, 0, 1], scale: [1, 1, 1], color: '#cccccc', visible: true,
});

// engine: { add(edit) -> key, place(key, position), transact(fn), count(), scene() -> { key: node } }
export function serve(engine) {
  const run = (edit) => {
    if (edit.edit === 'batch') return edit.edits.flatMap(run);
    if (edit.edit === 'add') return [engine.add(edit)];
    for (const { key, position } of edit.placements) engine.place(key, position);
    return edit.placements.map(({ key }) => key);
  };
  say({ event: 'ready', nodes: engine.count() });
  createInterface({ input: process.stdin })
    .on('line', (line) => {
      const input = JSON.parse(line);
      if (input.ask === 'scene') {
        say({ event: 'scene', nodes: Object.entries(engine.scene()).map(([key, node]) => ({ key, ...node })) });
        return;
      }
      let keys;
      engine.transact(() => { keys = run(input); });
      say({ event: 'applied', mine: true, keys });
    })
    .on('close', () => process.exit(0));
}
