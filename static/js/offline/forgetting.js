// After logging out or deleting one's data. What waits to be sent to a slate is somebody's work, and stays.
import { currentOwner, setOwner } from "../device/store.js";
import { PERSONAL, forgetStates } from "../slates/kept.js";

forgetStates();
// Matches on the device wait for their owner's next login, and new ones are not theirs.
if (currentOwner()) setOwner("");
localStorage.removeItem("jass-device-options");
localStorage.removeItem("jass-device-face");
localStorage.removeItem("jass-shuffles");
await window.caches?.delete(PERSONAL);
// The worker may be making a copy just now.
const { installing, active } = (await navigator.serviceWorker?.getRegistration()) ?? {};
(installing ?? active)?.postMessage({ forget: true });
