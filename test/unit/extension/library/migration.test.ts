import assert from 'node:assert/strict';
import fc from 'fast-check';
import { migratePuzzles } from '../../../../src/extension/library/migration';
import { sweep } from '../../support/sweep';

/** As each release stored them: one file a puzzle, the second with clues, empty cells and a note. */
const STORED = {
  'pets-0k3x9qa.wsp': '@title Pets\nCAT\nDOG\n@words\ncat\n',
  'owls-1b2c3d4.wsp': '@title Owls\n@note Look twice.\nO W L\n. X Q\n@words\nowl: hoots\n',
};

function storedDisk(more = {}) {
  const old = Object.entries(STORED).map(([name, text]) => [`old/${name}`, text]);
  return new Map([...old, ...Object.entries(more)]);
}

function puzzlesIn(disk, folder) {
  const inside = [...disk].filter(([path]) => path.startsWith(`${folder}/`) && path.endsWith('.wsp'));
  return Object.fromEntries(inside.map(([path, text]) => [path.slice(folder.length + 1), text]));
}

/** One window's view of the disk. `beforeStep` runs before each operation, and in the middle of a write. */
function filesOn(disk, beforeStep = async () => undefined) {
  const inside = (folder) => [...disk.keys()].filter((path) => path.startsWith(`${folder}/`));
  const existing = (path) => disk.get(path) ?? assert.fail(`${path} is missing`);
  const step =
    (work) =>
    async (...args) => {
      await beforeStep();
      return work(...args);
    };
  return {
    join: (folder, name) => `${folder}/${name}`,
    exists: step((path) => disk.has(path) || inside(path).length > 0),
    list: step((folder) => inside(folder).map((path) => path.slice(folder.length + 1))),
    read: step(existing),
    create: step(async (path, text) => {
      disk.set(path, text.slice(0, 5));
      await beforeStep();
      disk.set(path, text);
    }),
    rename: step((from, to) => {
      assert.ok(!disk.has(to), `${to} exists`);
      disk.set(to, existing(from));
      disk.delete(from);
    }),
    delete: step((path) => existing(path) && disk.delete(path)),
  };
}

const migrate = (files) => migratePuzzles(files, 'old', 'new');

describe('the migration of My puzzles', () => {
  it('moves each puzzle unchanged, and replaces no other of its name', async () => {
    const disk = storedDisk({ 'new/pets-0k3x9qa.wsp': 'mine' });
    assert.deepEqual(await migrate(filesOn(disk)), []);
    const moved = { ...STORED, 'pets-0k3x9qa.wsp': 'mine', 'pets-0k3x9qa-2.wsp': STORED['pets-0k3x9qa.wsp'] };
    assert.deepEqual([puzzlesIn(disk, 'old'), puzzlesIn(disk, 'new')], [{}, moved]);
  });

  it('leaves the puzzles where they are, and says why, if the new folder is read-only', async () => {
    const disk = storedDisk();
    const failures = await migrate({ ...filesOn(disk), create: () => Promise.reject('read-only') });
    assert.deepEqual([failures, disk], [['read-only', 'read-only'], storedDisk()]);
  });

  it('gives each puzzle exactly once, whichever windows run or crash and whatever is deleted meanwhile', () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.integer({ min: 0, max: 40 }), { minLength: 1, maxLength: 3 }),
        fc.array(fc.nat(2), { size: 'large', maxLength: 120 }),
        async (stepsUntilCrash, turns) => {
          const disk = storedDisk();
          // The user deletes each puzzle as soon as it shows, so a second copy would be counted.
          const seen = [];
          const deleteAll = () => {
            for (const [name, text] of Object.entries(puzzlesIn(disk, 'new'))) {
              seen.push([name, text]);
              disk.delete(`new/${name}`);
            }
          };
          const waiting = [];
          for (let steps of stepsUntilCrash) {
            void migrate(filesOn(disk, () => new Promise((resume) => steps-- > 0 && waiting.push(resume))));
          }
          for (let turn = 0; waiting.length > 0; turn++) {
            waiting.splice((turns[turn] ?? 0) % waiting.length, 1)[0]();
            await new Promise(setImmediate);
            deleteAll();
          }

          for (let restart = 0; restart < 2; restart++) {
            assert.deepEqual(await migrate(filesOn(disk)), []);
            deleteAll();
          }
          assert.deepEqual(seen.sort(), Object.entries(STORED).sort());
          assert.deepEqual(
            [...disk.keys()].filter((path) => !path.endsWith('.moved')),
            [],
          );
        },
      ),
      sweep(500),
    ));
});
