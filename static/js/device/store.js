// The matches that are played on this device, in IndexedDB. rooms/device/stored.py states a match's fields.
// The store adds `owner`, which says whose the match is, and `revision`, which counts its changes.
const DATABASE = "jass-device";
const MATCHES = "matches";
const OWNER = "jass-device-owner";

// Its messages are the ids of the matches that another tab has changed or removed.
export const changes = new BroadcastChannel(DATABASE);

// A new match gets this owner.
export const currentOwner = () => localStorage.getItem(OWNER) ?? "";
export const setOwner = (owner) => localStorage.setItem(OWNER, owner);

let opening;

function database() {
  opening ??= new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(MATCHES, { keyPath: "id" });
    request.onerror = () => reject(request.error);
    request.onsuccess = ({ target: { result } }) => {
      // A later release may need to upgrade it, and Safari closes it while a tab sleeps.
      result.onversionchange = result.onclose = () => {
        result.close();
        opening = undefined;
      };
      resolve(result);
    };
  });
  return opening;
}

// Resolves with the result of the request that `work` returns, once the transaction has committed.
async function transact(mode, work) {
  const transaction = (await database()).transaction(MATCHES, mode);
  const request = work(transaction.objectStore(MATCHES));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

export const getMatch = (id) => transact("readonly", (matches) => matches.get(id));

// All owners' matches, the one played last first.
export async function listMatches() {
  const all = await transact("readonly", (matches) => matches.getAll());
  const playedAt = (match) => match.log.at(-1)?.at ?? match.started_at;
  return all.sort((one, other) => playedAt(other) - playedAt(one));
}

export async function removeMatch(id) {
  await transact("readwrite", (matches) => matches.delete(id));
  changes.postMessage(id);
}

// Stores what `change` makes of the stored match, in one transaction. Resolves with that, or with undefined if
// `change` declined by returning nothing.
export async function changeMatch(id, change) {
  let changed;
  await transact("readwrite", (matches) => {
    const request = matches.get(id);
    request.onsuccess = () => {
      const fields = change(request.result);
      if (fields) matches.put((changed = { ...fields, revision: (request.result?.revision ?? 0) + 1 }));
    };
    return request;
  });
  if (changed) changes.postMessage(id);
  return changed;
}
