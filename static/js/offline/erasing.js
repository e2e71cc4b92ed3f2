// After deleting one's data: the player's matches on this device go too.
import { currentOwner, listMatches, removeMatch } from "../device/store.js";

// This runs before forgetting.js, which forgets the owner.
const owner = currentOwner();
for (const match of await listMatches()) if (!match.owner || match.owner === owner) await removeMatch(match.id);
