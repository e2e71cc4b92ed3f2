// After logging out or deleting one's data. What waits to be sent to a slate is somebody's work, and stays.
import { PERSONAL, forgetStates } from "../slates/kept.js";

forgetStates();
localStorage.removeItem("jass-shuffles");
await window.caches?.delete(PERSONAL);
// The worker may be making a copy just now.
const { installing, active } = (await navigator.serviceWorker?.getRegistration()) ?? {};
(installing ?? active)?.postMessage({ forget: true });
